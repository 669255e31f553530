import type { Answer, Refused } from '@wine-dark-sea/protocol/socket';
import {
  apply,
  type Decision,
  type History,
  type HistoryQuery,
  type News,
  NO_HISTORY,
  type Refusal,
  recordsOf,
  refuse,
  type Table,
  tableOf,
  toPatches,
} from '@wine-dark-sea/rules/core';
import { erasesEntries } from '@wine-dark-sea/rules/features';
import { yieldToEventLoop } from '../lib/next-turn';
import { notStored, OUTAGE } from '../lib/reasons';
import { storageCauseOf } from '../store/errors';
import type { Logger } from '../store/log-error';
import { logError } from '../store/log-error';
import type { Checkpoint, LogPosition, Pictures, Store } from '../store/store';
import { checkpointAfter } from './checkpoints';
import { erase } from './erase';
import { readHistory } from './history';
import { jobsAfter } from './jobs';

const ROWS_AT_A_TIME = 200;

export type LedgerTools = { store: Store; log: Logger; now(): number };

/** Thrown out of `decide`, which is pure, and so can simply be run again once `solved` has resolved. */
export class Unsolved extends Error {
  constructor(readonly solved: Promise<unknown>) {
    super('Those pools are still being solved.');
  }
}

/** One write, planned afresh against whatever the table has become. */
export type Write = {
  id: string;
  /** Is the sender's credential still good? Asked first, so that a resend gets no answer that a stranger would not. */
  admit(table: Table): Refusal | null;
  check(table: Table): Refusal | null;
  /** For a write that reads what is stored, once `check` has passed. */
  history?: { query(table: Table): HistoryQuery | null; check(table: Table, history: History): Refusal | null };
  /** Asked last, and only of a write that is otherwise good. */
  checkStore?(): Promise<Refusal | null>;
  decide(table: Table, history: History): Decision;
  /** The bytes of the pictures whose records it puts. */
  pictures?: Pictures;
};

/** Whatever removes a picture's record takes its bytes too. */
function picturesOf(write: Write, { changes }: News): Pictures | undefined {
  let { pictures } = write;
  for (const change of changes) {
    if ('remove' in change && change.remove.kind === 'picture')
      pictures = new Map(pictures).set(change.remove.id, null);
  }
  return pictures;
}

export function refused(refusal: Refusal): Refused {
  return { ok: false, ...refusal };
}

/** A table's rows, and the state that they add up to. That state changes only by rows that are already stored. */
export class Ledger {
  table: Table;
  /** How much the table has stored. */
  bytes: number;
  /** How many rows have erased words of the chronicle, since the table was opened here. */
  redactions = 0;
  /** Hears of every row, this process's or another's, in order. */
  onRow: (before: Table, news: News) => void = () => {};

  #seq: number;
  /** The last that this process read or wrote. */
  #checkpoint: LogPosition;
  #turns: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    checkpoint: Checkpoint,
    private readonly tools: LedgerTools,
  ) {
    this.table = tableOf(checkpoint.records);
    this.bytes = checkpoint.bytes;
    this.#seq = checkpoint.seq;
    this.#checkpoint = { seq: checkpoint.seq, bytes: checkpoint.bytes };
  }

  /** The latest row's number. */
  get seq(): number {
    return this.#seq;
  }

  static async open(id: string, tools: LedgerTools): Promise<Ledger | null> {
    const checkpoint = await tools.store.checkpoint(id);
    if (!checkpoint) return null;
    const ledger = new Ledger(id, checkpoint, tools);
    await ledger.#catchUp();
    // A table that is still being filled from a file has no links yet.
    return ledger.table.links.size ? ledger : null;
  }

  /** Runs `job` on an up-to-date table, with no write before it unfinished and none after it begun. */
  read<T>(job: (table: Table) => T | Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      return job(this.table);
    });
  }

  /** Reads back from the latest row. It is for a job that `read` has given its turn. */
  readHistory(query: HistoryQuery): Promise<History> {
    return readHistory(this.tools.store, this.id, this.#seq, query);
  }

  write(write: Write): Promise<Answer> {
    return this.#inTurn(() => this.#write(write));
  }

  /** Deletes the table, unless `confirm` throws. Whatever was waiting its turn then finds that no key is good. */
  erase(confirm: (table: Table) => void): Promise<void> {
    return this.read(async (table) => {
      confirm(table);
      await this.tools.store.erase(this.id);
      const links = { kind: 'links', id: 'links', player: null, spectator: null } as const;
      this.table = { ...apply(table, [{ put: links }]), key: new Map() };
    });
  }

  /** Resolves when all that was asked so far is done. */
  settled(): Promise<unknown> {
    return this.#turns;
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#turns.then(job);
    this.#turns = result.catch(() => {});
    return result;
  }

  async #write(write: Write): Promise<Answer> {
    const { store, now } = this.tools;
    for (;;) {
      const stranger = write.admit(this.table);
      let refusal = stranger ?? write.check(this.table);
      const query = refusal ? null : write.history?.query(this.table);
      const history = query ? await this.readHistory(query) : NO_HISTORY;
      if (query) refusal = write.history?.check(this.table, history) ?? null;
      if (!refusal && write.checkStore) refusal = await write.checkStore();
      if (refusal) {
        // Another process may have written what would make this command good.
        if (await this.#catchUp()) continue;
        // A command that has had its effect will often fail `check` the second time.
        return !stranger && (await store.hasCommand(this.id, write.id)) ? this.#accepted() : refused(refusal);
      }

      let outcome: Decision;
      try {
        outcome = write.decide(this.table, history);
      } catch (error) {
        if (!(error instanceof Unsolved)) throw error;
        await error.solved;
        continue;
      }
      const erased = outcome.erasures && (await erase(store, this.id, this.#seq, this.table, outcome));
      const news = { changes: erased?.changes ?? toPatches(this.table, outcome.changes), entries: outcome.entries };
      const table = apply(this.table, news.changes);
      const after = { seq: this.#seq, bytes: this.bytes - (erased?.freed ?? 0) };
      const records = erased?.dropsCheckpoint ? recordsOf(table) : checkpointAfter(after, this.#checkpoint, table);
      const pictures = picturesOf(write, news);
      let stored: Awaited<ReturnType<Store['append']>>;
      try {
        const at = now();
        const jobs = jobsAfter(this.table, table, after.seq + 1, at);
        const redaction = erased?.redaction;
        const row = { table: this.id, after, command: write.id, at, records, pictures, redaction, jobs, ...news };
        stored = await store.append(row);
      } catch (error) {
        return this.#afterFailure(write, error);
      }
      if (stored !== 'taken') {
        if (records) this.#checkpoint = stored;
        this.#advance(stored, news, table);
        return { ok: true };
      }
      // A resend that passes `check` again is stopped here, by its id, and what it decided is thrown away unseen.
      if (await store.hasCommand(this.id, write.id)) return this.#accepted();
      if (!(await this.#catchUp())) throw new Error('The store calls a row taken, yet holds nothing new.');
    }
  }

  /** The news of a command goes out before its answer, even if another process stored it. */
  async #accepted(): Promise<Answer> {
    await this.#catchUp();
    return { ok: true };
  }

  /** A commit can fail after its row is safely down, so the store is asked what became of it. */
  async #afterFailure(write: Write, error: unknown): Promise<Answer> {
    const { store, log } = this.tools;
    logError(log, error, 'commit failed', this.id);
    try {
      await this.#catchUp();
      if (await store.hasCommand(this.id, write.id)) return { ok: true };
    } catch {
      return { ok: false, ...refuse(OUTAGE), resend: true };
    }
    return { ok: false, ...refuse(notStored(storageCauseOf(error))) };
  }

  async #catchUp(): Promise<boolean> {
    const from = this.#seq;
    for (; ; await yieldToEventLoop()) {
      const rows = await this.tools.store.rowsAfter(this.id, this.#seq, this.#seq + ROWS_AT_A_TIME);
      for (const row of rows) this.#advance(row, row, apply(this.table, row.changes));
      if (rows.length < ROWS_AT_A_TIME) return this.#seq > from;
    }
  }

  #advance({ seq, bytes }: LogPosition, news: News, after: Table): void {
    const before = this.table;
    this.table = after;
    this.bytes = bytes;
    this.#seq = seq;
    if (erasesEntries(news)) this.redactions++;
    try {
      this.onRow(before, news);
    } catch (error) {
      // The row is stored, so its sender must not be told that it failed.
      this.tools.log.error({ err: error, table: this.id }, 'news was not sent');
    }
  }
}
