import { type Conflict, isAbsent, isGm, nameOfSeat, ROLES } from '@wine-dark-sea/rules/core';
import { answerVoid, leaveToFates, voidConflict, withholds } from '@wine-dark-sea/rules/features';
import { listed, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** The request to void a roll, or the GM's way past a holder who has gone. */
export function Voiding({ conflict }: { conflict: Conflict }) {
  const ctx = useRuleContext();
  const roll = conflict.roll ?? '';
  const sides = ROLES.map((role) => conflict[role]);
  const undecided = sides.filter((side) => withholds(ctx, side)).map(({ seat }) => seat);
  const gone = sides.find(({ seat, locked }) => !locked && isAbsent(ctx, seat));
  const names = (seats: string[]) => listed(seats.map((seat) => nameOfSeat(ctx.table, seat)));

  if (conflict.voidAsked && undecided.length > 0) {
    return (
      <div className="warning stack" role="alert">
        <p>
          {t('The GM asks to void this roll unseen, and return any spent points. It needs a yes from {names}.', {
            names: names(undecided),
          })}
        </p>
        <div className="row">
          {undecided.includes(ctx.actor) && (
            <CommandButton rule={answerVoid} args={{ roll, agrees: true }}>
              {t('Agree to void it')}
            </CommandButton>
          )}
          <CommandButton rule={answerVoid} args={{ roll, agrees: false }} ifAllowed>
            {t('Play on')}
          </CommandButton>
        </div>
      </div>
    );
  }
  if (!isGm(ctx) || !(gone || conflict.voidAsked)) return null;
  return (
    <div className="warning row">
      <p>
        {gone
          ? t('{names} is away, and no other player can place their dice.', { names: names([gone.seat]) })
          : t('Everyone who is here agrees.')}
      </p>
      {ROLES.map((role) => (
        <CommandButton key={role} rule={leaveToFates} args={{ conflict: conflict.id, role }} ifAllowed>
          {t('Let the Fates place them')}
        </CommandButton>
      ))}
      <CommandButton rule={voidConflict} args={{ conflict: conflict.id }}>
        {t('Void the roll')}
      </CommandButton>
    </div>
  );
}
