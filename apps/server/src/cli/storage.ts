import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import { SYSTEM_ENV } from '../chance';
import { HostProblem } from '../problem';
import type { Storage } from '../server';
import { databaseFile, holdDatabase, openDatabase } from '../store/folder';
import { sqliteStore } from '../store/sqlite';
import type { Store } from '../store/store';
import { upgradeSqlite } from '../store/upgrading';
import type { Settings } from './settings';

/** For a server, which makes its database if there is none. */
export async function openStorage({ data, database }: Settings, log: Logger): Promise<Storage> {
  if (!database) return { store: sqliteStore(await upgradeSqlite(holdDatabase(data))) };
  const { openPostgres, postgresRelay, postgresStore } = await import('../postgres');
  const origin = SYSTEM_ENV.newId();
  return { store: postgresStore(await openPostgres(database), origin), relay: postgresRelay(database, origin, log) };
}

export function needVoyages(folder: string): void {
  if (!existsSync(databaseFile(folder)))
    throw new HostProblem(`There are no voyages in ${folder}. Name the server's folder with --data.`);
}

/** For one of the host's commands, which must not make a database out of a mistyped name. */
export async function openStore({ data, database }: Settings): Promise<Store> {
  if (!database) {
    needVoyages(data);
    return sqliteStore(await upgradeSqlite(openDatabase(data)));
  }
  const { openPostgres, postgresStore } = await import('../postgres');
  return postgresStore(await openPostgres(database, false), SYSTEM_ENV.newId());
}
