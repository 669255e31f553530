import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServerState, SharedStore, Store } from '@wine-dark-sea/host';
import type { Env } from '@wine-dark-sea/rules/core';
import { pino } from 'pino';
import { type Running, type Storage, startServer } from '../../../apps/server/src/app/server';
import { openStorage } from '../../../apps/server/src/cli/storage';
import type { Notice, PubSub } from '../../../apps/server/src/cluster/notices';
import { readSettings } from '../../../apps/server/src/config/settings';
import { SYSTEM_ENV } from '../../../apps/server/src/env/system-env';
import type { Sql } from '../../../apps/server/src/storage/sqlite/database';
import { holdDatabase, openDatabase } from '../../../apps/server/src/storage/sqlite/folder';
import { sqliteStore } from '../../../apps/server/src/storage/sqlite/store';
import { upgradeSqlite } from '../../../apps/server/src/storage/sqlite/upgrade';
import { loadedDice } from './dice';

export type HostOptions = {
  flags?: string[];
  env?: Env;
  pages?: string;
  absentAfterMs?: number;
  /** The address of a PostgreSQL database, to use in place of the data folder. */
  database?: string;
  beatMs?: number;
  alertTimeoutMs?: number;
  wrapShared?(store: SharedStore & ServerState): SharedStore & ServerState;
  wrapRelay?(pubsub: PubSub): PubSub;
  /** Stands between the server and its store, to watch it or to break it. */
  wrap?(store: Store & ServerState, sql: Sql): Store & ServerState;
  /** Fills the data folder before the server first starts. */
  seed?(folder: string): void;
};

export type Host = Awaited<ReturnType<typeof hostGame>>;

/** A real server on loopback, with a data folder of its own. */
export async function hostGame(options: HostOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wine-dark-sea-'));
  options.seed?.(folder);
  const dice = loadedDice(options.env ?? SYSTEM_ENV);
  const logs: string[] = [];
  /** The notices that have come from other servers. */
  const heard: Notice[] = [];
  let port = 0;
  let running: Running | null = null;

  function wrapped(storage: Storage): Storage {
    if (!storage.pubsub) return storage;
    const pubsub = options.wrapRelay?.(storage.pubsub) ?? storage.pubsub;
    const open: PubSub['open'] = ({ onLinked, onNotice }) =>
      pubsub.open({
        onLinked,
        onNotice(from, notice) {
          heard.push(notice);
          onNotice(from, notice);
        },
      });
    return { ...storage, store: options.wrapShared?.(storage.store) ?? storage.store, pubsub: { ...pubsub, open } };
  }

  async function start(changes: HostOptions = {}) {
    const {
      database,
      beatMs,
      alertTimeoutMs = 10_000,
      flags = [],
      pages = null,
      absentAfterMs = 60_000,
      wrap = (store: Store & ServerState) => store,
    } = { ...options, ...changes };
    const settings = readSettings(['--port', String(port), '--data', folder, ...flags], { WDS_DATABASE_URL: database });
    if (typeof settings === 'string') throw new Error(`--${settings} starts no server.`);
    const sql = database ? null : await upgradeSqlite(holdDatabase(folder));
    const log = pino({ level: 'trace' }, { write: (line) => logs.push(line) });
    running = await startServer(settings, {
      ...(sql ? { store: wrap(sqliteStore(sql), sql) } : wrapped(await openStorage(settings, log))),
      beatMs,
      alertTimeoutMs,
      env: dice.env,
      log,
      pages,
      absentAfterMs,
    });
    port = running.port;
  }

  async function stop() {
    const stopping = running;
    running = null;
    await stopping?.close();
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}/`,
    port,
    folder,
    logs,
    heard,
    metricsPort: () => running?.metricsPort,
    dice: dice.next,
    /** Reads the database from outside the server. */
    query<Shape>(text: string): Shape[] {
      const sql = openDatabase(folder);
      try {
        return sql.all<Shape>(text);
      } finally {
        sql.close();
      }
    },
    start,
    stop,
    async restart() {
      await stop();
      await start();
    },
    async close() {
      await stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
