import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { storageCauseOf } from '@wine-dark-sea/host';
import type { Logger } from 'pino';
import type { Settings } from '../config/settings';
import { openCopy, reading, replaceWith, shutOut, Unreadable } from '../features/restore/files';
import { type Outcomes, type Replaced, readReplaced, restoreTables } from '../features/restore/tables';
import { counted } from '../lib/counted';
import { OperatorError } from '../lib/operator-error';
import { backUp } from '../storage/sqlite/backup';
import type { Sql } from '../storage/sqlite/database';
import { clearWorkFolder, databaseFile, makeFolder, workFolder } from '../storage/sqlite/folder';
import { lockFolder } from '../storage/sqlite/lock';
import { refuseIfMoved } from '../storage/sqlite/moved';

const MAY_BE_BACK = 'Seats, links and words that were removed since the backup may be back';

const OUTCOMES: [keyof Outcomes, string][] = [
  ['deleted', 'Deleted since the backup, and left out'],
  [
    'partly',
    'Partly damaged in the replaced database, or not played on there from this backup. Removed seats and links stay so, but erased words may be back',
  ],
  ['unread', `Unreadable in the replaced database. ${MAY_BE_BACK}`],
  ['unknown', `Not in the replaced database. ${MAY_BE_BACK}`],
  ['damaged', 'Damaged in the backup, and cannot be opened'],
  ['newer', 'Not in the backup, and now only in the replaced database'],
];

/** `replaced` is what could be read of the replaced database, or why nothing could. */
function report(file: string, outcomes: Outcomes, replaced: Replaced | string, aside: string | null): string {
  const { whole, partly, unread, unknown } = outcomes;
  const restored = [whole, partly, unread, unknown].flat().length;
  const blind = typeof replaced === 'string';
  const named = OUTCOMES.filter(([outcome]) => outcomes[outcome].length && !(blind && outcome === 'unknown'));
  return [
    `Restored ${counted(restored, 'table')} from ${file}. Each has been told in its chronicle.`,
    ...(blind ? [`${replaced} So no removal could be kept. ${MAY_BE_BACK}, and so may deleted tables.`] : []),
    ...(whole.length ? [`Every removal made since was kept at ${counted(whole.length, 'table')}.`] : []),
    ...named.map(([outcome, words]) => `${words}: ${outcomes[outcome].join(', ')}`),
    ...(aside
      ? [`The replaced database is now ${aside}. Nothing is erased from it, so delete it once all is well.`]
      : []),
  ].join('\n');
}

async function openBackup(file: string, copy: string): Promise<Sql> {
  try {
    const sql = await openCopy(file, copy);
    const [check] = await reading(async () => sql.all<{ integrity_check: string }>('PRAGMA integrity_check(1)'));
    if (check?.integrity_check !== 'ok') throw new Unreadable('the database is damaged');
    return sql;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new OperatorError(`Cannot restore ${file}: ${error.message}. Nothing has changed.`);
  }
}

async function openReplaced(file: string, copy: string): Promise<Replaced | string> {
  if (!existsSync(file)) return `There was no ${file} to replace.`;
  try {
    const sql = await openCopy(file, copy);
    return await reading(async () => readReplaced(sql, copy));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return `The replaced database could not be read: ${error.message}.`;
  }
}

function checkFiles(file: string, target: string): void {
  const [given, own] = [file, target].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  if (!given?.isFile()) throw new OperatorError(`There is no file ${file}.`);
  if (given.ino === own?.ino && given.dev === own.dev)
    throw new OperatorError(`${file} is the database itself. Name a backup of it.`);
}

/** Puts a backup in the database's place, and returns what to print. All the work is done on copies, and one rename ends it. */
export async function restore(file: string, { data, database, limits }: Settings, log: Logger): Promise<string> {
  if (database) {
    throw new OperatorError(
      `--database-url or WDS_DATABASE_URL names ${database.name}, and this command is for SQLite. Use pg_restore, which keeps no removal made since the dump.`,
    );
  }
  const [target, work] = [databaseFile(data), workFolder(data)];
  checkFiles(file, target);
  makeFolder(data);
  const unlock = lockFolder(data);
  try {
    refuseIfMoved(data);
    clearWorkFolder(data);
    mkdirSync(work, { recursive: true, mode: 0o700 });
    const sql = await openBackup(file, join(work, 'backup.db'));
    // Not held while the database is copied, since closing any file drops this process's locks on it.
    shutOut(target)();
    const replaced = await openReplaced(target, join(work, 'replaced.db'));
    const letIn = shutOut(target);
    const outcomes = await restoreTables(sql, typeof replaced === 'string' ? null : replaced, limits, log);
    const fresh = join(work, 'restored.db');
    backUp(sql, fresh);
    letIn();
    return report(file, outcomes, replaced, replaceWith(fresh, target));
  } catch (error) {
    const trouble = storageCauseOf(error)?.text;
    throw trouble ? new OperatorError(`Cannot restore ${file}: ${trouble}. Nothing has changed.`) : error;
  } finally {
    clearWorkFolder(data);
    unlock();
  }
}
