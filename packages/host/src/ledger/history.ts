import {
  apply,
  type History,
  type HistoryQuery,
  type HistoryStep,
  NO_HISTORY,
  type Table,
  tableOf,
} from '@wine-dark-sea/rules/core';
import { yieldToEventLoop } from '../lib/next-turn';
import type { Store } from '../store/store';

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
    await yieldToEventLoop();
  }
  return table;
}

/** Reads back from the row `seq`, a run at a time. Nothing is kept for undo but the rows themselves. */
export async function readHistory(store: Store, id: string, seq: number, query: HistoryQuery): Promise<History> {
  if ('entry' in query) return { ...NO_HISTORY, entry: await store.entry(id, query.entry) };
  const steps: HistoryStep[] = [];
  for (let last = seq; last > 0; ) {
    // Most wants end within a few rows, and the rows before a file's opening are large, so the runs start short.
    const start = Math.max(0, last - Math.min(AT_A_TIME, 1 + 4 * steps.length));
    let table = await tableAt(store, id, start);
    const run = (await store.rowsAfter(id, start, last)).map(({ changes, entries }) => {
      const step = { before: table, entries };
      table = apply(table, changes);
      return step;
    });
    for (const step of run.reverse()) {
      steps.push(step);
      if (query.until(step)) return { ...NO_HISTORY, steps };
    }
    last = start;
  }
  return { ...NO_HISTORY, steps };
}
