import type { Entry } from '../chronicle/entries';
import { annul } from '../conflict/annulment';
import { liveConflict } from '../conflict/list';
import type { Claim } from '../seats/joining';
import { reissue } from '../seats/leaving';
import { nameOfSeat } from '../seats/seats';
import { canSee, type News, type Viewer } from './audience';
import { followThrough } from './consequences';
import { drafting } from './draft';
import type { TableRecord } from './records';
import { DEFAULT_LIMITS, type Env } from './scene';
import { all, EMPTY_TABLE } from './table';

/** A voyage as all of its players may see it. */
export type Saved = { records: TableRecord[]; entries: Entry[] };

/** A player who holds no seat's secrets. No id is empty. */
export const ANY_PLAYER: Viewer = { holder: '' };

/** A file holds no history to go back through, so it names no act that could be taken back. */
export function belongsInFile(fact: TableRecord | Entry): boolean {
  return canSee(ANY_PLAYER, fact) && fact.kind !== 'links' && fact.kind !== 'act';
}

/** The first row of a new table that carries a saved voyage on. The opener is its keeper, and the other seats are vacant. */
export function resumeTable(saved: Saved, opener: Claim, env: Env): News {
  const scene = { table: EMPTY_TABLE, actor: opener.seat, presence: {}, limits: DEFAULT_LIMITS };
  const { changes, entries } = drafting(scene, env, (draft) => {
    draft.put(...saved.records);
    draft.notice('seats', `${nameOfSeat(draft.table, opener.seat)} carries the voyage on from a saved file.`);
    // The hidden dice were never in the file.
    const live = liveConflict(draft.table);
    if (live?.stage === 'placing') annul(draft, live);
    for (const seat of all(draft.table, 'seat')) draft.put({ ...seat, vacant: true });
    reissue(draft, opener.seat, opener.hash);
    draft.patch('offices', 'offices', { keeper: opener.seat });
    draft.put({ kind: 'links', id: 'links', player: env.newSecret(), spectator: env.newSecret() });
    followThrough(draft);
  });
  return { changes, entries: [...saved.entries, ...entries] };
}
