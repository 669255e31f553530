import type { Handshake } from '@wine-dark-sea/protocol/socket';
import { msg, refuse } from '@wine-dark-sea/rules/core';
import { wrap } from 'comlink';
import type { LocalCalls, LocalEvent } from '../offline/host.worker';
import { say } from '../platform/language';
import { home } from '../platform/routes';
import { newSecret } from '../platform/secrets';
import type { Transport, TransportListener } from './transport';

/** Starts the worker that hosts this browser's own voyages. `ready` rejects if its script cannot be had. */
function start() {
  const worker = new Worker(new URL('../offline/host.worker.ts', import.meta.url), { type: 'module' });
  const ready = new Promise((resolve, reject) => {
    worker.addEventListener('message', resolve, { once: true });
    worker.addEventListener('error', reject, { once: true });
  });
  return { worker, ready, calls: wrap<LocalCalls>(worker) };
}

const GONE = msg(
  'voyage-no-longer',
  'This voyage is no longer on this device. It has been deleted, or moved to the server, and is then on the front page.',
);

const LOCAL_FAILURE = msg(
  'browser-own-voyages',
  'This browser’s own voyages cannot be opened just now. Check the connection, and load the page again.',
);

let running: ReturnType<typeof start> | null = null;

async function localHost() {
  running ??= start();
  const started = running;
  await started.ready.catch((error) => {
    running = null;
    throw error;
  });
  return started;
}

let stocking: Promise<void> | undefined;

/** The host, once it has its islands. */
async function stockedHost() {
  const host = await localHost();
  stocking ??= host.calls.stock(new URL('api/packs/', home()).href);
  await stocking.catch((error) => {
    stocking = undefined;
    throw error;
  });
  return host;
}

/** Answers as the server would, for a table that is in this browser. */
export async function localRequest(method: string, path: string, key: string, body?: BodyInit): Promise<Response> {
  const request = { method, path, key, body: await new Response(body).blob() };
  const answer = await (method === 'POST' ? stockedHost() : localHost())
    .then(async ({ calls }) => calls.request(request))
    .catch(() => ({ ok: false, ...refuse(LOCAL_FAILURE) }));
  if (answer instanceof Blob) return new Response(answer);
  return new Response(JSON.stringify(answer), { status: answer.ok ? 200 : 409 });
}

/** The transport to that worker. */
export function localTransport(auth: Handshake, listener: TransportListener): Transport {
  const [id, closing] = [newSecret(), new AbortController()];
  // The worker sends each event with its own kind of argument.
  const hear = ({ data }: MessageEvent<LocalEvent>) =>
    data.client === id &&
    (data.event === 'shut' ? listener.shut(say(GONE)) : listener[data.event](data.argument as never));
  const connected = stockedHost().then(async (host) => {
    host.worker.addEventListener('message', hear, closing);
    await host.calls.connect(id, auth);
    return host;
  });
  connected.catch(() => listener.shut(say(LOCAL_FAILURE)));

  return {
    command: (message, answer) => void connected.then(async ({ calls }) => calls.command(id, message)).then(answer),
    point: (spot, answer) => void connected.then(async ({ calls }) => calls.point(id, spot)).then(answer),
    page: (message) => connected.then(async ({ calls }) => calls.page(id, message)),
    read: (entry) => void connected.then(async ({ calls }) => calls.read(id, entry)),
    writing() {},
    close() {
      closing.abort();
      connected.then(({ calls }) => calls.close(id)).catch(() => {});
    },
  };
}
