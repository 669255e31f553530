import { type ComponentType, createElement, type ReactNode } from 'react';
import { t } from '../platform/language';
import { closeOverlay, type Overlay, useScreen } from '../session';
import { Boundary } from '../ui/Boundary';
import { Dialog } from '../ui/Dialog';
import { onDemand, prefetched } from '../ui/onDemand';

export const MoreMenu = prefetched(t('This panel'), () => import('./MoreMenu'));

const failing = (notice: ReactNode) => (
  <Dialog title={t('Out of reach')} onClose={closeOverlay}>
    {notice}
  </Dialog>
);
const dialog = <Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>, early = true) =>
  onDemand(t('That window'), load, { early, failing });
const seldom: typeof dialog = (load) => dialog(load, false);

type OverlayOf = { [One in Overlay as One['kind']]: Omit<One, 'kind'> };

/** Each is given the rest of its overlay as props. */
const DIALOGS: { [Kind in keyof OverlayOf]: ComponentType<OverlayOf[Kind]> } = {
  alerts: seldom(() => import('../features/alerts/Alerts')),
  ask: dialog(() => import('../features/oracle/AskOracle')),
  islands: seldom(() => import('../features/packs/Islands')),
  chart: seldom(() => import('../features/chart/ChartDialog')),
  epic: seldom(() => import('../features/book/Epic')),
  figures: dialog(() => import('../features/voyage/Figures')),
  invite: dialog(() => import('../features/seats/Invite')),
  options: dialog(() => import('../features/options/OptionsDialog')),
  oracle: dialog(() => import('../features/oracle/Oracle')),
  pace: seldom(() => import('../features/pace/PaceDialog')),
  replay: seldom(() => import('../features/replay/Replay')),
  rewind: seldom(() => import('../features/undo/Rewind')),
  safety: dialog(() => import('../features/safety/Safety')),
  'seat-link': dialog(() => import('../features/seats/SeatLink')),
  seats: dialog(() => import('../features/seats/SeatsDialog')),
  settings: dialog(() => import('../features/seats/SettingsDialog')),
  threads: dialog(() => import('../features/threads/Threads')),
  tv: seldom(() => import('../features/tv/ShowOnTv')),
  notes: dialog(() => import('../features/voyage/Notes')),
  plan: dialog(() => import('../features/oracle/IslandPlan')),
  emblem: seldom(() => import('../features/pictures/EmblemDialog')),
  menu: () => (
    <Dialog title={t('Menu')} onClose={closeOverlay}>
      <MoreMenu />
    </Dialog>
  ),
  sheet: dialog(() => import('./Sheet')),
  withdraw: dialog(() => import('../features/chronicle/WithdrawDialog')),
};

function dialogFor<Kind extends keyof OverlayOf>(kind: Kind, props: OverlayOf[Kind]) {
  return createElement(DIALOGS[kind], props);
}

export function Dialogs() {
  const overlay = useScreen((screen) => screen.overlay);
  if (!overlay) return null;
  return (
    <Boundary key={overlay.kind} what={t('That window')}>
      {dialogFor(overlay.kind, overlay)}
    </Boundary>
  );
}
