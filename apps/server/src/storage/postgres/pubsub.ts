import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type PeerPresence, StoreUnavailable } from '@wine-dark-sea/host';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Listener, Notice, PubSub } from '../../cluster/notices';
import type { DatabaseAddress } from '../../lib/database-address';
import { OperatorError } from '../../lib/operator-error';
import { channelOf, EVERYONE, notificationsOf, readEnvelope } from './channels';
import { configFor, type Database, plainError } from './connection';

const RELINK_MS = 250;
const PATIENCE_MS = 5000;

// Nothing that is written here needs to outlive a crash. A report outlives its connection only until another is made.
const LINK = `
  SET synchronous_commit = off;
  SET default_transaction_isolation = 'read committed';
  DELETE FROM presence WHERE pid = pg_backend_pid() OR pid NOT IN (SELECT pid FROM pg_stat_activity)`;

const SEND = `
  WITH reports AS (SELECT * FROM unnest($2::text[], $3::text[]) AS reports (id, presence)),
  removed AS (DELETE FROM presence USING reports WHERE table_id = id AND origin = $1 AND reports.presence IS NULL),
  put AS (
    INSERT INTO presence SELECT id, $1, pg_backend_pid(), presence FROM reports WHERE presence IS NOT NULL
    ON CONFLICT (table_id, origin) DO UPDATE SET pid = excluded.pid, presence = excluded.presence
  )
  SELECT pg_notify(channel, payload) FROM unnest($4::text[], $5::text[]) AS notices (channel, payload)`;

const noop = () => {};
const listening = (channel: string) => `LISTEN ${pg.escapeIdentifier(channel)};`;

/** `turns` ends when all that has been asked on it is done. */
type Line = { client: pg.Client; drop(error: unknown): void; turns: Promise<unknown> };

/** LISTEN and NOTIFY, on one connection that is made again whenever it breaks. `database` has the ordinary ones. */
export function postgresPubSub(address: DatabaseAddress, database: Database, origin: string, log: Logger): PubSub {
  const channels = new Set([EVERYONE]);
  const outbox = { notices: [] as Notice[], reports: new Map<string, PeerPresence | null>() };
  let line: Line | null = null;
  let sending: Promise<void> | null = null;
  let [closed, received] = [false, 0];

  async function ask<Shape>(text: string, ...values: unknown[]): Promise<Shape[]> {
    const on = line;
    if (!on) throw new StoreUnavailable('The link to the other servers is down.');
    const result = on.turns.then(() => on.client.query(text, values));
    on.turns = result.catch(on.drop);
    return result.then(
      ({ rows }) => rows,
      (error) => Promise.reject(new StoreUnavailable(plainError(error).message)),
    );
  }

  /** For what the next link makes up for, if it is lost. */
  const tell = (text: string, ...values: unknown[]) => ask(text, ...values).then(noop, noop);

  /** A pooler in transaction mode takes a LISTEN without complaint, and then passes nothing on. */
  async function proveHearing(client: pg.Client): Promise<void> {
    const heard = once(client, 'notification', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(noop);
    await database.query(`NOTIFY ${EVERYONE}`);
    if (!(await heard))
      throw new Error(
        'notices do not arrive. If --database-url is a pooler, give --listen-url the address of the same database itself.',
      );
  }

  async function link(listener: Listener, first = false): Promise<void> {
    const client = new pg.Client({ ...configFor(address), query_timeout: PATIENCE_MS });
    function drop(error: unknown): void {
      if (line?.client !== client) return;
      line = null;
      void client.end();
      log.warn({ cause: plainError(error).message }, 'database lost');
      void relink(listener);
    }
    client.on('error', drop);
    try {
      await client.connect();
      await client.query(listening(EVERYONE));
      if (first) await proveHearing(client);
      await client.query(LINK);
    } catch (error) {
      void client.end();
      throw plainError(error);
    }
    if (closed) return client.end();
    client.on('notification', ({ payload }) => {
      const heard = readEnvelope(payload);
      received++;
      if (heard && heard.from !== origin) listener.onNotice(heard.from, heard.notice);
    });
    line = { client, drop, turns: Promise.resolve() };
    void tell([...channels].map(listening).join(''));
    void tell('DELETE FROM presence WHERE origin = $1', origin);
    listener.onLinked();
  }

  async function relink(listener: Listener): Promise<void> {
    while (!closed && !line) {
      await sleep(RELINK_MS, null, { ref: false });
      if (!closed) await link(listener).catch(noop);
    }
    if (line) log.info('database found');
  }

  async function flush(): Promise<void> {
    while (outbox.notices.length) {
      await new Promise(setImmediate);
      const reports = [...outbox.reports];
      outbox.reports.clear();
      await tell(
        SEND,
        origin,
        reports.map(([table]) => table),
        reports.map(([, presence]) => presence && JSON.stringify(presence)),
        ...notificationsOf(origin, outbox.notices.splice(0)),
      );
    }
    sending = null;
  }

  function send(notice: Notice): void {
    outbox.notices.push(notice);
    sending ??= flush();
  }

  return {
    origin,
    isLinked: () => line !== null,
    received: () => received,
    open: (listener) =>
      link(listener, true).catch(({ message }) => {
        throw new OperatorError(`Cannot listen to ${address.name}: ${message}`);
      }),
    watch(table) {
      channels.add(channelOf(table));
      void tell(listening(channelOf(table)));
    },
    unwatch(table) {
      channels.delete(channelOf(table));
      void tell(`UN${listening(channelOf(table))}`);
    },
    send,
    report(table, presence) {
      if (!outbox.reports.has(table)) send({ type: 'presence', table });
      outbox.reports.set(table, presence);
    },
    async reports(tables) {
      const text =
        'SELECT table_id AS "table", origin, presence FROM presence WHERE table_id = ANY ($1) AND origin <> $2';
      const found = await ask<{ table: string; origin: string; presence: string }>(text, tables, origin);
      return found.map((report) => ({ ...report, presence: JSON.parse(report.presence) }));
    },
    async close() {
      closed = true;
      await sending;
      await tell('DELETE FROM presence WHERE origin = $1', origin);
      const last = line;
      line = null;
      await last?.client.end();
    },
  };
}
