import { type Moment, NO_PAST, type Past, type Want } from '@wine-dark-sea/rules/table/past';
import { apply, tableOf } from '@wine-dark-sea/rules/table/table';
import type { Store } from '../store/store';

/** Reads back from the row `seq`, one checkpoint's worth at a time. Nothing is kept for undo but the rows themselves. */
export async function recall(store: Store, id: string, seq: number, want: Want): Promise<Past> {
  if ('entry' in want) return { ...NO_PAST, entry: await store.entry(id, want.entry) };
  const moments: Moment[] = [];
  for (let last = seq; last > 0; ) {
    const start = (await store.checkpoint(id, last - 1)) ?? { seq: 0, records: [] };
    let table = tableOf(start.records);
    const run = (await store.rowsAfter(id, start.seq, last)).map(({ changes, entries }) => {
      const moment = { before: table, entries };
      table = apply(table, changes);
      return moment;
    });
    for (const moment of run.reverse()) {
      moments.push(moment);
      if (want.until(moment)) return { ...NO_PAST, moments };
    }
    last = start.seq;
  }
  return { ...NO_PAST, moments };
}
