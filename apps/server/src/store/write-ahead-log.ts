import type { Sql } from './database';
import { scrubPages } from './scrubbing';

const RETRY_MS = 1000;

/**
 * `secure_delete` overwrites erased words in the database, but the write-ahead log keeps the pages that held them until
 * it is cut back. A reader, such as a backup, prevents that. Waiting for one would hold up play, so it is tried again later.
 */
export function logEmptier(sql: Sql) {
  let retry: NodeJS.Timeout | undefined;

  function emptied(): boolean {
    const [patience] = sql.all<{ timeout: number }>('PRAGMA busy_timeout');
    sql.script('PRAGMA busy_timeout = 0');
    try {
      sql.begin();
      scrubPages(sql);
      sql.script('COMMIT');
      return sql.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')[0]?.busy === 0;
    } catch {
      // The disk is full, or failing. The next commit will say so.
      if (sql.inTransaction()) sql.script('ROLLBACK');
      return false;
    } finally {
      sql.script(`PRAGMA busy_timeout = ${patience?.timeout ?? 0}`);
    }
  }

  function emptyLog(): void {
    clearTimeout(retry);
    if (sql.holdsFolder && !emptied()) retry = setTimeout(emptyLog, RETRY_MS).unref();
  }

  return { emptyLog, stop: () => clearTimeout(retry) };
}
