import { useLayoutEffect, useReducer } from 'react';
import { HAS_SERVER } from '../platform/app';
import { say, t } from '../platform/language';
import type { Route } from '../platform/routes';
import { isLocal, savedSeatOf, savedSeats } from '../platform/saved-seats';
import { addSessionPlugins, useSeatCookie } from '../session';
import { onDemand, prefetched } from '../ui/onDemand';
import { ErrorPage, LoadingPage, WaitingPage } from '../ui/PageFrame';
import { PasswordDialog } from '../ui/Password';
import { SESSION_PLUGINS } from './session-plugins';
import { TablePage } from './TablePage';

addSessionPlugins(...SESSION_PLUGINS);

// Most people come by a link to a table.
const FrontPage = prefetched(
  t('The front page'),
  () => import('../features/lobby/FrontPage').then((code) => code.FrontPage),
  { meanwhile: WaitingPage },
);
const Display = onDemand(t('This view'), () => import('./Display'));

const BookPage = onDemand(t('The book'), () => import('../features/book/BookPage'));

const LocalTablePage = onDemand<{ table: string; secret: string }>(t('This voyage'), async () => {
  const { localTransport } = await import('../session/local');
  return (props) => <TablePage {...props} transport={localTransport} />;
});

const NOT_HELD = t(
  'This address is for a seat that this browser does not hold. Open your seat link, or open the table’s player link and ask for your seat back.',
);

/** The browser's storage has no such seat, but its cookie may. */
function LostSeat({ onRecalled }: { onRecalled(): void }) {
  const answer = useSeatCookie();
  const settled = answer !== null && (answer.ok || !answer.resend);
  useLayoutEffect(() => {
    if (settled) onRecalled();
  }, [settled, onRecalled]);
  return settled ? (
    <ErrorPage reason={NOT_HELD} />
  ) : (
    <LoadingPage trouble={answer && !answer.ok ? say(answer) : null} />
  );
}

function Page({ address }: { address: Route }) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  if (address.page === 'front') return <FrontPage />;
  if (address.page === 'broken')
    return <ErrorPage reason={t('This link is incomplete. Ask for it again, and copy all of it.')} />;

  const { page, table, token } = address;
  if (!HAS_SERVER && !isLocal(table))
    return <ErrorPage reason={t('This site has no server, and keeps only lone voyages.')} />;
  if (page === 'overlay' || page === 'tv') return <Display key={token} {...address} />;
  if (page === 'book') return <BookPage key={token} table={table} secret={token} />;
  if (page !== 'table')
    return (
      <TablePage key={token} table={table} secret={token} replay={page === 'replay' ? address.extra : undefined} />
    );
  // A friend may have sent the address of their own seat.
  const savedSeat = savedSeatOf(table, token) ?? savedSeats().find((held) => held.table === table && !held.refused);
  const Held = isLocal(table) ? LocalTablePage : TablePage;
  if (savedSeat) return <Held key={savedSeat.key} table={table} secret={savedSeat.key} />;
  return <LostSeat key={token} onRecalled={redraw} />;
}

/** Every page but the invitation. */
export default function Pages({ address }: { address: Route }) {
  return (
    <>
      <Page address={address} />
      <PasswordDialog />
    </>
  );
}
