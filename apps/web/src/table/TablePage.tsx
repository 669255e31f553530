import { nameOfSeat, seatsOf } from '@wine-dark-sea/rules/seats/seats';
import { counted } from '@wine-dark-sea/rules/table/wording';
import { whereabouts } from '@wine-dark-sea/rules/voyage/phases';
import { type ComponentType, useDeferredValue, useEffect } from 'react';
import { fragmentFor } from '../arrival/address';
import { Adrift, Finding } from '../arrival/Doorway';
import { useRecall } from '../arrival/recall';
import { keepBerth, strikeBerth } from '../arrival/voyages';
import { Frieze } from '../chart/Frieze';
import { Chronicle } from '../chronicle/Chronicle';
import { Knells } from '../combat/deaths';
import { CrewPanel, OdysseusPanel } from '../crew/Roster';
import { FatePanel } from '../fate/FatePanel';
import { onDemand } from '../loading/onDemand';
import { fetchAhead, fetchMissed } from '../loading/parcel';
import { AtHand } from '../look/Dialog';
import { Toast } from '../look/Toast';
import { Unfinished } from '../look/Unfinished';
import { Alarm } from '../proof/Marks';
import { Reference } from '../reference/Reference';
import { PAUSE_IN_A_DIALOG } from '../safety/Pause';
import { Herald } from '../turn/Herald';
import { FiguresPanel } from '../voyage/FiguresPanel';
import { Boundary } from './Boundary';
import { connect } from './connection';
import { Header } from './Header';
import { Overlays } from './Overlays';
import { Stage } from './Stage';
import { FIRST_SCREEN, narrow, type Tab, useScreen } from './screen';
import { useTableStore } from './store';
import { PhoneTabs, SideTabs, useSide } from './Tabs';
import css from './table.module.css';

/** Keeps this seat on the front page's list, and takes its secret out of the address bar. */
function Logbook({ secret }: { secret: string }) {
  const seats = useTableStore((state) => state.table.seat);
  const place = useTableStore((state) => whereabouts(state.table));
  useEffect(() => {
    const { id, seat, table } = useTableStore.getState();
    if (seat === null || !seats.has(seat)) return;
    const crew = seatsOf(table).flatMap((other) => (other.id === seat ? [] : other.name));
    keepBerth({ table: id, seat, key: secret, name: nameOfSeat(table, seat), place, crew });
    const address = fragmentFor('table', id, seat);
    if (location.hash !== address) location.replace(address);
  }, [secret, seats, place]);
  useRecall();
  return null;
}

function Trouble() {
  const lost = useTableStore((state) => state.link === 'lost');
  const unsent = useTableStore((state) => state.outbox.length);
  const delay = useTableStore((state) => state.delay);
  if (!lost && !delay) return null;
  const moves = counted(unsent, 'move');
  return (
    <p role="alert" className={css.trouble}>
      {lost
        ? `Connection lost. Reconnecting… ${unsent ? `${moves} will be sent when it is back.` : ''}`
        : `${delay} Nothing is lost: ${moves} waiting to go through.`}
    </p>
  );
}

const Chat = onDemand('The chat', () => import('../talk/Chat').then((code) => code.default), { early: true });
const Locker = onDemand('This panel', () => import('./Locker').then((code) => code.default), { early: true });
const Notes = onDemand('The notes', () => import('../voyage/Notes').then((code) => code.default), { early: true });
const Threads = onDemand('The threads', () => import('../threads/Threads').then((code) => code.default), {
  early: true,
});

const PAGES: Partial<Record<Tab, ComponentType>> = { Chat, Notes, Threads };

function Side() {
  const side = useSide();
  const Page = PAGES[side] ?? Chronicle;
  return (
    <aside className={`${css.side} card`} aria-label={side === 'Notes' ? 'Private notes' : side}>
      <SideTabs />
      <Boundary key={side} what={`The ${side.toLowerCase()}`}>
        <Page />
      </Boundary>
    </aside>
  );
}

function Table() {
  const tab = useScreen((screen) => screen.tab);
  // A phone opens on the stage, and draws its other tabs afterwards.
  const whole = useDeferredValue(true, !narrow.matches);
  return (
    <div className={css.page} data-tab={tab}>
      <Boundary what="The header">
        <Header />
      </Boundary>
      <div className="meander" />
      <Trouble />
      <Alarm />
      <div className={css.panels}>
        <main className={css.centre}>
          <Boundary what="The stage">
            <Frieze />
            <Stage />
          </Boundary>
        </main>
        <aside className={css.crew} aria-label="Odysseus and the crew">
          {whole && (
            <Boundary what="The crew">
              <FatePanel />
              <OdysseusPanel />
              <CrewPanel />
              <FiguresPanel />
            </Boundary>
          )}
        </aside>
        {whole && <Side />}
        {tab === 'More' && (
          <aside className={css.more} aria-label="More">
            <Boundary what="This panel">
              <Locker />
            </Boundary>
          </aside>
        )}
      </div>
      <PhoneTabs />
      <Herald />
      <Overlays />
      <Reference />
      <Knells />
      <Toast />
      <Unfinished />
    </div>
  );
}

export function TablePage({ table, secret }: { table: string; secret: string }) {
  useEffect(() => {
    useScreen.setState(FIRST_SCREEN);
    return connect({ table, key: secret });
  }, [table, secret]);
  // Until the effect has run, the store may still hold the table that was open before.
  const link = useTableStore((state) => (state.secret === secret ? state.link : 'joining'));
  const trouble = useTableStore((state) => state.trouble);

  useEffect(() => {
    if (link === 'shut') strikeBerth(secret);
  }, [link, secret]);
  useEffect(() => {
    if (link !== 'live') return;
    fetchMissed();
    void fetchAhead();
  }, [link]);

  if (link === 'shut') return <Adrift reason={trouble ?? 'This table is closed.'} />;
  if (link === 'joining') return <Finding trouble={trouble} />;
  return (
    <AtHand value={PAUSE_IN_A_DIALOG}>
      <Logbook secret={secret} />
      <Table />
    </AtHand>
  );
}
