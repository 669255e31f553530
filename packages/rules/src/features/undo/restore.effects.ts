import { erasureOfUndone } from '../../engine/erasure';
import type { Moment } from '../../engine/history';
import { all } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { sameData } from '../../lib/edits';
import { endSolitude } from '../../state/casting.effects';
import { canBeStruck } from '../../state/entries';
import { isAlone } from '../../state/seats.queries';
import { settleEstate } from '../seats/removal.effects';
import { STORY_KINDS } from './acts.effects';

/** Puts the story back as the oldest of these moments found it, erases what they told, and says so in the chronicle. */
export function restore(draft: Draft, moments: readonly Moment[], text: string): void {
  const present = draft.table;
  const past = moments.at(-1)?.before ?? present;
  for (const kind of STORY_KINDS) {
    for (const record of all(present, kind)) if (!past[kind].has(record.id)) draft.remove(record);
    // By content, since what was read back from the store is never the same object.
    const changed = all(past, kind).filter((record) => !sameData(record, present[kind].get(record.id)));
    if (changed.length) draft.put(...changed);
  }
  settleEstate(draft, past);
  if (isAlone(past)) endSolitude(draft);
  draft.remove({ kind: 'act', id: 'act' });
  const first = moments
    .toReversed()
    .flatMap(({ entries }) => entries)
    .find(canBeStruck);
  draft.log({ kind: 'undoing', from: first?.id ?? null, text });
  draft.erasures.push(erasureOfUndone(moments.length, first?.id ?? null));
}
