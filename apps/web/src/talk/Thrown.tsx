import type { Thrown } from '@wine-dark-sea/rules/talk/records';
import css from './talk.module.css';

/** A free roll: what was asked for, every die, and the total. */
export function ThrownView({ thrown: { notation, groups, total } }: { thrown: Thrown }) {
  const dice = groups.flatMap((group, term) => group.map((die, place) => ({ ...die, term, place })));
  return (
    <span className={css.thrown}>
      rolls {notation}:{' '}
      {dice.map(({ face, kept, term, place }) => (
        <span key={`${term} ${place}`} data-opens={term > 0 && place === 0}>
          {kept ? (
            <samp>{face}</samp>
          ) : (
            <del>
              <span className="unseen">dropped </span>
              {face}
            </del>
          )}{' '}
        </span>
      ))}
      =&nbsp;<strong>{String(total).replace('-', '−')}</strong>
    </span>
  );
}
