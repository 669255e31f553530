import type { Thrown } from '@wine-dark-sea/rules/core';
import { shownDice } from '@wine-dark-sea/rules/features';
import { rich, t } from '../../platform/language';
import css from './thrown.module.css';

/** A free roll: what was asked for and why, every die, and the total. */
export function ThrownView({ thrown }: { thrown: Thrown }) {
  const { notation, label, total } = thrown;
  const dice = shownDice(thrown).flatMap((group, term) => group.map((die, place) => ({ ...die, term, place })));
  return (
    <span className={css.thrown}>
      {rich('rolls {notation}{label}: {dice}', {
        notation,
        label: label && <> {rich('“{label}”', { label: <bdi>{label}</bdi> })}</>,
        dice: (
          <>
            {dice.map(({ shown, kept, term, place }) => (
              <span key={`${term} ${place}`} data-opens={term > 0 && place === 0}>
                {kept ? (
                  <samp>{shown}</samp>
                ) : (
                  <del>
                    <span className="unseen">{t('dropped')} </span>
                    {shown}
                  </del>
                )}{' '}
              </span>
            ))}
          </>
        ),
      })}
      {'=\u00a0'}
      <strong>{String(total).replace('-', '−')}</strong>
    </span>
  );
}
