import { PauseButton } from '../features/safety/Pause';
import { useUnread } from '../features/talk/unread';
import { t } from '../platform/language';
import { openTab, type Tab, useIsPlayer, useScreen, useTableStore } from '../session';
import { useBack } from '../ui/back';
import { usePrompt } from '../widgets/stage/usePrompt';
import css from './table.module.css';

function Unread() {
  const { count, whisper } = useUnread();
  if (count === 0) return null;
  return (
    <span className={css.unread} data-whisper={whisper}>
      <span className="unseen">, </span>
      {count > 9 ? '9+' : count}
      <span className="unseen"> {whisper ? t('unread, with a whisper') : t('unread')}</span>
    </span>
  );
}

const TABS: [Tab, string][] = [
  ['story', t('Story')],
  ['crew', t('Crew')],
  ['chat', t('Chat')],
  ['more', t('More')],
];

export function PhoneTabs() {
  const current = useScreen(({ tab }) => tab);
  const yourMove = usePrompt().yours;
  const isPlayer = useIsPlayer();
  const paused = useTableStore((state) => state.table.pause.size > 0);
  useBack(() => openTab('story'), current !== 'story');
  return (
    <nav className={css.tabs} aria-label={t('Panels')}>
      {TABS.filter(([tab]) => isPlayer || tab !== 'chat').map(([tab, name]) => (
        <button key={tab} type="button" aria-current={tab === current} onClick={() => openTab(tab)}>
          {name}
          {tab === 'story' && current !== 'story' && (yourMove || paused) && (
            <small> {paused ? t('paused') : t('your move')}</small>
          )}
          {tab === 'chat' && <Unread />}
        </button>
      ))}
      {isPlayer && <PauseButton />}
    </nav>
  );
}
