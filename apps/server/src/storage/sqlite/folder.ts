import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf, storageCauseOf } from '@wine-dark-sea/host';
import { OperatorError } from '../../lib/operator-error';
import { openSql, type Sql } from './database';
import { lockFolder } from './lock';
import { refuseIfMoved } from './moved';
import { keepFromOthers, makePrivateFile } from './private-files';
import { freeBytes, type Reserve } from './reserve';
import { checkFormat, prepareDatabase } from './schema';
import { emptyLogOnce } from './write-ahead-log';

export function databaseFile(folder: string): string {
  return join(folder, 'voyages.db');
}

export function withSideFiles(file: string): string[] {
  return [file, `${file}-wal`, `${file}-shm`];
}

/** Where a restore keeps its copies. */
export function workFolder(folder: string): string {
  return join(folder, 'restoring');
}

export function clearWorkFolder(folder: string): void {
  try {
    rmSync(workFolder(folder), { recursive: true, force: true });
  } catch {
    // Windows keeps a file that is still open. The next server or restore tries again.
  }
}

export function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new OperatorError(
      `Cannot write to the data folder ${folder} (${codeOf(error)}). Choose another with --data.`,
    );
  }
}

/** SQLite would open such a file for reading, without a word. */
function needWritable(file: string): void {
  try {
    if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new OperatorError(`This user may not write to ${file} (${codeOf(error)}). Check its owner and its mode.`);
  }
}

function explaining<T>(folder: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    // With no room for its side files, SQLite speaks only of an I/O error.
    const full = codeOf(error).startsWith('SQLITE_IOERR') && freeBytes(folder) < 64 * 1024;
    const cause = full ? 'the disk is full' : (storageCauseOf(error)?.text ?? messageOf(error));
    throw new OperatorError(`Cannot open ${databaseFile(folder)}: ${cause}.`);
  }
}

function connect(folder: string, holdsFolder: boolean): Sql {
  const file = databaseFile(folder);
  // SQLite gives the side files the database's mode.
  makePrivateFile(file);
  const sql = { ...openSql(file), holdsFolder };
  sql.script('PRAGMA busy_timeout = 5000');
  const format = checkFormat(sql, file);
  for (const part of withSideFiles(file)) keepFromOthers(part);
  // Without fullfsync, macOS leaves a commit in the drive's cache. Other systems ignore it.
  sql.script('PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  sql.script('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -32768');
  // Each table's commits dirty the same few pages again and again, so a longer log is far less to copy back.
  sql.script(`PRAGMA wal_autocheckpoint = ${holdsFolder ? 4000 : 0}`);
  prepareDatabase(sql, format);
  return sql;
}

/**
 * For a host's command, which may have a server running beside it. It never checkpoints: that would hold up the server's
 * writes, and this SQLite can lose pages when two processes do it (sqlite.org/wal.html, "the WAL-reset bug").
 */
export function openDatabase(folder: string): Sql {
  makeFolder(folder);
  return explaining(folder, () => connect(folder, false));
}

/** For the one server of a folder. */
export function holdDatabase(folder: string, reserve?: Reserve): Sql {
  makeFolder(folder);
  for (const part of withSideFiles(databaseFile(folder))) needWritable(part);
  const unlock = explaining(folder, () => lockFolder(folder));
  try {
    refuseIfMoved(folder);
    clearWorkFolder(folder);
    reserve?.refill();
    const sql = explaining(folder, () => connect(folder, true));
    return {
      ...sql,
      close() {
        // libsql leaves its write-ahead log behind, and a host who then moved only the database would lose what is in it.
        emptyLogOnce(sql);
        sql.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Only a commit shows that one is possible. This one changes nothing. */
export function proveWritable(sql: Sql, folder: string): void {
  explaining(folder, () => sql.script(`PRAGMA user_version = ${checkFormat(sql, databaseFile(folder))}`));
}
