import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { SharedStore, Store } from '@wine-dark-sea/host';
import { codeOf, messageOf, RoomRegistry, type ServerState } from '@wine-dark-sea/host';
import { librariesOf } from '@wine-dark-sea/rules/core';
import { Server } from 'socket.io';
import { Cluster } from '../cluster/cluster';
import type { PubSub } from '../cluster/notices';
import type { Context } from '../config/context';
import type { Settings } from '../config/settings';
import { unsignedId } from '../env/system-env';
import { Alerts } from '../features/alerts/alerts';
import { discardAbandoned } from '../features/files/open';
import { pollJobs } from '../features/jobs/poller';
import { packsIn } from '../features/packs/read';
import { readiness } from '../features/upkeep/readiness';
import { isShort, type Space, spaceOf } from '../features/upkeep/space';
import { keepUp } from '../features/upkeep/upkeep';
import { MB } from '../lib/limits';
import { OperatorError } from '../lib/operator-error';
import { ratesFor, type Tally } from '../lib/rates';
import { makeApp } from '../transport/http/app';
import { pagesFrom } from '../transport/http/pages';
import { isOwnOrigin, prefixOf, stripPrefix } from '../transport/http/proxy';
import { type Io, sendingBy, serveSockets } from '../transport/sockets/sockets';
import type { Metrics } from './metrics';

const ABSENT_AFTER_MS = 60_000;
const ALERT_TIMEOUT_MS = 10_000;
const SHUTDOWN_GRACE_MS = 3000;
/** An idle connection outlasts a proxy's two minutes, so the proxy closes first. A large file has an hour to arrive. */
const TIMEOUTS = { keepAliveTimeout: 130_000, requestTimeout: 3_600_000 };

/** What only code can choose. No flag or variable reaches these, so a host cannot script the dice. */
export type Parts = Storage &
  Pick<Context, 'env' | 'log'> & {
    pages: string | null;
    absentAfterMs?: number;
    beatMs?: number;
    alertTimeoutMs?: number;
  };

/** A store of this server's own, or one that it shares, with the means of talking to the others. */
export type Storage =
  | { store: Store & ServerState; pubsub?: undefined; tally?: undefined }
  | { store: SharedStore & ServerState; pubsub: PubSub; tally: Tally };

export type Running = {
  port: number;
  metricsPort: number | null;
  setPublicUrl(url: string): void;
  close(): Promise<void>;
};

/** `flag` is how the two flags that chose this address begin. */
async function listen(http: HttpServer, { port, host }: Pick<Settings, 'port' | 'host'>, flag = '--'): Promise<number> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Choose another with ${flag}port.`,
      EACCES: `Port ${port} needs more rights than this user has. Choose another with ${flag}port.`,
      EADDRNOTAVAIL: `${host} is not an address of this computer. Choose another with ${flag}host.`,
    };
    throw new OperatorError(causes[codeOf(error)] ?? `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
  const address = http.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Stops listening, and lets every write finish and every answer leave, though not for ever. */
async function drain(http: HttpServer, io: Io, rooms: RoomRegistry): Promise<void> {
  const closed = new Promise((done) => http.close(done));
  await rooms.close();
  // The last answers are sent in this turn. Closing a transport, unlike closing the server, first sends what is queued.
  await new Promise(setImmediate);
  for (const socket of io.sockets.sockets.values()) socket.conn.close();

  const sweeping = setInterval(() => http.closeIdleConnections(), 10);
  await Promise.race([closed, once(AbortSignal.timeout(SHUTDOWN_GRACE_MS), 'abort')]);
  clearInterval(sweeping);
  io.engine.close();
  http.closeAllConnections();
  rooms.retireAll();
}

function metricsServer(
  metrics: Metrics,
  io: Io,
  rooms: RoomRegistry,
  cluster: Cluster | null,
  space: () => Promise<Space>,
  trouble: () => Promise<unknown>,
): HttpServer {
  metrics.gauge('wds_connections', 'Players and spectators connected to this process.', () => io.sockets.sockets.size);
  metrics.gauge('wds_open_tables', 'Tables in this process’s memory.', () => rooms.size);
  metrics.gauge('wds_storage_bytes', 'What the database holds.', async () => (await space()).used);
  metrics.gauge('wds_space_short', 'Whether the database is near its limit, or its disk near full.', async () =>
    Number(isShort(await space())),
  );
  if (cluster) {
    metrics.gauge('wds_peers', 'Other servers that share the database.', () => cluster.peers);
    metrics.counter('wds_notices_total', 'Notices from the database.', () => cluster.received);
    metrics.gauge('wds_database_up', 'Whether this process can hear the database, and write to it.', async () =>
      Number(cluster.isLinked && !(await trouble())),
    );
  }
  return metrics.server();
}

export async function startServer(settings: Settings, parts: Parts): Promise<Running> {
  const { limits, publicUrl, trustProxy, alertOrigins, password } = settings;
  const pages = pagesFrom(parts.pages, prefixOf(publicUrl));
  const packs = await packsIn(settings.packs);
  const shutdown = new AbortController();
  const cluster = parts.pubsub ? new Cluster(parts.store, parts.pubsub, parts.beatMs) : null;
  const metrics = settings.metrics && new (await import('./metrics')).Metrics();
  const store = cluster?.store ?? parts.store;
  const io: Io = new Server({
    serveClient: false,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    // Past this Socket.IO hangs up without a word, so it is set well above the limit that gets an answer.
    maxHttpBufferSize: Math.max(MB, 4 * 1024 * limits.messageKb),
    // Not `cors`, which does not guard websockets.
    allowRequest: (request, decide) => decide('That page is not this server’s.', isOwnOrigin(request, settings)),
  });
  const context: Context = {
    send: sendingBy(io),
    unsignedId,
    absentAfterMs: ABSENT_AFTER_MS,
    alertTimeoutMs: ALERT_TIMEOUT_MS,
    ...parts,
    env: settings.packs ? { ...parts.env, library: librariesOf(packs) } : parts.env,
    state: parts.store,
    alertOrigins,
    password,
    store: metrics?.watch(store) ?? store,
    cluster,
    limits,
    publicUrl,
    trustProxy,
    rates: ratesFor(limits, parts.tally, cluster?.tellUsage.bind(cluster)),
    build: pages.build,
    closing: shutdown.signal,
  };
  const rooms = new RoomRegistry(context);
  const alerts = new Alerts(context);
  const space = () => spaceOf(parts.store, settings);
  const trouble = readiness(parts.store, space);
  const app = makeApp(rooms, alerts, context, pages, packs, trouble);
  const http = createServer(TIMEOUTS, app);
  io.attach(http);
  stripPrefix(http, publicUrl);
  serveSockets(io, rooms, context);

  await discardAbandoned(store, parts.env.now());
  await cluster?.join({ ...rooms.events(), onUsed: ({ rate, key, uses }) => context.rates[rate].add(key, uses) });
  const scraped = metrics && metricsServer(metrics, io, rooms, cluster, space, trouble);
  const metricsPort = scraped && settings.metrics && (await listen(scraped, settings.metrics, '--metrics-'));
  const port = await listen(http, settings);
  parts.log.info({ port }, 'listening');
  const stopJobs = pollJobs(rooms, alerts, context);
  const stopUpkeep = keepUp(rooms, context, space);
  return {
    port,
    metricsPort,
    setPublicUrl(url) {
      context.publicUrl = url;
    },
    async close() {
      shutdown.abort();
      await Promise.all([stopJobs(), stopUpkeep()]);
      await drain(http, io, rooms);
      scraped?.close().closeAllConnections();
      await cluster?.leave();
      await parts.store.close();
      parts.log.info('stopped');
    },
  };
}
