import { lazy, Suspense } from 'react';
import { Sheet } from '../crew/Sheet';
import { OptionsDialog } from '../options/OptionList';
import { SeatsDialog } from '../seats/SeatsDialog';
import { FiguresDialog } from '../voyage/Figures';
import { Boundary } from './Boundary';
import { type Overlay, useScreen } from './screen';

const Invite = lazy(() => import('../seats/Invite'));
const SeatLink = lazy(() => import('../seats/SeatLink'));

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
