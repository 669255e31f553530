import { inEnglish, languageOf, nameOfSeat, need, seatsOf, whereabouts } from '@wine-dark-sea/rules/core';
import { useDeferredValue, useEffect } from 'react';
import { TurnAnnouncer } from '../features/alerts/TurnAnnouncer';
import { Invocations } from '../features/chronicle/Invocations';
import { CrewPanel, OdysseusPanel } from '../features/crew/Roster';
import { PAUSE_IN_A_DIALOG } from '../features/safety/Pause';
import { FatePanel } from '../features/scores/FatePanel';
import { ThreadsPanel } from '../features/threads/ThreadsPanel';
import { FiguresPanel } from '../features/voyage/FiguresPanel';
import { installApp } from '../platform/app';
import { say, t } from '../platform/language';
import { fetchAhead, fetchMissed } from '../platform/lazy-module';
import { fragmentFor } from '../platform/routes';
import { dropDeadSeat, saveSeat } from '../platform/saved-seats';
import { connect, FIRST_SCREEN, narrow, show, useIsPlayer, useScreen, useSeatCookie, useTableStore } from '../session';
import { Boundary } from '../ui/Boundary';
import { Button } from '../ui/Button';
import { DialogExtras } from '../ui/Dialog';
import { InLanguage } from '../ui/InLanguage';
import { onDemand, prefetched } from '../ui/onDemand';
import { ErrorPage, LoadingPage } from '../ui/PageFrame';
import { Toast } from '../ui/Toast';
import { Unfinished } from '../ui/Unfinished';
import { Alarm } from '../widgets/dice/Marks';
import { Reference } from '../widgets/reference/Reference';
import { Dialogs, MoreMenu } from './Dialogs';
import { Header } from './Header';
import { Stage } from './Stage';
import { PhoneTabs } from './Tabs';
import css from './table.module.css';

/** Keeps this seat on the front page's list, and takes its secret out of the address bar. */
function RememberSeat({ secret }: { secret: string }) {
  const seats = useTableStore((state) => state.table.seat);
  const place = useTableStore((state) => inEnglish(whereabouts(state.table)));
  const voyage = useTableStore((state) => need(state.table, 'voyage').name);
  useEffect(() => {
    const { id, seat, table } = useTableStore.getState();
    if (seat === null || !seats.has(seat)) return;
    const crew = seatsOf(table).flatMap((other) => (other.id === seat ? [] : other.name));
    saveSeat({ table: id, seat, key: secret, name: say(nameOfSeat(table, seat)), place, voyage, crew });
    const address = fragmentFor('table', id, seat);
    if (location.hash !== address) location.replace(address);
  }, [secret, seats, place, voyage]);
  useSeatCookie();
  return null;
}

function Trouble() {
  const lost = useTableStore((state) => state.link === 'lost');
  const unsent = useTableStore((state) => state.outbox.length);
  const delay = useTableStore((state) => state.delay);
  if (!lost && !delay) return null;
  const moves = t('{unsent, plural, one {# move} other {# moves}}', { unsent });
  return (
    <p role="alert" className={css.trouble}>
      {lost
        ? unsent
          ? t('Connection lost. Reconnecting… {moves} will be sent when it is back.', { moves })
          : t('Connection lost. Reconnecting…')
        : t('{delay} Nothing is lost: {moves} waiting to go through.', { delay: delay ?? '', moves })}
    </p>
  );
}

const Chat = prefetched(t('The chat'), () => import('../features/talk/Chat'));
const LiveChart = onDemand(t('The chart'), () => import('../features/chart/LiveChart'), { failing: () => null });

function Side() {
  return (
    <aside className={css.side} aria-label={t('Chart and chat')}>
      <section className={css.chart} aria-label={t('Chart')}>
        <header className="spread">
          <h2 className="rubric">{t('Chart')}</h2>
          <Button look="quiet" aria-label={t('Open the chart')} onClick={() => show({ kind: 'chart' })}>
            {t('Open')}
          </Button>
        </header>
        <div>
          <Boundary what={t('The chart')}>
            <LiveChart />
          </Boundary>
        </div>
      </section>
      {useIsPlayer() && (
        <section className={css.chat} aria-label={t('Chat')}>
          <h2 className="rubric">{t('Chat')}</h2>
          <Boundary what={t('The chat')}>
            <Chat />
          </Boundary>
        </section>
      )}
    </aside>
  );
}

function Table() {
  const tab = useScreen((screen) => screen.tab);
  // A phone opens on the stage, and draws its other tabs afterwards.
  const whole = useDeferredValue(true, !narrow.matches);
  return (
    <div className={css.page} data-tab={tab} data-fills-screen>
      <Boundary what={t('The header')}>
        <Header />
      </Boundary>
      <Trouble />
      <Alarm />
      <div className={css.panels}>
        <Stage />
        <aside className={css.crew} aria-label={t('Odysseus and the crew')}>
          {whole && (
            <Boundary what={t('The crew')}>
              <FatePanel />
              <OdysseusPanel />
              <FiguresPanel />
              <CrewPanel />
              <ThreadsPanel />
            </Boundary>
          )}
        </aside>
        {whole && <Side />}
        {tab === 'more' && (
          <aside className={css.more} aria-label={t('More')}>
            <Boundary what={t('This panel')}>
              <MoreMenu />
            </Boundary>
          </aside>
        )}
      </div>
      <PhoneTabs />
      <TurnAnnouncer />
      <Dialogs />
      <Reference />
      <Invocations />
      <Toast />
      <Unfinished />
    </div>
  );
}

/** Without `transport`, the table is at the server. */
export function TablePage({
  table,
  secret,
  transport,
  replay,
}: {
  table: string;
  secret: string;
  transport?: Parameters<typeof connect>[1];
  /** The entry at which the replay opens, for someone who came by a link to it. */
  replay?: string;
}) {
  useEffect(() => {
    useScreen.setState(
      ({ inviteAt }) => ({
        ...FIRST_SCREEN,
        overlay: replay ? { kind: 'replay', entry: replay } : inviteAt === table ? { kind: 'invite' } : null,
      }),
      true,
    );
    return connect({ table, key: secret }, transport);
  }, [table, secret, transport, replay]);
  // Until the effect has run, the store may still hold the table that was open before.
  const link = useTableStore((state) => (state.secret === secret ? state.link : 'joining'));
  const trouble = useTableStore((state) => state.trouble);
  const language = useTableStore((state) => languageOf(state.table));

  useEffect(() => {
    if (link === 'shut') dropDeadSeat(secret);
  }, [link, secret]);
  useEffect(() => {
    if (link !== 'live') return;
    fetchMissed();
    // Last, so that keeping the whole game never slows the first move.
    void fetchAhead().then(installApp);
  }, [link]);

  if (link === 'shut') return <ErrorPage reason={trouble ?? t('This table is closed.')} />;
  if (link === 'joining') return <LoadingPage trouble={trouble} />;
  return (
    <DialogExtras value={PAUSE_IN_A_DIALOG}>
      <RememberSeat secret={secret} />
      <InLanguage language={language}>
        <Table />
      </InLanguage>
    </DialogExtras>
  );
}
