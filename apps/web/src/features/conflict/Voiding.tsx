import { withholds } from '@wine-dark-sea/rules/features/conflict/hands.queries';
import { answerVoid, voidConflict } from '@wine-dark-sea/rules/features/conflict/void.commands';
import { leaveToFates } from '@wine-dark-sea/rules/features/fates/fates.commands';
import { listed } from '@wine-dark-sea/rules/lib/wording';
import { ROLES } from '@wine-dark-sea/rules/model/dice/pool';
import type { Conflict } from '@wine-dark-sea/rules/model/records/conflict';
import { isAbsent, isGm, nameOfSeat } from '@wine-dark-sea/rules/state/seats.queries';
import { useScene } from '../../session/store';
import { Act } from '../../widgets/commands/CommandButton';

/** The request to void a roll, or the GM's way past a holder who has gone. */
export function Voiding({ conflict }: { conflict: Conflict }) {
  const scene = useScene();
  const roll = conflict.roll ?? '';
  const sides = ROLES.map((role) => conflict[role]);
  const undecided = sides.filter((side) => withholds(scene, side)).map(({ seat }) => seat);
  const gone = sides.find(({ seat, locked }) => !locked && isAbsent(scene, seat));
  const names = (seats: string[]) => listed(seats.map((seat) => nameOfSeat(scene.table, seat)));

  if (conflict.voidAsked && undecided.length > 0) {
    return (
      <div className="warning stack" role="alert">
        <p>
          The GM asks to void this roll unseen, and return any spent points. It needs a yes from {names(undecided)}.
        </p>
        <div className="row">
          {undecided.includes(scene.actor) && (
            <Act rule={answerVoid} args={{ roll, agrees: true }}>
              Agree to void it
            </Act>
          )}
          <Act rule={answerVoid} args={{ roll, agrees: false }} ifAllowed>
            Play on
          </Act>
        </div>
      </div>
    );
  }
  if (!isGm(scene) || !(gone || conflict.voidAsked)) return null;
  return (
    <div className="warning row">
      <p>
        {gone
          ? `${names([gone.seat])} is away, and no other player can place their dice.`
          : 'Everyone who is here agrees.'}
      </p>
      {ROLES.map((role) => (
        <Act key={role} rule={leaveToFates} args={{ conflict: conflict.id, role }} ifAllowed>
          Let the Fates place them
        </Act>
      ))}
      <Act rule={voidConflict} args={{ conflict: conflict.id }}>
        Void the roll
      </Act>
    </div>
  );
}
