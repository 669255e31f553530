import { all, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';

/** A rewording starts as a copy of a block's words, so it goes when they do. A cut holds no words, and stays. */
export function dropRewordings(tx: Transaction, erased: readonly string[]): void {
  const gone = new Set(erased);
  for (const revision of all(tx.table, 'revision'))
    if (revision.text && revision.about.some((id) => gone.has(id))) tx.remove(revision);
}

/** For whatever a command has just mended, withdrawn, replaced or removed. */
export function followErasures(tx: Transaction, before: Table): void {
  if (tx.table.revision.size === 0) return;
  const entries = tx.entries.flatMap((entry) =>
    entry.kind === 'mending' ? entry.entry : entry.kind === 'invocation' ? entry.death : [],
  );
  const records = (['thread', 'picture', 'character'] as const).flatMap((kind) =>
    [...before[kind].keys()].filter((id) => !tx.table[kind].has(id)),
  );
  dropRewordings(tx, [...entries, ...records]);
}
