import { castOf, inPort, need, type Seat, seatsOf } from '@wine-dark-sea/rules/core';
import { handOnGm } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import { closeOverlay, useRuleContext, useTableStore } from '../../session';
import { Dialog } from '../../ui/Dialog';
import { CommandButton } from '../../widgets/commands/CommandButton';
import { Token } from '../../widgets/seats/Company';
import { SeatPowers } from './KeeperControls';
import { OwnSeat } from './OwnSeat';

const ATTENDANCE = { here: t('here'), away: t('away'), absent: t('away for over a minute') };

function SeatRow({ seat }: { seat: Seat }) {
  const { table, actor, presence } = useRuleContext();
  const { gm, keeper } = need(table, 'offices');
  const plays = inPort(table) ? [] : castOf(table).filter((character) => character.seat === seat.id);
  const facts = [
    seat.id === gm && t('GM'),
    seat.id === keeper && t('keeper'),
    seat.vacant ? t('not claimed yet') : ATTENDANCE[presence[seat.id] ?? 'away'],
  ];
  return (
    <li className="inset stack">
      <div className="spread">
        <Token seat={seat} />
        <div style={{ flex: 1 }}>
          <strong>
            <bdi>{seat.name}</bdi>
            {seat.id === actor && ` ${t('(you)')}`}
          </strong>{' '}
          <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
          {plays.length > 0 && (
            <p className="muted small">{t('Plays {names}', { names: plays.map(({ name }) => name) })}</p>
          )}
        </div>
        <CommandButton
          rule={handOnGm}
          args={{ seat: seat.id }}
          ifAllowed
          onDone={closeOverlay}
          aria-label={t('Make GM: {name}', { name: seat.name })}
        >
          {t('Make GM')}
        </CommandButton>
      </div>
      {seat.id === actor ? <OwnSeat seat={seat} /> : <SeatPowers seat={seat} />}
    </li>
  );
}

export default function SeatsDialog() {
  const { table } = useRuleContext();
  const watching = useTableStore((state) => state.company.watching);
  return (
    <Dialog title={t('Seats')} onClose={closeOverlay}>
      <ol className="stack">
        {seatsOf(table).map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </ol>
      <p className="muted small">
        {watching > 0 && `${t('{watching} watching.', { watching })} `}
        {t(
          'The game master (GM) runs the island, and the role passes down this list after each one. The GM, or the keeper who started the table, can hand it on at any moment.',
        )}
      </p>
    </Dialog>
  );
}
