import { signed } from '@wine-dark-sea/rules/core';
import { type Fighter, mustYield, nameOf, turnOf } from '@wine-dark-sea/rules/war-of-words';
import { asWritten, say, t } from '../../platform/language';
import { Sign } from './Sign';
import { useWar } from './useWar';
import css from './words.module.css';

function holdings({ advantages, disadvantages, edges }: Fighter): string {
  const next = (['steps', 'successes'] as const).map((on) => {
    const by = edges.reduce((sum, edge) => sum + (edge.on === on ? edge.by : 0), 0);
    const [amount, count] = [signed(by), Math.abs(by)];
    if (by === 0) return false;
    return on === 'steps'
      ? t('{amount} {count, plural, one {step} other {steps}} next roll', { amount, count })
      : t('{amount} {count, plural, one {success} other {successes}} next roll', { amount, count });
  });
  const points = [
    advantages && t('{advantages, plural, one {# advantage} other {# advantages}}', { advantages }),
    disadvantages && t('{disadvantages, plural, one {# disadvantage} other {# disadvantages}}', { disadvantages }),
  ];
  return [...points, ...next].filter(Boolean).join(', ');
}

/** Whose turn it is, and then the rest by the actions that they have left. */
export function Track({ onOpen }: { onOpen(character: string): void }) {
  const { table, war } = useWar();
  const turn = turnOf(war);
  const picking = war.phase.at === 'stances';
  const rank = ({ id, actions }: Fighter) => {
    if (id === turn) return 9;
    return actions > 0 && mustYield(war, id) ? 0.5 : actions;
  };
  return (
    <ol className={css.track} aria-label={t('Turn order')}>
      {war.fighters
        .toSorted((a, b) => rank(b) - rank(a))
        .map((fighter) => {
          const { id, side, stance, actions, picked } = fighter;
          const held = holdings(fighter);
          return (
            <li key={id} data-side={side} aria-current={id === turn ? 'step' : undefined}>
              <p>
                <button type="button" {...asWritten()} title={t('Open their sheet')} onClick={() => onOpen(id)}>
                  {nameOf(table, id)}
                </button>{' '}
                <span className="muted small" title={say(war.sides[side].name)}>
                  {t('side {side}', { side: side + 1 })}
                </span>
              </p>
              <p className="small">
                {picking && <span className="muted">{picked ? t('has picked') : t('choosing…')}</span>}
                {stance && (
                  <>
                    <Sign stance={stance} />{' '}
                    <span className={css.pips} aria-hidden="true">
                      {'◆'.repeat(actions)}
                    </span>{' '}
                    <span className="muted">
                      {t('{actions, plural, one {# action} other {# actions}}', { actions })}
                    </span>
                  </>
                )}
              </p>
              {held && <p className="muted small">{held}</p>}
            </li>
          );
        })}
    </ol>
  );
}
