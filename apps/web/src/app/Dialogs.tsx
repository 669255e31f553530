import type { ComponentType } from 'react';
import { closeOverlay, type Overlay, useScreen } from '../session/screen';
import { Boundary } from '../ui/Boundary';
import { Dialog } from '../ui/Dialog';
import { onDemand } from '../ui/onDemand';

function dialog<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>, { early = false } = {}) {
  return onDemand('That window', load, {
    early,
    failing: (notice) => (
      <Dialog title="Out of reach" onClose={closeOverlay}>
        {notice}
      </Dialog>
    ),
  });
}

export const MoreMenu = onDemand('This panel', () => import('./MoreMenu'), { early: true });

const Alerts = dialog(() => import('../features/alerts/Alerts'));
const ChartDialog = dialog(() => import('../features/chart/ChartDialog'));
const Epic = dialog(() => import('../features/book/Epic'));
const FiguresDialog = dialog(() => import('../features/voyage/Figures'), { early: true });
const Invite = dialog(() => import('../features/seats/Invite'), { early: true });
const OptionsDialog = dialog(() => import('../features/options/OptionsDialog'), { early: true });
const Oracle = dialog(() => import('../features/oracle/Oracle'), { early: true });
const Replay = dialog(() => import('../features/replay/Replay'));
const Rewind = dialog(() => import('../features/undo/Rewind'));
const Safety = dialog(() => import('../features/safety/Safety'), { early: true });
const SeatLink = dialog(() => import('../features/seats/SeatLink'), { early: true });
const SeatsDialog = dialog(() => import('../features/seats/SeatsDialog'), { early: true });
const Sheet = dialog(() => import('./Sheet'), { early: true });
const WithdrawDialog = dialog(() => import('../features/chronicle/WithdrawDialog'), { early: true });

function dialogFor(overlay: Overlay) {
  switch (overlay.kind) {
    case 'invite':
      return <Invite />;
    case 'seats':
      return <SeatsDialog menu={<MoreMenu />} />;
    case 'seat-link':
      return <SeatLink seat={overlay.seat} secret={overlay.secret} />;
    case 'options':
      return <OptionsDialog />;
    case 'figures':
      return <FiguresDialog />;
    case 'sheet':
      return <Sheet id={overlay.character} />;
    case 'chart':
      return <ChartDialog />;
    case 'oracle':
      return <Oracle />;
    case 'epic':
      return <Epic island={overlay.island} searching={overlay.searching} />;
    case 'replay':
      return <Replay />;
    case 'rewind':
      return <Rewind />;
    case 'withdraw':
      return <WithdrawDialog entry={overlay.entry} />;
    case 'safety':
      return <Safety />;
    case 'alerts':
      return <Alerts />;
  }
}

export function Dialogs() {
  const overlay = useScreen((screen) => screen.overlay);
  if (!overlay) return null;
  return (
    <Boundary key={overlay.kind} what="That window">
      {dialogFor(overlay)}
    </Boundary>
  );
}
