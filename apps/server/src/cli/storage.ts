import { existsSync } from 'node:fs';
import type { Store } from '@wine-dark-sea/host';
import type { Logger } from 'pino';
import type { Storage } from '../app/server';
import type { Settings } from '../config/settings';
import { SYSTEM_ENV } from '../env/system-env';
import { OperatorError } from '../lib/operator-error';
import { databaseFile, holdDatabase, openDatabase, proveWritable } from '../storage/sqlite/folder';
import { refuseIfMoved } from '../storage/sqlite/moved';
import { reserveIn } from '../storage/sqlite/reserve';
import { sqliteStore } from '../storage/sqlite/store';
import { upgradeSqlite } from '../storage/sqlite/upgrade';

/** For a server, which makes its database if there is none. */
export async function openStorage({ data, database, listen }: Settings, log: Logger): Promise<Storage> {
  if (!database) {
    const reserve = reserveIn(data);
    const sql = await upgradeSqlite(holdDatabase(data, reserve));
    const store = sqliteStore(sql, reserve);
    proveWritable(sql, data);
    return { store };
  }
  const { openPostgres, postgresPubSub, postgresStore, postgresTally } = await import('../storage/postgres');
  const origin = SYSTEM_ENV.newId();
  const opened = await openPostgres(database);
  const pubsub = postgresPubSub(listen ?? database, opened, origin, log);
  return { store: postgresStore(opened, origin), pubsub, tally: postgresTally(opened) };
}

export function needVoyages(folder: string): void {
  if (!existsSync(databaseFile(folder)))
    throw new OperatorError(`There are no voyages in ${folder}. Name the server's folder with --data.`);
}

/** For one of the host's commands, which must not make a database out of a mistyped name, or upgrade one only to read it. */
export async function openStore({ data, database }: Settings, purpose: 'read' | 'write'): Promise<Store> {
  if (!database) {
    needVoyages(data);
    if (purpose === 'read') return sqliteStore(openDatabase(data));
    refuseIfMoved(data);
    return sqliteStore(await upgradeSqlite(openDatabase(data)));
  }
  const { openPostgres, postgresStore } = await import('../storage/postgres');
  return postgresStore(await openPostgres(database, false), SYSTEM_ENV.newId());
}
