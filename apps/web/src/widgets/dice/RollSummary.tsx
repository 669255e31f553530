import type { Credit, Role } from '@wine-dark-sea/rules/core';
import { SLOTS } from '@wine-dark-sea/rules/core';
import { t, withLabel } from '../../platform/language';
import type { Roll } from '../../text/conflict';
import { creditsOf, headlineOf } from '../../text/conflict';
import css from './board.module.css';
import { Die } from './pieces';

function Faces({ roll, side }: { roll: Roll; side: Role }) {
  const { name, placement } = roll[side];
  return (
    <span
      className={css.faces}
      role="img"
      aria-label={withLabel(name, SLOTS.map((slot) => placement[slot] ?? t('empty')).join(', '))}
    >
      {SLOTS.map((slot) => {
        const face = placement[slot];
        return face ? <Die key={slot} face={face} glaze={side} /> : <span key={slot}>–</span>;
      })}
    </span>
  );
}

/** A settled roll, folded into a line. */
export function RollSummary({ roll }: { roll: Roll & { credits?: Credit[] } }) {
  const credits = creditsOf(roll.credits);
  return (
    <div className={css.line}>
      <p>
        <bdi className="muted">{roll.active.name}:</bdi> <bdi>{roll.goal}</bdi>
      </p>
      <p className="row">
        <Faces roll={roll} side="active" />
        <Faces roll={roll} side="resisting" />
        <strong>{headlineOf(roll)}</strong>
      </p>
      {credits && <small className="muted">{credits}</small>}
    </div>
  );
}
