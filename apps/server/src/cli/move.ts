import { pathToFileURL } from 'node:url';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import { counted } from '@wine-dark-sea/rules/table/wording';
import { HostProblem, messageOf } from '../problem';
import { openSql, type Sql } from '../store/database';
import { databaseFile, openDatabase } from '../store/folder';
import { sqliteStore } from '../store/sqlite';
import { Unreachable } from '../store/store';
import { upgradeSqlite } from '../store/upgrading';
import type { Settings } from './settings';
import { needVoyages } from './storage';

/** Not as a server opens it, which may write to it. */
function openToRead(file: string): Sql {
  let format: number | undefined;
  try {
    const sql = openSql(`${pathToFileURL(file)}?mode=ro`);
    format = sql.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version;
    if (format === FORMAT) return sql;
  } catch (error) {
    throw new HostProblem(`Cannot open ${file}: ${messageOf(error)}`);
  }
  throw new HostProblem(
    format ? `${file} has format ${format}, and this version moves ${FORMAT}.` : `${file} holds no voyages.`,
  );
}

/** Copies every table from SQLite to PostgreSQL, and returns what to print. */
export async function move({ data, database }: Settings): Promise<string> {
  if (!database) throw new HostProblem('Name the PostgreSQL database to move to with --database-url.');
  needVoyages(data);
  await upgradeSqlite(openDatabase(data));
  const sql = openToRead(databaseFile(data));
  const source = sqliteStore(sql);
  const { moveTable, openPostgres } = await import('../postgres');
  const target = await openPostgres(database);
  const counts = { moved: 0, present: 0, deleted: 0 };
  const faults: string[] = [];
  try {
    // One snapshot, so that a table's rows and pictures agree even if its server has been left running.
    sql.script('BEGIN');
    for (const { id } of await source.tables()) {
      try {
        counts[await moveTable(source, target, id)]++;
      } catch (error) {
        faults.push(`Table ${id} was not moved: ${messageOf(error)}`);
        if (!(error instanceof Unreachable)) continue;
        faults.push('The move has stopped. Run it again to go on.');
        break;
      }
    }
    sql.script('COMMIT');
    if (await source.changedElsewhere?.())
      faults.push(`A server is still writing to ${data}. Stop it, and run this again to carry its latest moves.`);
  } finally {
    sql.close();
    await target.close();
  }

  const report = [
    `Moved ${counted(counts.moved, 'table')} to ${database.name}.`,
    ...(counts.present ? [`Already there: ${counts.present}.`] : []),
    ...(counts.deleted ? [`Moved before, and deleted since: ${counts.deleted}.`] : []),
    `${databaseFile(data)} is unchanged.`,
    ...(faults.length ? faults : ['Put its folder aside, so that no server is started on the old copies by mistake.']),
  ].join('\n');
  if (faults.length) throw new HostProblem(report);
  return report;
}
