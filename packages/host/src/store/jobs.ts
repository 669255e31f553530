/** Ringing a table's next reminder, deadline or return. A table has one at most, whose id is `alarm`. */
type AlarmJob = { type: 'alarm' };

/** Telling people of one row. It is dropped once none of its `clocks` is running. */
export type AlertJob = {
  type: 'alert';
  about: 'move' | 'reminder' | 'sleep';
  clocks: string[];
  /** After a failure: how often it has been tried, and the destinations that it has yet to reach. */
  retry?: { tries: number; left: string[] };
};

export type Job = AlarmJob | AlertJob;
export type Scheduled = { due: number; job: Job };
export type StoredJob = Scheduled & { table: string; id: string };

/** By the job's id. Null cancels it. */
export type JobChanges = ReadonlyMap<string, Scheduled | null>;

/** The work that rows have left for later, which any server may do. */
type JobQueue = {
  /** The earliest first. */
  dueJobs(now: number, limit: number, type: Job['type']): Promise<StoredJob[]>;
  /**
   * Replaces a job, or with null removes it, unless it is no longer due when `job` says. Says whether it did. Putting a job
   * off is how a server takes it, so one whose server dies comes round again.
   */
  moveJob(job: StoredJob, to: Scheduled | null): Promise<boolean>;
};

/** The name of a table's value that lets it be archived. Opening the table removes it. */
export const IDLE = 'idle';

/** `archived` is the last row that is in an archive. `summary` is what to list it by, since it cannot then be read. */
export type IdleMark = { since: number; lastMove: number; archived: number; summary: string };

/** What a server keeps besides its tables. */
export type ServerState = JobQueue & {
  /** Compresses a table's history, for as long as it has an `IdleMark`. Says whether there was any to compress. */
  archive(table: string): Promise<boolean>;
  /** The server's own value of this name. If there is none, `first` becomes it. */
  setting(name: string, first: string): Promise<string>;
};
