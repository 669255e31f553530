import { isDiskFull } from '@wine-dark-sea/host';
import type { Sql } from './database';
import { scrubPages } from './scrub';

const RETRY_MS = 1000;

function scrub(sql: Sql): void {
  try {
    sql.begin();
    scrubPages(sql);
    sql.script('COMMIT');
  } catch (error) {
    if (sql.inTransaction()) sql.script('ROLLBACK');
    // Only emptying the log can make room.
    if (!isDiskFull(error)) throw error;
  }
}

/** Copies the log into the database and cuts it back. A reader, such as a backup, prevents that, and is not waited for. */
export function emptyLogOnce(sql: Sql): boolean {
  if (!sql.holdsFolder) return false;
  const [patience] = sql.all<{ timeout: number }>('PRAGMA busy_timeout');
  sql.script('PRAGMA busy_timeout = 0');
  try {
    scrub(sql);
    return sql.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')[0]?.busy === 0;
  } catch {
    // The disk is full, or failing. The log still holds everything, and the next commit will say so.
    return false;
  } finally {
    sql.script(`PRAGMA busy_timeout = ${patience?.timeout ?? 0}`);
  }
}

/** `secure_delete` overwrites erased words in the database, but the log keeps the pages that held them until it is cut back. */
export function logEmptier(sql: Sql) {
  let retry: NodeJS.Timeout | undefined;

  function emptyLog(): void {
    clearTimeout(retry);
    if (sql.holdsFolder && !emptyLogOnce(sql)) retry = setTimeout(emptyLog, RETRY_MS).unref();
  }

  return { emptyLog, stop: () => clearTimeout(retry) };
}
