import type { Sql } from './database';

/** `write` returns what to call once it is on disk. */
type Job = { write(): () => void; fail(error: unknown): void; oneStatement: boolean };

/**
 * Lets the writes of one turn of the event loop share a transaction, and so one wait for the disk.
 * If it fails, each is tried again alone, so that one table's failure does not fail the rest.
 */
export function groupCommits(sql: Sql) {
  let waiting: Job[] = [];
  let thisTurn = 0;
  /** The last turn with a write had only the one, so the next write is not kept waiting for company. */
  let quiet = false;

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

  function flush(): void {
    const jobs = waiting;
    waiting = [];
    quiet = thisTurn === 1;
    thisTurn = 0;
    if (jobs.length) commit(jobs);
  }

  /** Resolves with what `write` returned, once it is on disk. */
  function enqueue<T>(write: () => T, oneStatement = false): Promise<T> {
    return new Promise((resolve, fail) => {
      const job = {
        write() {
          const result = write();
          return () => resolve(result);
        },
        fail,
        oneStatement,
      };
      if (++thisTurn === 1) setImmediate(flush);
      if (thisTurn === 1 && quiet) commit([job]);
      else waiting.push(job);
    });
  }

  return { enqueue, flush };
}
