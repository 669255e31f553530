import { all, erasureOfUndone, type HistoryStep } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { type Message, sameData } from '../../lib';
import type { Character } from '../../model';
import { canBeStruck, endSoloPlay, isAlone } from '../../state';
import { dropRewordings } from '../edition/revisions.effects';
import { reassignRemovedSeats } from '../seats/removal.effects';
import { STORY_KINDS } from './acts.effects';

function wordsOf(sheet: Character) {
  return [
    sheet.name,
    sheet.epithets,
    sheet.type === 'odysseus'
      ? sheet.motivations.map(({ words }) => words)
      : sheet.type === 'mariner' && [sheet.profession, sheet.life],
  ];
}

/** Puts the story back as the oldest of these moments found it, erases what they told, and says so in the chronicle. */
export function restore(tx: Transaction, steps: readonly HistoryStep[], message: Message): void {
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
  const struck = steps
    .toReversed()
    .flatMap(({ entries }) => entries)
    .filter(canBeStruck);
  const [first] = struck;
  const rewritten = all(present, 'character').filter(
    (now) => !sameData(wordsOf(now), wordsOf(history.character.get(now.id) ?? now)),
  );
  dropRewordings(
    tx,
    [...struck, ...rewritten].map(({ id }) => id),
  );
  tx.log({ kind: 'undoing', from: first?.id ?? null, ...message });
  tx.erasures.push(erasureOfUndone(steps.length, first?.id ?? null));
}
