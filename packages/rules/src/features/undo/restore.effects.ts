import { all, erasureOfUndone, type HistoryStep } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { sameData } from '../../lib';
import { canBeStruck, endSoloPlay, isAlone } from '../../state';
import { reassignRemovedSeats } from '../seats/removal.effects';
import { STORY_KINDS } from './acts.effects';

/** Puts the story back as the oldest of these moments found it, erases what they told, and says so in the chronicle. */
export function restore(tx: Transaction, steps: readonly HistoryStep[], text: string): void {
  const present = tx.table;
  const history = steps.at(-1)?.before ?? present;
  for (const kind of STORY_KINDS) {
    for (const record of all(present, kind)) if (!history[kind].has(record.id)) tx.remove(record);
    // By content, since what was read back from the store is never the same object.
    const changed = all(history, kind).filter((record) => !sameData(record, present[kind].get(record.id)));
    if (changed.length) tx.put(...changed);
  }
  reassignRemovedSeats(tx, history);
  if (isAlone(history)) endSoloPlay(tx);
  tx.remove({ kind: 'act', id: 'act' });
  const first = steps
    .toReversed()
    .flatMap(({ entries }) => entries)
    .find(canBeStruck);
  tx.log({ kind: 'undoing', from: first?.id ?? null, text });
  tx.erasures.push(erasureOfUndone(steps.length, first?.id ?? null));
}
