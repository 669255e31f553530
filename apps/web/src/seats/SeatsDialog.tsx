import { castOf } from '@wine-dark-sea/rules/crew/characters';
import { handOnGm } from '@wine-dark-sea/rules/seats/handover';
import type { Seat } from '@wine-dark-sea/rules/seats/records';
import { seatsOf } from '@wine-dark-sea/rules/seats/seats';
import { need } from '@wine-dark-sea/rules/table/table';
import { listed } from '@wine-dark-sea/rules/table/wording';
import { inPort } from '@wine-dark-sea/rules/voyage/phases';
import { Sweep } from '../chronicle/Sweep';
import { PointsSetting } from '../crew/Settings';
import { Button } from '../look/Button';
import { Dialog } from '../look/Dialog';
import { OptionsLine } from '../options/OptionsLine';
import { Act } from '../table/Act';
import Locker from '../table/Locker';
import { closeOverlay } from '../table/screen';
import { useIsPlayer, useScene, useTableStore } from '../table/store';
import { SaveVoyage } from '../voyage/SaveVoyage';
import { Token } from './Company';
import { DeleteTable, SeatPowers } from './Keeping';
import { showOwnSeatLink } from './KeepSeat';

const ATTENDANCE = { here: 'here', away: 'away', absent: 'away for over a minute' };

function SeatRow({ seat }: { seat: Seat }) {
  const { table, actor, presence } = useScene();
  const { gm, keeper } = need(table, 'offices');
  const plays = inPort(table) ? [] : castOf(table).filter((character) => character.seat === seat.id);
  const facts = [
    seat.id === gm && 'GM',
    seat.id === keeper && 'keeper',
    seat.vacant ? 'not claimed yet' : ATTENDANCE[presence[seat.id] ?? 'away'],
  ];
  return (
    <li className="inset stack">
      <div className="spread">
        <Token seat={seat} />
        <div style={{ flex: 1 }}>
          <strong>
            <bdi>{seat.name}</bdi>
            {seat.id === actor && ' (you)'}
          </strong>{' '}
          <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
          {plays.length > 0 && <p className="muted small">Plays {listed(plays.map(({ name }) => name))}</p>}
        </div>
        <Act
          rule={handOnGm}
          args={{ seat: seat.id }}
          ifAllowed
          onDone={closeOverlay}
          aria-label={`Make GM: ${seat.name}`}
        >
          Make GM
        </Act>
      </div>
      <SeatPowers seat={seat} />
    </li>
  );
}

export default function SeatsDialog() {
  const { table } = useScene();
  const isPlayer = useIsPlayer();
  const watching = useTableStore((state) => state.company.watching);
  return (
    <Dialog title="Seats and table" onClose={closeOverlay}>
      <Locker />
      <ol className="stack">
        {seatsOf(table).map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </ol>
      <p className="muted small">
        {watching > 0 && `${watching} watching. `}
        The game master (GM) runs the island, and the role passes down this list after each one. The GM, or the keeper
        who started the table, can hand it on at any moment.
      </p>
      <PointsSetting />
      <OptionsLine />
      <SaveVoyage />
      <Sweep />
      <div className="row">
        {isPlayer && <Button onClick={showOwnSeatLink}>Your seat link</Button>}
        <DeleteTable />
      </div>
      <a href="#/">Back to the front page</a>
    </Dialog>
  );
}
