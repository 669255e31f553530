import type { ClientEvents, Handshake, ServerEvents, Turnaway } from '@wine-dark-sea/protocol/socket';
import { Manager, type Socket } from 'socket.io-client';
import { BUILD, loadLatest } from '../platform/app';
import { say, t } from '../platform/language';
import { home } from '../platform/routes';
import { sessionStore } from '../platform/storage';
import { quietReturnAt } from './quiet-return';
import type { Transport, TransportListener } from './transport';

const RETRY_MS = 1500;
const SPARE_MS = 5000;

let spare: Manager | null = null;

function newManager(): Manager {
  return new Manager(location.origin, {
    autoConnect: false,
    path: `${home().pathname}socket.io`,
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: 6000,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3000,
  });
}

/** Opens a connection for a table that is about to be asked for, to save its round trips. Unused, it soon closes. */
export function openSocketAhead(): void {
  if (spare) return;
  const manager = newManager().open();
  spare = manager;
  setTimeout(() => {
    if (spare !== manager) return;
    spare = null;
    // A connection closes with its last socket.
    manager.socket('/').disconnect();
  }, SPARE_MS);
}

const PARTING_MS = 1000;

/** True if the server has other pages than these. Only one reload is tried for a build, in case a cache is stale. */
function isOutdated(build: string): boolean {
  if (BUILD === build || sessionStore.read('reloaded-for') === build) return false;
  sessionStore.write('reloaded-for', build);
  return true;
}

/** The transport over Socket.IO. */
export function socketTransport(auth: Handshake, listener: TransportListener): Transport {
  const manager = spare ?? newManager();
  spare = null;
  const socket: Socket<ServerEvents, ClientEvents> = manager.socket('/', {
    auth: (give) => give({ ...auth, ...quietReturnAt(auth.table) }),
  });
  const closing = new AbortController();
  let retry: number | undefined;
  let isShut = false;

  function shut(reason: string): void {
    isShut = true;
    listener.shut(reason);
  }
  // Socket.IO gives up by itself when the server has said no, even if it only meant "not now".
  function carryOn(): void {
    listener.lost();
    if (!socket.active && !isShut) retry = window.setTimeout(() => socket.connect(), RETRY_MS);
  }
  // The browser knows of a dead network long before a missed ping does.
  addEventListener('offline', () => socket.io.engine?.close(), closing);

  // A phone drops its sockets behind another app, and should not wait out a retry when it comes back.
  document.addEventListener(
    'visibilitychange',
    () => {
      if (!document.hidden && socket.active && socket.disconnected) socket.disconnect().connect();
    },
    closing,
  );

  socket.on('view', (view) => (isOutdated(view.build) ? void loadLatest() : listener.view(view)));
  socket
    .on('news', listener.news)
    .on('company', listener.company)
    .on('crowd', listener.crowd)
    .on('point', listener.point)
    .on('writing', listener.writing);
  socket.on('shut', (_, refusal) => shut(say(refusal))).on('disconnect', carryOn);
  socket.on('connect_error', ({ message, data }: Error & { data?: Turnaway }) => {
    // A network that swallows websockets gives no error to fall back on, only a timeout. Polling upgrades if it can.
    if (message === 'timeout') socket.io.opts.transports = ['polling', 'websocket'];
    if (data?.final) shut(say(data));
    else listener.trouble(data ? say(data) : t('The server cannot be reached.'));
    carryOn();
  });
  socket.connect();

  let placeKept: Promise<unknown> = Promise.resolve();
  return {
    command: (message, answer) => void socket.emit('command', message, answer),
    point: (spot, answer) => void socket.emit('point', { spot }, answer),
    writing: () => void socket.emit('writing', {}, () => {}),
    read(entry) {
      placeKept = socket
        .timeout(PARTING_MS)
        .emitWithAck('read', { entry })
        .catch(() => {});
    },
    react: (message) => socket.emitWithAck('react', message),
    vote: (message) => socket.emitWithAck('vote', message),
    page: (message) => socket.emitWithAck('page', message),
    close() {
      closing.abort();
      clearTimeout(retry);
      socket.off();
      // The server drops a message that arrives together with the disconnection.
      void placeKept.then(() => socket.disconnect());
    },
  };
}
