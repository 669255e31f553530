import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, HostProblem, messageOf } from '../problem';
import { openSql, type Sql } from './database';
import { checkFormat, prepareDatabase } from './schema';

export function databaseFile(folder: string): string {
  return join(folder, 'voyages.db');
}

function connect(folder: string, holdsFolder: boolean): Sql {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new HostProblem(`Cannot write to the data folder ${folder} (${codeOf(error)}). Choose another with --data.`);
  }
  const file = databaseFile(folder);
  try {
    const sql = { ...openSql(file), holdsFolder };
    sql.script('PRAGMA busy_timeout = 5000');
    const format = checkFormat(sql, file);
    sql.script('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    sql.script('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -32768');
    // Each table's commits dirty the same few pages again and again, so a longer log is far less to copy back.
    sql.script(`PRAGMA wal_autocheckpoint = ${holdsFolder ? 4000 : 0}`);
    prepareDatabase(sql, format);
    return sql;
  } catch (error) {
    throw error instanceof HostProblem ? error : new HostProblem(`Cannot open ${file}: ${messageOf(error)}`);
  }
}

/**
 * For a host's command, which may have a server running beside it. It never checkpoints: that would hold up the server's
 * writes, and this SQLite can lose pages when two processes do it (sqlite.org/wal.html, "the WAL-reset bug").
 */
export function openDatabase(folder: string): Sql {
  return connect(folder, false);
}

/** For the one server of a folder. */
export function holdDatabase(folder: string): Sql {
  const sql = connect(folder, true);
  return {
    ...sql,
    close() {
      // libsql leaves its write-ahead log behind, and a host who then moved only the database would lose what is in it.
      sql.all('PRAGMA wal_checkpoint(TRUNCATE)');
      sql.close();
    },
  };
}
