import { closeOverlay, type Overlay, openTab, show, useIsPlayer } from '../session';
import { lookUp } from '../widgets/reference/Reference';
import css from './more-menu.module.css';

const opening = (overlay: Overlay) => () => show(overlay);

function openRules(): void {
  closeOverlay();
  lookUp();
}

const THINGS = [
  { name: 'Sea chart', line: 'The route so far', open: opening({ kind: 'chart' }), all: true },
  { name: 'Threads', line: 'Oaths, curses and debts', open: () => openTab('Threads'), all: true },
  { name: 'Notes', line: 'For your eyes alone', open: () => openTab('Notes') },
  { name: 'Oracle', line: 'Prepare your island', open: opening({ kind: 'oracle' }) },
  { name: 'Epic', line: 'The story as a book', open: opening({ kind: 'epic' }), all: true },
  { name: 'Replay', line: 'Watch it again', open: opening({ kind: 'replay' }), all: true },
  { name: 'Lines and veils', line: 'What stays out', open: opening({ kind: 'safety' }) },
  { name: 'Alerts', line: 'A sound for your move', open: opening({ kind: 'alerts' }) },
  { name: 'Invite', line: 'Players and watchers', open: opening({ kind: 'invite' }) },
  { name: 'Rules', line: 'Look anything up', open: openRules, all: true },
];

/** Everything that is not on the stage. A phone has it as a tab, and a desktop in its menu. */
export default function MoreMenu() {
  const isPlayer = useIsPlayer();
  return (
    <nav className={css.menu} aria-label="More">
      {THINGS.filter(({ all }) => all || isPlayer).map(({ name, line, open }) => (
        <button key={name} type="button" aria-label={name} aria-description={line} onClick={open}>
          {name}
          <small>{line}</small>
        </button>
      ))}
    </nav>
  );
}
