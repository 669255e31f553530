import { lazy, Suspense } from 'react';
import { FiguresDialog } from '../voyage/Figures';
import { Boundary } from './Boundary';
import { type Overlay, useScreen } from './screen';

const Alerts = lazy(() => import('../turn/Alerts'));
const ChartDialog = lazy(() => import('../chart/ChartDialog'));
const Epic = lazy(() => import('../epic/Epic'));
const Invite = lazy(() => import('../seats/Invite'));
const OptionsDialog = lazy(() => import('../options/OptionsDialog'));
const Oracle = lazy(() => import('../oracle/Oracle'));
const Replay = lazy(() => import('../replay/Replay'));
const Rewind = lazy(() => import('../undo/Rewind'));
const Safety = lazy(() => import('../safety/Safety'));
const SeatLink = lazy(() => import('../seats/SeatLink'));
const SeatsDialog = lazy(() => import('../seats/SeatsDialog'));
const Sheet = lazy(() => import('../crew/Sheet'));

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
      <Suspense>{dialogFor(overlay)}</Suspense>
    </Boundary>
  );
}
