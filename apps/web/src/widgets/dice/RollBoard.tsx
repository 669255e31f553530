import { winnerOf } from '@wine-dark-sea/rules/core';
import { answersOf, headlineOf, meaningOf, type Roll, SLOT_QUESTIONS } from '../../text/conflict';
import { Board, CoveredSlots, OpenSlots } from './Board';
import css from './board.module.css';

type Props = { roll: Roll; shields: 'down' | 'lifting' | 'lifted' };

/** A roll as an onlooker sees it. While the shields are down, no die is on the page. */
export function RollBoard({ roll, shields }: Props) {
  const { active, resisting } = roll;
  return (
    <>
      <Board
        near="active"
        lifting={shields === 'lifting'}
        captions={shields === 'down' ? SLOT_QUESTIONS : answersOf(roll)}
        who={(role) => <p dir="auto">{roll[role].name}</p>}
        slots={(role) =>
          shields === 'down' ? (
            <CoveredSlots locked />
          ) : (
            <OpenSlots
              side={role}
              placement={roll[role].placement}
              winner={(slot) => winnerOf(slot, active.placement, resisting.placement)}
              shielded={shields === 'lifting'}
            />
          )
        }
      />
      {shields === 'lifted' && (
        <div className={css.verdict}>
          <h3>{headlineOf(roll)}</h3>
          <p className="muted">{meaningOf(roll)}</p>
        </div>
      )}
    </>
  );
}
