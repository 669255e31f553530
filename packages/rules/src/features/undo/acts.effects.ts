import type { Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { kindsOf, strandOf } from '../../model';
import { canBeStruck, contestOf } from '../../state';
import { dropOrphanedPictures } from '../pictures/gallery.effects';

export const STORY_KINDS = kindsOf('story');

/** Something is hidden that play will show. Nothing is taken back from here, and no rewind lands here. */
export function insideRoll(table: Table): boolean {
  return contestOf(table)?.veiled || [...table.conflict.values()].some(({ stage }) => stage === 'placing');
}

function madeSince(before: Table, table: Table): { made?: string[] } {
  const made = (['island', 'character'] as const).flatMap((kind) =>
    table[kind] === before[kind] ? [] : [...table[kind].keys()].filter((id) => !before[kind].has(id)),
  );
  return made.length ? { made } : {};
}

/** Whether a command has moved the story, which everyone can tell. */
export function movesStory({ table, entries }: Transaction, before: Table): boolean {
  return entries.some(canBeStruck) || STORY_KINDS.some((kind) => table[kind] !== before[kind]);
}

/**
 * Names the command that has just been decided as the act that can be taken back, or clears that if it cannot be.
 * One that leaves the story alone changes nothing here, or the record would betray a private act.
 */
export function markAct(tx: Transaction, before: Table, type: string | null): void {
  if (!movesStory(tx, before)) return;
  const { table, entries } = tx;
  const story = entries.filter((entry) => strandOf(entry) === 'story');
  const binding =
    tx.drawn ||
    tx.erasures.length > 0 ||
    insideRoll(before) ||
    insideRoll(table) ||
    table.seat !== before.seat ||
    table.offices !== before.offices ||
    !story.every(canBeStruck);
  if (binding || type === null) tx.remove({ kind: 'act', id: 'act' });
  else tx.put({ kind: 'act', id: 'act', act: tx.env.newId(), seat: tx.actor, type, ...madeSince(before, table) });
  dropOrphanedPictures(tx, before);
}
