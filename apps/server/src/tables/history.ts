import { setImmediate as otherTablesTurn } from 'node:timers/promises';
import { type Moment, NO_PAST, type Past, type Want } from '@wine-dark-sea/rules/engine/history';
import { apply, type Table, tableOf } from '@wine-dark-sea/rules/engine/table';
import type { Store } from '../storage/store/store';

const AT_A_TIME = 200;

/** The table as it stood after the row `seq`. */
async function tableAt(store: Store, id: string, seq: number): Promise<Table> {
  const start = (await store.checkpoint(id, seq)) ?? { seq: 0, records: [] };
  let table = tableOf(start.records);
  for (let at = start.seq; at < seq; at += AT_A_TIME) {
    const rows = await store.changesAfter(id, at, Math.min(seq, at + AT_A_TIME));
    table = apply(
      table,
      rows.reverse().flatMap(({ changes }) => changes),
    );
    await otherTablesTurn();
  }
  return table;
}

/** Reads back from the row `seq`, a run at a time. Nothing is kept for undo but the rows themselves. */
export async function recall(store: Store, id: string, seq: number, want: Want): Promise<Past> {
  if ('entry' in want) return { ...NO_PAST, entry: await store.entry(id, want.entry) };
  const moments: Moment[] = [];
  for (let last = seq; last > 0; ) {
    // Most wants end within a few rows, and the rows before a file's opening are large, so the runs start short.
    const start = Math.max(0, last - Math.min(AT_A_TIME, 1 + 4 * moments.length));
    let table = await tableAt(store, id, start);
    const run = (await store.rowsAfter(id, start, last)).map(({ changes, entries }) => {
      const moment = { before: table, entries };
      table = apply(table, changes);
      return moment;
    });
    for (const moment of run.reverse()) {
      moments.push(moment);
      if (want.until(moment)) return { ...NO_PAST, moments };
    }
    last = start;
  }
  return { ...NO_PAST, moments };
}
