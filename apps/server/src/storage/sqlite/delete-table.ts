import { FOUNDING, isDiskFull } from '@wine-dark-sea/host';
import type { Sql } from './database';
import type { Reserve } from './reserve';
import { emptyLogOnce } from './write-ahead-log';

type Commit = <T>(write: () => T) => Promise<T>;

/** How many of each are deleted in one step. */
const STEPS = { pictures: 1, archives: 1, entries: 100, rows: 100 };

/**
 * Deletes a table if `condition` holds of it, and says whether it did. Overwriting a table writes all of it to the log, so
 * on a full disk that is done a little at a time, in the room that the reserve gives up.
 */
export async function deleteTable(sql: Sql, commit: Commit, table: string, condition: string, reserve?: Reserve) {
  const whole = () => sql.run('DELETE FROM tables WHERE id = ?', table) > 0;
  /** What a restore needs, to tell a deleted table from one that this database never had. */
  function noted(): boolean {
    if (sql.all(`SELECT 1 FROM tables WHERE id = ? AND ${condition}`, table).length === 0) return false;
    const founded = 'SELECT 1 FROM rows WHERE table_id = ?1 AND command = ?2';
    const note = `INSERT OR IGNORE INTO deleted SELECT id, created FROM tables WHERE id = ?1 AND EXISTS (${founded})`;
    sql.run(note, table, FOUNDING);
    return true;
  }
  function step<T>(write: () => T): Promise<T> {
    emptyLogOnce(sql);
    return commit(write);
  }

  try {
    return await commit(() => noted() && whole());
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  }
  try {
    reserve?.spend();
    // Without these it cannot be opened, and counts as unfounded.
    const shut = await step(() => {
      if (!noted()) return false;
      sql.run('DELETE FROM checkpoints WHERE table_id = ?', table);
      sql.run('DELETE FROM rows WHERE table_id = ? AND command = ?', table, FOUNDING);
      return true;
    });
    if (!shut) return false;
    try {
      for (const [part, count] of Object.entries(STEPS)) {
        const some = `DELETE FROM ${part} WHERE rowid IN (SELECT rowid FROM ${part} WHERE table_id = ? LIMIT ${count})`;
        while (await step(() => sql.run(some, table)));
      }
      await step(whole);
    } catch {
      // It is gone for its players, and what is left is cleared away with the files that were never opened.
    }
    return true;
  } finally {
    emptyLogOnce(sql);
    reserve?.refill();
  }
}
