import type {
  Answer,
  ClientEvents,
  Handshake,
  Page,
  PageMessage,
  Pointing,
  ServerEvents,
  Turnaway,
  View,
} from '@wine-dark-sea/protocol/socket';
import {
  apply,
  counted,
  type Entry,
  type News,
  type Spot,
  STRANDS,
  type Strand,
  tableOf,
} from '@wine-dark-sea/rules/core';
import { isSweep } from '@wine-dark-sea/rules/features';
import type { Socket } from 'socket.io-client';
import { newCommandId } from '../platform/secrets';
import { sessionStore } from '../platform/storage';
import { showToast } from '../ui/Toast';
import { draftsUnder, openDrafts } from './drafts';
import { gatherPending, keepPending, settlePending } from './outbox';
import { afterEarlier, afterNews, afterView } from './pages';
import { animateReveal } from './reveal-animation';
import { verifyRolls } from './roll-verifier';
import { openSocket } from './socket';
import { NO_TABLE, type Pending, useTableStore } from './store';
import { returnTakenBack } from './taken-back';
import { keepUnsentWords, returnToItsBox, spendAccepted } from './unsent';

const RETRY_MS = 1500;
const SLOW_MS = 5000;

const { getState, setState } = useTableStore;

let socket: Socket<ServerEvents, ClientEvents> | null = null;
let verifier: ReturnType<typeof verifyRolls> | null = null;
const waiting = new Map<string, (accepted: boolean) => void>();

function transmit(pending: Pending): void {
  const { id } = pending.message;
  const unanswered = () => getState().outbox.some(({ message }) => message.id === id);
  if (getState().link !== 'live' || !unanswered()) return;
  const slow = setTimeout(() => unanswered() && setState({ delay: 'The server is slow to answer.' }), SLOW_MS);
  socket?.emit('command', pending.message, (answer) => {
    clearTimeout(slow);
    if (!unanswered()) return;
    const delay = !answer.ok && answer.resend ? answer.reason : null;
    setState({ delay });
    // A dialog hides the bar that tells of a delay.
    if (!answer.ok && (!delay || document.querySelector('dialog[open]'))) showToast(answer.reason);
    if (delay) return void setTimeout(() => transmit(pending), RETRY_MS);
    if (answer.ok) verifier?.accepted(pending.message);
    const first = settlePending(getState(), pending);
    if (answer.ok) spendAccepted(pending, getState());
    else if (first || waiting.has(id)) returnToItsBox(pending.message, getState().table);
    setState({ outbox: getState().outbox.filter(({ message }) => message.id !== id) });
    keepUnsentWords(getState().table, getState().outbox);
    waiting.get(id)?.(answer.ok);
    waiting.delete(id);
  });
}

/** Resolves to whether the command was accepted, however many reconnections that takes. */
export function send(
  type: string,
  args: object,
  drafts: readonly string[] = [],
  id = newCommandId(),
): Promise<boolean> {
  const pending = { message: { id, type, args }, drafts: draftsUnder(drafts) };
  keepPending(getState(), pending);
  setState({ outbox: [...getState().outbox, pending] });
  transmit(pending);
  return new Promise((resolve) => waiting.set(pending.message.id, resolve));
}

/** One page of a strand. It rejects if the connection drops first. */
export async function askForPage(message: PageMessage): Promise<Answer<Page>> {
  if (!socket || getState().link !== 'live') throw new Error('The connection is lost.');
  return socket.emitWithAck('page', message);
}

/** Resolves to whether there was a page to add. */
export async function readEarlier(strand: Strand, size?: number): Promise<boolean> {
  const oldest = () => getState()[strand].entries[0]?.id ?? null;
  const before = oldest();
  const page = await askForPage({ strand, before, size }).catch(() => null);
  if (!page) return false;
  if (!page.ok) showToast(page.reason);
  else if (oldest() === before) setState((now) => ({ [strand]: afterEarlier(now[strand], page, now.table) }));
  return page.ok;
}

/** Pages the story back until `found` says that it reaches far enough, or it has no more. */
export async function readBackUntil(found: (entries: readonly Entry[]) => boolean): Promise<void> {
  const wanting = ({ entries, more }: Page) => more && !found(entries);
  while (wanting(getState().story) && (await readEarlier('story', 250)));
}

const pointingListeners = new Set<(pointing: Pointing) => void>();

/** Hears of everyone's pointing, this viewer's own included, until the returned function is called. */
export function onPointing(listener: (pointing: Pointing) => void): () => void {
  pointingListeners.add(listener);
  return () => void pointingListeners.delete(listener);
}

export function point(spot: Spot): void {
  if (getState().link === 'live') socket?.emit('point', { spot }, (answer) => answer.ok || showToast(answer.reason));
}

/** True if the server has other pages than these. Only one reload is tried for a build, in case a cache is stale. */
function isOutdated(build: string): boolean {
  const own = document.querySelector('meta[name="build"]')?.getAttribute('content');
  if (own === build || sessionStore.read('reloaded-for') === build) return false;
  sessionStore.write('reloaded-for', build);
  return true;
}

function onView({ records, build, ...view }: View, leaving: AbortSignal): void {
  if (isOutdated(build)) {
    location.reload();
    return;
  }
  const was = getState();
  const table = tableOf(records);
  if (was.link === 'joining') openDrafts(was.id, view.seat, leaving);
  const own = was.outbox.filter(({ message }) => waiting.has(message.id));
  const { outbox, lapsed } = gatherPending({ id: was.id, seat: view.seat }, own);
  setState({ ...view, ...afterView(was, view, table), outbox, table, link: 'live', trouble: null, delay: null });
  if (lapsed) showToast(`Too much time has passed to send ${counted(lapsed, 'move')} from your last visit.`);
  returnTakenBack(was, getState());
  for (const pending of outbox) transmit(pending);
  keepUnsentWords(getState().table, getState().outbox);
}

function onNews({ changes, entries }: News): void {
  const was = getState();
  const table = apply(was.table, changes);
  setState({ table, ...afterNews(was, { changes, entries }, table) });
  if (entries.some(isSweep)) for (const strand of STRANDS) void readEarlier(strand);
  const pendingInvocations = entries.filter((entry) => entry.kind === 'invocation');
  if (pendingInvocations.length) setState({ pendingInvocations: [...was.pendingInvocations, ...pendingInvocations] });
  returnTakenBack(was, getState());
  keepUnsentWords(table, was.outbox);
  const reveal = table.reveal.get('reveal');
  if (reveal && entries.some(({ kind }) => kind === 'roll')) animateReveal(reveal);
}

let closeCurrent: (() => void) | null = null;

/** Keeps the store in step with one table until the returned function is called. Asking twice connects once. */
export function connect(auth: Handshake): () => void {
  if (closeCurrent && getState().secret === auth.key && getState().id === auth.table) return closeCurrent;
  closeCurrent?.();
  setState({ ...NO_TABLE, id: auth.table, secret: auth.key });
  const own: Socket<ServerEvents, ClientEvents> = openSocket(auth);
  socket = own;
  // Put off, so that it follows whatever was already waiting in the outbox.
  const watching = verifyRolls((type, args, id) => queueMicrotask(() => void send(type, args, [], id)));
  verifier = watching;
  const leaving = new AbortController();
  let retry: number | undefined;

  // Socket.IO gives up by itself when the server has said no, even if it only meant "not now".
  function carryOn(): void {
    if (getState().link === 'live') setState({ link: 'lost' });
    if (!own.active && getState().link !== 'shut') retry = window.setTimeout(() => own.connect(), RETRY_MS);
  }
  // The browser knows of a dead network long before a missed ping does.
  addEventListener('offline', () => own.io.engine?.close(), leaving);

  own.on('view', (view) => onView(view, leaving.signal));
  own.on('news', onNews);
  own.on('company', (company) => setState({ company }));
  own.on('point', (pointing) => {
    for (const listener of pointingListeners) listener(pointing);
  });
  own.on('shut', (trouble) => setState({ link: 'shut', trouble }));
  own.on('disconnect', carryOn);
  own.on('connect_error', ({ message, data }: Error & { data?: Turnaway }) => {
    setState({ trouble: data ? message : 'The server cannot be reached.' });
    // A network that swallows websockets gives no error to fall back on, only a timeout. Polling upgrades if it can.
    if (message === 'timeout') own.io.opts.transports = ['polling', 'websocket'];
    if (data?.final) setState({ link: 'shut' });
    carryOn();
  });

  function close(): void {
    if (closeCurrent === close) closeCurrent = null;
    leaving.abort();
    clearTimeout(retry);
    watching.stop();
    own.off().disconnect();
  }
  closeCurrent = close;
  return close;
}
