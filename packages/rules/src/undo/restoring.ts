import { canBeStruck } from '../chronicle/reading';
import { endSolitude } from '../seats/casting';
import { settleEstate } from '../seats/leaving';
import { isAlone } from '../seats/seats';
import type { Draft } from '../table/draft';
import { sameData } from '../table/edits';
import type { Moment } from '../table/past';
import { all, type Table } from '../table/table';
import { STORY_KINDS } from './acts';

/** A mending outlasts an undo, so the records that repeat a passage keep its present words. */
function keepMendings(draft: Draft, present: Table): void {
  for (const { id, text } of all(present, 'island')) {
    const island = draft.table.island.get(id);
    if (island && island.text !== text) draft.put({ ...island, text });
  }
  for (const epilogue of all(draft.table, 'epilogue')) {
    const now = present.epilogue.get(epilogue.id);
    if (now?.passage !== epilogue.passage) draft.remove(epilogue);
    else if (now.text !== epilogue.text) draft.put(now);
  }
}

/** Puts the story back as the oldest of these moments found it, and says so in the chronicle. */
export function restore(draft: Draft, moments: readonly Moment[], text: string): void {
  const present = draft.table;
  const past = moments.at(-1)?.before ?? present;
  for (const kind of STORY_KINDS) {
    for (const record of all(present, kind)) if (!past[kind].has(record.id)) draft.remove(record);
    // By content, since what was read back from the store is never the same object.
    const changed = all(past, kind).filter((record) => !sameData(record, present[kind].get(record.id)));
    if (changed.length) draft.put(...changed);
  }
  keepMendings(draft, present);
  settleEstate(draft, past);
  if (isAlone(past)) endSolitude(draft);
  draft.remove({ kind: 'act', id: 'act' });
  const first = moments
    .toReversed()
    .flatMap(({ entries }) => entries)
    .find(canBeStruck);
  draft.log({ kind: 'undoing', from: first?.id ?? null, text });
}
