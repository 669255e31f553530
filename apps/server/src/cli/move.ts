import { type Job, messageOf, StoreUnavailable } from '@wine-dark-sea/host';
import type { Settings } from '../config/settings';
import { counted } from '../lib/counted';
import { OperatorError } from '../lib/operator-error';
import { archives, guardedBy } from '../storage/sql/archives';
import { outsideRows } from '../storage/sql/outside-rows';
import { openDatabase } from '../storage/sqlite/folder';
import { lockFolder } from '../storage/sqlite/lock';
import { markMoved } from '../storage/sqlite/moved';
import { sqliteQuery, sqliteStore } from '../storage/sqlite/store';
import { upgradeSqlite } from '../storage/sqlite/upgrade';
import { needVoyages } from './storage';

/** Copies every table from SQLite to PostgreSQL, and returns what to print. */
export async function move({ data, database }: Settings): Promise<string> {
  if (!database) throw new OperatorError('Name the PostgreSQL database to move to with --database-url.');
  needVoyages(data);
  const unlock = lockFolder(data);
  const { moveTable, openPostgres } = await import('../storage/postgres');
  const sql = openDatabase(data);
  // First, so that a mistyped address upgrades nothing.
  const target = await openPostgres(database);
  const source = sqliteStore(await upgradeSqlite(sql));
  // Before any table is in two places, so that a kill leaves no folder that would serve them.
  const unmark = markMoved(data, database.name);
  const counts = { moved: 0, present: 0, deleted: 0 };
  const faults: string[] = [];
  let cutOff = false;
  try {
    // One snapshot, so that a table's rows and pictures agree whatever another command does meanwhile.
    sql.script('BEGIN');
    const every = (type: Job['type']) => source.dueJobs(Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, type);
    const jobs = [...(await every('alarm')), ...(await every('alert'))];
    // Browsers have subscribed to alerts under this server's key. A database that has a key of its own keeps it.
    for (const { name, value } of sql.all<{ name: string; value: string }>('SELECT name, value FROM settings'))
      await outsideRows(target.query, target.query).setting(name, value);
    const { wake } = archives(sqliteQuery(sql), guardedBy(sqliteQuery(sql)));
    for (const { id } of await source.tables()) {
      // A table is woken only to be read, so that the old folder does not grow.
      sql.script('SAVEPOINT asleep');
      try {
        await wake(id);
        const own = jobs.filter(({ table }) => table === id);
        counts[await moveTable(source, target, id, own)]++;
      } catch (error) {
        faults.push(`Table ${id} was not moved: ${messageOf(error)}`);
        if (!(error instanceof StoreUnavailable)) continue;
        cutOff = true;
        faults.push('The move has stopped. Run it again to go on.');
        break;
      } finally {
        sql.script('ROLLBACK TO asleep; RELEASE asleep');
      }
    }
    sql.script('COMMIT');
    if (await source.changedElsewhere?.())
      faults.push(`Something has written to ${data} meanwhile. Run this again to carry that too.`);
  } finally {
    sql.close();
    await target.close();
  }
  // A table whose answer was lost may have arrived all the same.
  const untouched = !cutOff && counts.moved + counts.present + counts.deleted === 0;
  if (untouched) unmark();
  unlock();

  const report = [
    `Moved ${counted(counts.moved, 'table')} to ${database.name}.`,
    ...(counts.present ? [`Already there: ${counts.present}.`] : []),
    ...(counts.deleted ? [`Moved before, and deleted since: ${counts.deleted}.`] : []),
    ...(untouched ? [] : [`${data} keeps the old copies, and no server will start on it.`]),
    ...faults,
  ].join('\n');
  if (faults.length) throw new OperatorError(report);
  return report;
}
