import { nameOfSeat, type SeatRequest } from '@wine-dark-sea/rules/core';
import { checkRule, letIn, seatRequestsOf, sponsorsOf, turnAway } from '@wine-dark-sea/rules/features';
import { say, t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { Fold } from '../../ui/fields';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** It folds to one line, since play may go on while the table finds out who is asking. */
function Request({ request: { id, seat, number } }: { request: SeatRequest }) {
  const ctx = useRuleContext();
  const name = nameOfSeat(ctx.table, seat);
  const refusal = checkRule(ctx, letIn, { request: id });
  function advice() {
    if (seat === ctx.actor)
      return t(
        'If that is you, use your seat link there, from Menu → Seats. Or close this page, and the table can let you in.',
      );
    if (!sponsorsOf(ctx.table, seat).includes(ctx.actor)) return null;
    return (
      say(refusal) ??
      t('Let them in only if {name} gives you that number. The seat’s private notes and whispers are then erased.', {
        name,
      })
    );
  }
  return (
    <div className="warning small" role="status">
      <Fold open title={t('Someone asks for {name}’s seat, with the number {number}.', { name, number })}>
        <p>{advice()}</p>
        <div className="row">
          <CommandButton rule={letIn} args={{ request: id }} look="chip" ifAllowed>
            {t('Let them in')}
          </CommandButton>
          <CommandButton rule={turnAway} args={{ request: id }} look="quiet" ifAllowed>
            {t('Turn them away')}
          </CommandButton>
        </div>
      </Fold>
    </div>
  );
}

/** Every player sees who is asking for a seat, and those who can answer have the buttons. */
export default function SeatRequests() {
  return seatRequestsOf(useRuleContext().table).map((request) => <Request key={request.id} request={request} />);
}
