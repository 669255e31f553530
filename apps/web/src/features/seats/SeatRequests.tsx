import { nameOfSeat } from '@wine-dark-sea/rules/core';
import { letIn, seatRequestsOf, sponsorsOf, turnAway } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { useRuleContext } from '../../session';
import { CommandButton } from '../../widgets/commands/CommandButton';

/** Every player sees who is asking for a seat, and those who can answer have the buttons. */
export default function SeatRequests() {
  const { table, actor } = useRuleContext();
  return seatRequestsOf(table).map(({ id, seat, number }) => (
    <div key={id} className="warning stack" role="status">
      <p>
        {t('Someone asks for {name}’s seat, with the number {number}.', { name: nameOfSeat(table, seat), number })}{' '}
        {sponsorsOf(table, seat).includes(actor) && (
          <span className="small">
            {t(
              'Let them in only if {name} gives you that number. The seat’s private notes and whispers are then erased.',
              { name: nameOfSeat(table, seat) },
            )}
          </span>
        )}
      </p>
      <div className="row">
        {sponsorsOf(table, seat).includes(actor) && (
          <CommandButton rule={letIn} args={{ request: id }}>
            {t('Let them in')}
          </CommandButton>
        )}
        <CommandButton rule={turnAway} args={{ request: id }} look="quiet" ifAllowed>
          {t('Turn them away')}
        </CommandButton>
      </div>
    </div>
  ));
}
