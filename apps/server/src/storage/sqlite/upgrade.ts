import { messageOf, storageCauseOf } from '@wine-dark-sea/host';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import { OperatorError } from '../../lib/operator-error';
import { migrateTables } from '../sql/migrate';
import type { Sql } from './database';
import { formatOf, SINCE_FORMAT_1 } from './schema';
import { sqliteQuery } from './store';

/** It exists from the migration's commit until the file has been rebuilt, so that a kill between the two skips nothing. */
const VACUUM_DUE = 'vacuum_due';

/** One transaction, so a kill leaves the old format whole. */
async function migrate(sql: Sql): Promise<void> {
  try {
    // Any other connection prevents this lock, and so does a server of the older version, which takes no other.
    sql.script('PRAGMA locking_mode = EXCLUSIVE');
    sql.begin();
  } catch {
    throw new OperatorError(
      'The database needs upgrading, and another program has it open. Stop the older server first.',
    );
  }
  try {
    await migrateTables(sqliteQuery(sql), formatOf(sql));
    sql.script(`${SINCE_FORMAT_1} INSERT INTO deleted VALUES ('', ${Date.now()})`);
    sql.script(`CREATE TABLE ${VACUUM_DUE} (unused); PRAGMA user_version = ${FORMAT}; COMMIT`);
  } catch (error) {
    if (sql.inTransaction()) sql.script('ROLLBACK');
    throw new OperatorError(
      `The database could not be upgraded, and is as it was: ${storageCauseOf(error)?.text ?? messageOf(error)}`,
      { cause: error },
    );
  }
}

/** Brings a SQLite database of an older format to this one, and leaves none of the words that it erases in the file. */
export async function upgradeSqlite(sql: Sql): Promise<Sql> {
  const older = formatOf(sql) < FORMAT;
  if (older) await migrate(sql);
  if ((older || sql.holdsFolder) && sql.all('SELECT 1 FROM sqlite_master WHERE name = ?', VACUUM_DUE).length) {
    sql.script(`VACUUM; DROP TABLE ${VACUUM_DUE}`);
    sql.all('PRAGMA wal_checkpoint(TRUNCATE)');
  }
  // The lock goes with the next read.
  if (older) sql.script('PRAGMA locking_mode = NORMAL; SELECT 1 FROM sqlite_master');
  return sql;
}
