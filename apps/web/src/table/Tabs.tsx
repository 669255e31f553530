import { lookUp } from '../reference/Reference';
import { type Tab, useScreen } from './screen';
import { useIsPlayer } from './store';
import css from './table.module.css';

function open(tab: Tab): void {
  useScreen.setState({ tab });
  scrollTo(0, 0);
}

export function SideTabs() {
  const notes = useScreen((screen) => screen.tab === 'Notes');
  const isPlayer = useIsPlayer();
  return (
    <div className={css.sideTabs}>
      <button type="button" className="rubric" aria-pressed={!notes} onClick={() => open('Table')}>
        Chronicle
      </button>
      {isPlayer && (
        <button type="button" className="rubric" aria-pressed={notes} onClick={() => open('Notes')}>
          Notes
        </button>
      )}
    </div>
  );
}

export function PhoneTabs() {
  const current = useScreen((screen) => screen.tab);
  const yourMove = useScreen((screen) => screen.yourMove);
  const tabs: Tab[] = useIsPlayer() ? ['Table', 'Crew', 'Chronicle', 'Notes'] : ['Table', 'Crew', 'Chronicle'];
  return (
    <nav className={css.tabs} aria-label="Panels">
      {tabs.map((tab) => (
        <button key={tab} type="button" aria-current={tab === current} onClick={() => open(tab)}>
          {tab}
          {tab === 'Table' && current !== 'Table' && yourMove && <small> your move</small>}
        </button>
      ))}
      <button type="button" onClick={() => lookUp()}>
        Rules
      </button>
    </nav>
  );
}
