import { PauseButton } from '../features/safety/Pause';
import { useUnread } from '../features/talk/unread';
import { openTab, type Tab, useIsPlayer, useScreen, useTableStore } from '../session';
import { usePrompt } from '../widgets/stage/usePrompt';
import css from './table.module.css';

function Unread() {
  const { count, whisper } = useUnread();
  if (count === 0) return null;
  return (
    <span className={css.unread} data-whisper={whisper}>
      <span className="unseen">, </span>
      {count > 9 ? '9+' : count}
      <span className="unseen"> unread{whisper && ', with a whisper'}</span>
    </span>
  );
}

const SIDES: Tab[] = ['Chronicle', 'Chat', 'Threads', 'Notes'];
const PRIVATE: Tab[] = ['Chat', 'Notes'];

/** Which page the side panel shows. */
export function useSide(): Tab {
  const tab = useScreen((screen) => screen.tab);
  return SIDES.includes(tab) ? tab : 'Chronicle';
}

function useOwn(tabs: Tab[]): Tab[] {
  return useIsPlayer() ? tabs : tabs.filter((tab) => !PRIVATE.includes(tab));
}

export function SideTabs() {
  const side = useSide();
  return (
    <div className={css.sideTabs}>
      {useOwn(SIDES).map((tab) => (
        <button key={tab} type="button" className="rubric" aria-pressed={tab === side} onClick={() => openTab(tab)}>
          {tab}
          {tab === 'Chat' && <Unread />}
        </button>
      ))}
    </div>
  );
}

export function PhoneTabs() {
  const current = useScreen(({ tab }) => (tab === 'Threads' || tab === 'Notes' ? 'More' : tab));
  const yourMove = usePrompt().yours;
  const isPlayer = useIsPlayer();
  const paused = useTableStore((state) => state.table.pause.size > 0);
  return (
    <nav className={css.tabs} aria-label="Panels">
      {useOwn(['Table', 'Crew', 'Chronicle', 'Chat', 'More']).map((tab) => (
        <button key={tab} type="button" aria-current={tab === current} onClick={() => openTab(tab)}>
          {tab}
          {tab === 'Table' && current !== 'Table' && (yourMove || paused) && (
            <small> {paused ? 'paused' : 'your move'}</small>
          )}
          {tab === 'Chat' && <Unread />}
        </button>
      ))}
      {isPlayer && <PauseButton />}
    </nav>
  );
}
