import { type Address, addressOf, type Change, type Erasure, type Table } from '../../engine';
import type { TableRecord } from '../../model';

function keptOf(erasures: readonly NonNullable<Erasure['changes']>[], change: Change): Change | null {
  return erasures.reduce<Change | null>((kept, { keep }) => kept && keep(kept), change);
}

function unlessSame<T>(was: T[], now: T[]): T[] {
  return now.length === was.length && now.every((item, at) => item === was[at]) ? was : now;
}

/** Carries out one command's erasures on the rows before it. Whatever loses nothing keeps its identity. */
export class RowEraser {
  /** How many rows are undone. A checkpoint among them is no longer true. */
  readonly undone: number;
  readonly #all;
  #open;
  readonly #taken = new Map<string, Address>();

  constructor(erasures: readonly Erasure[]) {
    this.#all = erasures.flatMap(({ changes }) => changes ?? []);
    this.#open = this.#all;
    this.undone = Math.max(0, ...this.#all.map(({ rows = 0 }) => rows));
  }

  /** Whether the row that has `age` rows after it, or an earlier one, may lose something. */
  reaches(age: number): boolean {
    return this.#open.some(({ rows = Number.POSITIVE_INFINITY }) => age < rows);
  }

  /** Rows are given newest first. */
  row(changes: Change[], age: number): Change[] {
    const open = this.#open.filter(({ rows = Number.POSITIVE_INFINITY }) => age < rows);
    this.#open = open.filter(({ isOldest }) => !isOldest || !changes.some(isOldest));
    const undoing = open.filter(({ rows }) => rows);
    for (const change of changes) {
      const { kind, id } = addressOf(change);
      if (!keptOf(undoing, change)) this.#taken.set(`${kind} ${id}`, { kind, id });
    }
    return unlessSame(
      changes,
      changes.flatMap((change) => keptOf(open, change) ?? []),
    );
  }

  checkpoint(records: TableRecord[]): TableRecord[] {
    const lasting = this.#all.filter(({ rows }) => !rows);
    const kept = records.map((put) => keptOf(lasting, { put }));
    return unlessSame(
      records,
      kept.flatMap((change) => (change && 'put' in change ? change.put : [])),
    );
  }

  /**
   * The erasing command's own changes, and the present state of each record that the undone rows touched. The table is
   * then right after this row however many of those rows were read before they were erased.
   */
  ownChanges(changes: readonly Change[], after: Table): Change[] {
    const taken = new Map(this.#taken);
    for (const { kind, id } of changes.map(addressOf)) taken.delete(`${kind} ${id}`);
    const restated = [...taken.values()].map((address): Change => {
      const put = after[address.kind].get(address.id);
      return put ? { put } : { remove: address };
    });
    return [...changes, ...restated];
  }
}
