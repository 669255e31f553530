import { chmodSync, constants, copyFileSync, linkSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, isDiskFull, messageOf, storageCauseOf } from '@wine-dark-sea/host';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import { OperatorError } from '../../lib/operator-error';
import { openSql, type Sql } from '../../storage/sqlite/database';
import { withSideFiles } from '../../storage/sqlite/folder';
import { giveToFolderOwner, keepFromOthers, syncFile, syncFolder } from '../../storage/sqlite/private-files';
import { formatOf } from '../../storage/sqlite/schema';
import { upgradeSqlite } from '../../storage/sqlite/upgrade';

/** Why a database cannot be read, in words that follow a colon. */
export class Unreadable extends Error {}

/** The suffixes of a database's files that hold anything. After a crash its latest moves are in the log. */
function partsOf(file: string): string[] {
  return ['', '-wal'].filter((suffix) => statSync(file + suffix, { throwIfNoEntry: false })?.size);
}

/** Opens a copy, in the current format. The original is never opened, so nothing can change it. */
export async function openCopy(file: string, copy: string): Promise<Sql> {
  for (const suffix of partsOf(file)) {
    copyFileSync(file + suffix, copy + suffix, constants.COPYFILE_FICLONE);
    chmodSync(copy + suffix, 0o600);
  }
  return reading(async () => {
    const sql = openSql(copy);
    const format = formatOf(sql);
    const ours = "SELECT 1 FROM sqlite_master WHERE name IN ('tables', 'rows', 'entries', 'checkpoints', 'pictures')";
    if (format > FORMAT) throw new Unreadable(`it has format ${format}, and this version reads up to ${FORMAT}`);
    if (format < 1 || sql.all(ours).length < 5) throw new Unreadable('it holds no voyages');
    // It is thrown away after a crash, so nothing need wait for the disk.
    sql.script('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON');
    return upgradeSqlite(sql);
  });
}

/** Any failure but a full disk is the database's own. */
export async function reading<T>(read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Unreadable || isDiskFull(error) || (error instanceof Error && isDiskFull(error.cause)))
      throw error;
    throw new Unreadable(
      codeOf(error) === 'SQLITE_NOTADB'
        ? 'it is not a database'
        : (storageCauseOf(error)?.text ?? messageOf(error).replace(/\.$/, '')),
    );
  }
}

/**
 * Keeps out whatever does not take the folder's lock: a format-1 server, and the host's other commands. Returns what lets
 * them in again, which also folds the log into the database. It prepares no statement, or libsql would not really close.
 */
export function shutOut(file: string): () => void {
  // SQLite deletes the log of an empty database.
  if (!partsOf(file).includes('')) return () => {};
  const sql = openSql(file);
  try {
    sql.script('PRAGMA busy_timeout = 1000; PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT');
  } catch (error) {
    if (codeOf(error).startsWith('SQLITE_BUSY')) {
      sql.close();
      throw new OperatorError(`A server, or another program, has ${file} open. Stop that first.`);
    }
    // It is damaged, so nothing is serving it.
  }
  return () => sql.close();
}

/** Puts `fresh` in the database's place in one step, once the database has a second name. Returns that, if it held anything. */
export function replaceWith(fresh: string, file: string): string | null {
  const aside = file.replace(/\.db$/, `-replaced-${new Date().toISOString().replace(/[-:.]/g, '')}.db`);
  const parts = partsOf(file);
  for (const suffix of parts) {
    try {
      linkSync(file + suffix, aside + suffix);
    } catch {
      // Not every file system has hard links.
      copyFileSync(file + suffix, aside + suffix);
      syncFile(aside + suffix);
    }
    keepFromOthers(aside + suffix);
  }
  giveToFolderOwner(fresh);
  syncFolder(dirname(file));
  // The old log must never be read as the new database's.
  for (const side of withSideFiles(file).slice(1)) rmSync(side, { force: true });
  renameSync(fresh, file);
  syncFolder(dirname(file));
  return parts.length ? aside : null;
}
