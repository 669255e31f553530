import type { ComponentType } from 'react';
import { onDemand } from '../loading/onDemand';
import { Dialog } from '../look/Dialog';
import { WithOptions } from '../options/offered';
import { Boundary } from './Boundary';
import { closeOverlay, type Overlay, useScreen } from './screen';

function dialog<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>, { early = false } = {}) {
  return onDemand('That window', () => load().then((code) => code.default), {
    early,
    failing: (notice) => (
      <Dialog title="Out of reach" onClose={closeOverlay}>
        {notice}
      </Dialog>
    ),
  });
}

const Alerts = dialog(() => import('../turn/Alerts'));
const ChartDialog = dialog(() => import('../chart/ChartDialog'));
const Epic = dialog(() => import('../epic/Epic'));
const FiguresDialog = dialog(() => import('../voyage/Figures'), { early: true });
const Invite = dialog(() => import('../seats/Invite'), { early: true });
const OptionsDialog = dialog(() => import('../options/OptionsDialog'), { early: true });
const Oracle = dialog(() => import('../oracle/Oracle'), { early: true });
const Replay = dialog(() => import('../replay/Replay'));
const Rewind = dialog(() => import('../undo/Rewind'));
const Safety = dialog(() => import('../safety/Safety'), { early: true });
const SeatLink = dialog(() => import('../seats/SeatLink'), { early: true });
const SeatsDialog = dialog(() => import('../seats/SeatsDialog'), { early: true });
const Sheet = dialog(() => import('../crew/Sheet'), { early: true });
const WithdrawDialog = dialog(() => import('../chronicle/WithdrawDialog'), { early: true });

function dialogFor(overlay: Overlay) {
  switch (overlay.kind) {
    case 'invite':
      return <Invite />;
    case 'seats':
      return <SeatsDialog />;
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

export function Overlays() {
  const overlay = useScreen((screen) => screen.overlay);
  if (!overlay) return null;
  return (
    <Boundary key={overlay.kind} what="That window">
      {overlay.kind === 'options' ? dialogFor(overlay) : <WithOptions>{dialogFor(overlay)}</WithOptions>}
    </Boundary>
  );
}
