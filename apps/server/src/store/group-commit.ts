import type { Sql } from './database';

type Job = { write(): () => void; fail(error: unknown): void };

/**
 * Lets the writes of one turn of the event loop share a transaction, and so one wait for the disk.
 * If it fails, each is tried again alone, so that one table's failure does not fail the rest.
 */
export function groupCommits(sql: Sql) {
  let waiting: Job[] = [];

  function commit(jobs: Job[]): void {
    try {
      sql.run('BEGIN IMMEDIATE');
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

  function flush(): void {
    const jobs = waiting;
    waiting = [];
    if (jobs.length) commit(jobs);
  }

  /** Resolves with what `write` returned, once it is on disk. */
  function enqueue<T>(write: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      const job = {
        write() {
          const result = write();
          return () => resolve(result);
        },
        fail,
      };
      if (waiting.push(job) === 1) setImmediate(flush);
    });
  }

  return { enqueue, flush };
}
