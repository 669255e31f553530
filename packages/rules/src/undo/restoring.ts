import { canBeStruck } from '../chronicle/reading';
import { erasureOfUndone } from '../erasure/erasures';
import { endSolitude } from '../seats/casting';
import { settleEstate } from '../seats/leaving';
import { isAlone } from '../seats/seats';
import type { Draft } from '../table/draft';
import { sameData } from '../table/edits';
import type { Moment } from '../table/past';
import { all } from '../table/table';
import { STORY_KINDS } from './acts';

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
