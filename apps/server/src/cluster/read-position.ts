import type { SharedStore, Store } from '@wine-dark-sea/host';

/**
 * Follows how far this process has read each open table, and ends its chronicle there. Another process may have written
 * further, and a view or a saved file must not hold the entries of a row whose changes it lacks.
 */
export class ReadPositions {
  readonly store: Store;
  readonly #seqs = new Map<string, number>();

  constructor(shared: SharedStore) {
    const seqs = this.#seqs;
    const advance = (table: string, from: number, to = from) => seqs.get(table) === from && seqs.set(table, to);
    this.store = {
      ...shared,
      async checkpoint(table, upTo) {
        const found = await shared.checkpoint(table, upTo);
        if (found && upTo === undefined) seqs.set(table, found.seq);
        return found;
      },
      async rowsAfter(table, seq, upTo) {
        const rows = await shared.rowsAfter(table, seq, upTo);
        advance(table, seq, rows.at(-1)?.seq);
        return rows;
      },
      async append(row) {
        const stored = await shared.append(row);
        if (stored !== 'taken') advance(row.table, row.after.seq, stored.seq);
        return stored;
      },
      entries: (table, strand, before, limit) => shared.entries(table, strand, before, limit, seqs.get(table)),
    };
  }

  /** The last row that has been read of each open table, as of now. */
  snapshot(): Map<string, number> {
    return new Map(this.#seqs);
  }

  forget(table: string): void {
    this.#seqs.delete(table);
  }
}
