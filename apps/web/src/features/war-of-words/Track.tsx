import { counted, signed } from '@wine-dark-sea/rules/core';
import { type Fighter, mustYield, nameOf, turnOf } from '@wine-dark-sea/rules/war-of-words';
import { Sign } from './Sign';
import { useWar } from './useWar';
import css from './words.module.css';

function holdings({ advantages, disadvantages, edges }: Fighter): string {
  const next = (['steps', 'successes'] as const).map((on) => {
    const by = edges.reduce((sum, edge) => sum + (edge.on === on ? edge.by : 0), 0);
    const unit = on === 'steps' ? 'step' : 'success';
    return by !== 0 && `${signed(by)} ${Math.abs(by) === 1 ? unit : on} next roll`;
  });
  const points = [
    advantages && counted(advantages, 'advantage'),
    disadvantages && counted(disadvantages, 'disadvantage'),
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
    <ol className={css.track} aria-label="Turn order">
      {war.fighters
        .toSorted((a, b) => rank(b) - rank(a))
        .map((fighter) => {
          const { id, side, stance, actions, picked } = fighter;
          const held = holdings(fighter);
          return (
            <li key={id} data-side={side} aria-current={id === turn ? 'step' : undefined}>
              <p>
                <button type="button" dir="auto" title="Open their sheet" onClick={() => onOpen(id)}>
                  {nameOf(table, id)}
                </button>{' '}
                <span className="muted small" title={war.sides[side].name}>
                  side {side + 1}
                </span>
              </p>
              <p className="small">
                {picking && <span className="muted">{picked ? 'has picked' : 'choosing…'}</span>}
                {stance && (
                  <>
                    <Sign stance={stance} />{' '}
                    <span className={css.pips} aria-hidden="true">
                      {'◆'.repeat(actions)}
                    </span>{' '}
                    <span className="muted">{counted(actions, 'action')}</span>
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
