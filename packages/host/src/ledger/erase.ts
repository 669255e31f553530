import { apply, type Decision, type Entry, type Erasure, type Table, toPatches } from '@wine-dark-sea/rules/core';
import { erasedOf, RowEraser } from '@wine-dark-sea/rules/features';
import { yieldToEventLoop } from '../lib/next-turn';
import type { Redaction, Store } from '../store/store';

const AT_A_TIME = 100;

function sizeOf(stored: unknown): number {
  return stored === null ? 0 : new TextEncoder().encode(JSON.stringify(stored)).length;
}

/** Oldest first. */
async function concerned(store: Store, table: string, erasure: NonNullable<Erasure['entries']>): Promise<Entry[]> {
  const found: Entry[] = [];
  for (let before: string | null = null; ; await yieldToEventLoop()) {
    const page: Entry[] = await store.entries(table, erasure.strand, before, AT_A_TIME);
    for (const entry of page) {
      if (erasure.concerns(entry)) found.push(entry);
      if (erasure.isOldest?.(entry)) return found.reverse();
    }
    before = page[AT_A_TIME - 1]?.id ?? null;
    if (before === null) return found.reverse();
  }
}

/**
 * Works out what a command erases from the rows up to `head`, and the changes of its own row. Nothing is written here:
 * the redaction goes into the same transaction as that row, which is stored only if `head` is still the last.
 */
export async function erase(store: Store, id: string, head: number, before: Table, outcome: Decision) {
  const { erasures = [] } = outcome;
  const table = apply(before, outcome.changes);
  const redaction: Redaction = { changes: new Map(), checkpoints: new Map(), entries: [] };
  let freed = 0;

  for (const erasure of erasures) {
    const earlier = erasure.entries ? await concerned(store, id, erasure.entries) : [];
    const was = new Map(earlier.map((entry) => [entry.id, entry]));
    for (const entry of erasedOf(erasure, earlier, outcome.entries, table)) {
      redaction.entries.push(entry);
      freed += sizeOf(was.get(entry.id)) - sizeOf(entry);
    }
  }

  const eraser = new RowEraser(erasures);
  let oldest = head + 1 - eraser.undone;
  for (let upTo = head; upTo > 0 && eraser.reaches(head - upTo); upTo -= AT_A_TIME) {
    if (upTo < head) await yieldToEventLoop();
    for (const { seq, changes } of await store.changesAfter(id, upTo - AT_A_TIME, upTo)) {
      const kept = eraser.row(changes, head - seq);
      if (kept === changes) continue;
      redaction.changes.set(seq, kept);
      freed += sizeOf(changes) - sizeOf(kept);
      oldest = Math.min(oldest, seq);
    }
  }

  for (let upTo = head; upTo >= oldest; await yieldToEventLoop()) {
    const checkpoint = await store.checkpoint(id, upTo);
    if (!checkpoint || checkpoint.seq < oldest) break;
    const kept = head - checkpoint.seq < eraser.undone ? null : eraser.checkpoint(checkpoint.records);
    if (kept !== checkpoint.records) {
      redaction.checkpoints.set(checkpoint.seq, kept);
      freed += sizeOf(checkpoint.records) - sizeOf(kept);
    }
    upTo = checkpoint.seq - 1;
  }

  const dropsCheckpoint = [...redaction.checkpoints.values()].includes(null);
  // An edit needs the earlier version, which an undo erases. Any other row keeps its usual shape, or that would betray a private erasure.
  const changes = eraser.undone ? eraser.ownChanges(outcome.changes, table) : toPatches(before, outcome.changes);
  return { redaction, freed, dropsCheckpoint, changes };
}
