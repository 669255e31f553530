import { batches } from './batches';
import type { Sql } from './database';

/** `write` returns what to call once it is on disk. */
type Job = { write(): () => void; fail(error: unknown): void };

/**
 * Lets the writes of one turn of the event loop share a transaction, and so one wait for the disk.
 * If it fails, each is tried again alone, so that one table's failure does not fail the rest.
 */
export function groupCommits(sql: Sql) {
  const { add, flush } = batches(commit);

  function commit(jobs: Job[]): void {
    try {
      sql.begin();
    } catch (error) {
      for (const job of jobs) job.fail(error);
      return;
    }
    try {
      const answers = jobs.map((job) => job.write());
      sql.run('COMMIT');
      for (const answer of answers) answer();
    } catch (error) {
      if (sql.inTransaction()) sql.script('ROLLBACK');
      if (jobs.length > 1) for (const job of jobs) commit([job]);
      else jobs[0]?.fail(error);
    }
  }

  /** Resolves with what `write` returned, once it is on disk. */
  function enqueue<T>(write: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      add({
        write() {
          const result = write();
          return () => resolve(result);
        },
        fail,
      });
    });
  }

  return { enqueue, flush };
}
