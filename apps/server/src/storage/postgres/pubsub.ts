import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import { bundle, type Listener, type Notice, type PubSub } from '../../cluster/notices';
import type { DatabaseAddress } from '../../lib/database-address';
import { OperatorError } from '../../lib/operator-error';
import { configFor, plainError } from './connection';

const CHANNEL = 'wine_dark_sea';
const RELINK_MS = 250;
const PATIENCE_MS = 5000;

/** PostgreSQL takes a payload of under 8,000 bytes. */
const PAYLOAD_BYTES = 7500;

/** SQL that tells of the table `id` when its transaction commits, so that a process cannot die between the two. */
export function announcing(type: 'row' | 'erased', origin: string): string {
  const notices = `json_build_array(json_build_object('type', '${type}', 'table', id))`;
  return `pg_notify('${CHANNEL}', json_build_object('from', ${origin}::text, 'notices', ${notices})::text)::text`;
}

function payloadsOf(from: string, notices: Notice[]): string[] {
  const runs: Notice[][] = [];
  let room = 0;
  for (const notice of notices) {
    const size = Buffer.byteLength(JSON.stringify(notice)) + 1;
    if (size > room) {
      runs.push([]);
      room = PAYLOAD_BYTES;
    }
    runs.at(-1)?.push(notice);
    room -= size;
  }
  // Numbered, because a transaction delivers equal payloads only once.
  return runs.map((run, part) => JSON.stringify({ from, part, notices: run }));
}

function readBundle(payload = '') {
  try {
    return bundle.parse(JSON.parse(payload));
  } catch {
    return null;
  }
}

/** LISTEN and NOTIFY, on one connection that is made again whenever it breaks. */
export function postgresPubSub(address: DatabaseAddress, origin: string, log: Logger): PubSub {
  let line: { client: pg.Client; drop(error: unknown): void } | null = null;
  let outbox: Notice[] = [];
  let sending: Promise<void> | null = null;
  let closed = false;

  async function link(listener: Listener): Promise<void> {
    const client = new pg.Client({ ...configFor(address), query_timeout: PATIENCE_MS });
    function drop(error: unknown): void {
      if (line?.client !== client) return;
      line = null;
      outbox = [];
      void client.end();
      log.warn({ cause: plainError(error).message }, 'database lost');
      void relink(listener);
    }
    client.on('error', drop).on('notification', ({ payload }) => {
      const heard = readBundle(payload);
      if (heard && heard.from !== origin) for (const notice of heard.notices) listener.onNotice(heard.from, notice);
    });
    try {
      await client.connect();
      // Nothing that is sent here needs to outlive a crash.
      await client.query(`SET synchronous_commit = off; LISTEN ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw plainError(error);
    }
    if (closed) return client.end();
    line = { client, drop };
    listener.onLinked();
  }

  async function relink(listener: Listener): Promise<void> {
    while (!closed && !line) {
      await sleep(RELINK_MS, null, { ref: false });
      if (!closed) await link(listener).catch(() => {});
    }
    if (line) log.info('database found');
  }

  async function flush(): Promise<void> {
    while (outbox.length) {
      await new Promise(setImmediate);
      const payloads = payloadsOf(origin, outbox.splice(0));
      const notify = `SELECT pg_notify('${CHANNEL}', payload) FROM unnest($1::text[]) AS payload`;
      await line?.client.query(notify, [payloads]).catch(line.drop);
    }
    sending = null;
  }

  return {
    origin,
    isLinked: () => line !== null,
    open: (listener) =>
      link(listener).catch(({ message }) => {
        throw new OperatorError(`Cannot listen to ${address.name}: ${message}`);
      }),
    send(notice) {
      if (!line) return;
      outbox.push(notice);
      sending ??= flush();
    },
    async close() {
      closed = true;
      await sending;
      const last = line;
      line = null;
      await last?.client.end();
    },
  };
}
