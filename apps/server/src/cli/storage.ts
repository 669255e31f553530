import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import { SYSTEM_ENV } from '../chance';
import { HostProblem } from '../problem';
import type { Storage } from '../server';
import { databaseFile, holdDatabase, openDatabase, proveWritable } from '../store/folder';
import { refuseIfMoved } from '../store/moved';
import { reserveIn } from '../store/reserve';
import { sqliteStore } from '../store/sqlite';
import type { Store } from '../store/store';
import { upgradeSqlite } from '../store/upgrading';
import type { Settings } from './settings';

/** For a server, which makes its database if there is none. */
export async function openStorage({ data, database }: Settings, log: Logger): Promise<Storage> {
  if (!database) {
    const reserve = reserveIn(data);
    const sql = await upgradeSqlite(holdDatabase(data, reserve));
    const store = sqliteStore(sql, reserve);
    proveWritable(sql, data);
    return { store };
  }
  const { openPostgres, postgresRelay, postgresStore } = await import('../postgres');
  const origin = SYSTEM_ENV.newId();
  return { store: postgresStore(await openPostgres(database), origin), relay: postgresRelay(database, origin, log) };
}

export function needVoyages(folder: string): void {
  if (!existsSync(databaseFile(folder)))
    throw new HostProblem(`There are no voyages in ${folder}. Name the server's folder with --data.`);
}

/** For one of the host's commands, which must not make a database out of a mistyped name, or upgrade one only to read it. */
export async function openStore({ data, database }: Settings, purpose: 'read' | 'write'): Promise<Store> {
  if (!database) {
    needVoyages(data);
    if (purpose === 'read') return sqliteStore(openDatabase(data));
    refuseIfMoved(data);
    return sqliteStore(await upgradeSqlite(openDatabase(data)));
  }
  const { openPostgres, postgresStore } = await import('../postgres');
  return postgresStore(await openPostgres(database, false), SYSTEM_ENV.newId());
}
