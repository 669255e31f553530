import type { Env, Scene } from '../engine/context';
import { type Address, all, need, type Table } from '../engine/table';
import { type Draft, drafting, type Outcome } from '../engine/transaction';
import { reissue, unseat } from '../features/seats/removal.effects';
import { markAct } from '../features/undo/acts.effects';
import { sameData } from '../lib/edits';
import type { EntryOf } from '../model/records/entries';
import { KEPT_ONCE } from '../model/records/visibility';
import { nameOfSeat, seatsOf } from '../state/seats.queries';
import { followThrough } from './consequences';
import { welcome } from './join';

/** What the database that a backup replaces knows of one table. */
export type Since = {
  latest: Table;
  /** Whether a record was changed or removed there after the backup. */
  changed(address: Address): boolean;
  /** The words that have taken the place of some that the backup had. */
  rewordings: EntryOf<'mending' | 'invocation'>[];
  /** False if some removals may have been missed. */
  whole: boolean;
};

/** `backedUp` is the table as the backup had it, before any of its words were erased. `at` is the time of its last move. */
export type Restoration = { backedUp: Table; at: number; since: Since | null };

/** Who sits at the table, and every link, stay as they last were. */
function keepAccess(draft: Draft, { latest, changed }: Since): void {
  const keys = all(latest, 'key').filter(changed);
  for (const { id, hash } of keys) {
    const { name, holder } = need(latest, 'seat', id);
    if (draft.table.key.get(id)?.hash === hash) continue;
    if (draft.table.seat.has(id)) reissue(draft, id, hash);
    else draft.as(id, () => welcome(draft, { name, hash }));
    draft.patch('seat', id, { holder });
  }
  const offices = need(latest, 'offices');
  if (changed(offices) && draft.table.seat.has(offices.keeper)) {
    draft.patch('offices', 'offices', { keeper: offices.keeper });
    draft.actor = offices.keeper;
  }
  for (const seat of seatsOf(draft.table)) {
    if (latest.seat.has(seat.id) || !changed(seat) || seat.id === draft.actor) continue;
    draft.notice('seats', `${nameOfSeat(draft.table, seat.id)}’s seat stays removed.`);
    unseat(draft, seat.id);
  }
  if (changed(need(latest, 'links'))) draft.put(need(latest, 'links'));
}

/** Of the backup's notes, plans, lines and pictures, what was deleted stays so, and what was rewritten has its new words. */
function keepWords(draft: Draft, backedUp: Table, { latest, changed, rewordings }: Since): void {
  const holders = new Set(seatsOf(draft.table).map(({ holder }) => holder));
  for (const old of KEPT_ONCE.flatMap((kind) => all(backedUp, kind))) {
    const kept = changed(old) ? latest[old.kind].get(old.id) : old;
    if (!kept || ('holder' in kept && !holders.has(kept.holder))) draft.remove(old);
    else if (!sameData(kept, draft.table[old.kind].get(old.id))) draft.put(kept);
  }
  for (const { id: _id, at: _at, ...rewording } of rewordings) {
    draft.log(rewording);
    if (rewording.kind === 'invocation' && draft.table.elegy.has(rewording.death))
      draft.patch('elegy', rewording.death, { words: rewording.words });
  }
}

/** The row that follows a table's last in a backup, once the host has restored it. */
export function decideRestoration(scene: Omit<Scene, 'actor'>, restoration: Restoration, env: Env): Outcome {
  const { backedUp, at, since } = restoration;
  return drafting({ ...scene, actor: need(scene.table, 'offices').keeper }, env, (draft) => {
    const time = new Date(at).toISOString().slice(0, 16).replace('T', ' at ');
    const removals = since?.whole
      ? 'Seats and links are as they last were, and what was withdrawn stays withdrawn.'
      : 'Seats, links and words that were removed since may be back, so the keeper should look them over.';
    draft.notice(
      'seats',
      `The server’s host has restored this table from a backup, and play goes back to ${time} UTC. ${removals}`,
    );
    if (since) {
      keepAccess(draft, since);
      keepWords(draft, backedUp, since);
    }
    followThrough(draft);
    // The rows before this one are no longer as the last act left them.
    draft.remove({ kind: 'act', id: 'act' });
    markAct(draft, scene.table, null);
  });
}
