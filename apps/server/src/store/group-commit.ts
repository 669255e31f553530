import { batches } from '../batches';
import type { Sql } from './database';

/** `write` returns what to call once it is on disk. */
type Job = { write(): () => void; fail(error: unknown): void; oneStatement: boolean };

/**
 * Lets the writes of one turn of the event loop share a transaction, and so one wait for the disk.
 * If it fails, each is tried again alone, so that one table's failure does not fail the rest.
 */
export function groupCommits(sql: Sql) {
  const { add, flush } = batches(commit);

  function commit(jobs: Job[]): void {
    // A lone statement is a transaction by itself.
    const wrapped = jobs.length > 1 || !jobs[0]?.oneStatement;
    try {
      if (wrapped) sql.run('BEGIN IMMEDIATE');
    } catch (error) {
      for (const job of jobs) job.fail(error);
      return;
    }
    try {
      const answers = jobs.map((job) => job.write());
      if (wrapped) sql.run('COMMIT');
      for (const answer of answers) answer();
    } catch (error) {
      if (sql.inTransaction()) sql.script('ROLLBACK');
      if (jobs.length > 1) for (const job of jobs) commit([job]);
      else jobs[0]?.fail(error);
    }
  }

  /** Resolves with what `write` returned, once it is on disk. */
  function enqueue<T>(write: () => T, oneStatement = false): Promise<T> {
    return new Promise((resolve, fail) => {
      add({
        write() {
          const result = write();
          return () => resolve(result);
        },
        fail,
        oneStatement,
      });
    });
  }

  return { enqueue, flush };
}
