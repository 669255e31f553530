import { type Address, all, type Env, need, type RuleContext, type Table } from '../engine';
import { type Decision, type Transaction, transact } from '../engine/transaction';
import { setClocks } from '../features/pace/clocks.effects';
import { reissue, unseat } from '../features/seats/removal.effects';
import { markAct } from '../features/undo/acts.effects';
import { msg, sameData } from '../lib';
import { type EntryOf, KEPT_ONCE } from '../model';
import { nameOfSeat, seatsOf } from '../state';
import { applyConsequences } from './consequences';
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
function keepAccess(tx: Transaction, { latest, changed }: Since): void {
  const keys = all(latest, 'key').filter(changed);
  for (const { id, hash } of keys) {
    const { name, holder } = need(latest, 'seat', id);
    if (tx.table.key.get(id)?.hash === hash) continue;
    if (tx.table.seat.has(id)) reissue(tx, id, hash);
    else tx.as(id, () => welcome(tx, { name, hash }));
    tx.patch('seat', id, { holder });
  }
  const offices = need(latest, 'offices');
  if (changed(offices) && tx.table.seat.has(offices.keeper)) {
    tx.patch('offices', 'offices', { keeper: offices.keeper });
    tx.actor = offices.keeper;
  }
  for (const seat of seatsOf(tx.table)) {
    if (latest.seat.has(seat.id) || !changed(seat) || seat.id === tx.actor) continue;
    tx.notice(
      'seats',
      msg('seat-stays-removed', '{player}’s seat stays removed.', { player: nameOfSeat(tx.table, seat.id) }),
    );
    unseat(tx, seat.id);
  }
  if (changed(need(latest, 'links'))) tx.put(need(latest, 'links'));
}

/** Of the backup's notes, plans, lines and pictures, what was deleted stays so, and what was rewritten has its new words. */
function keepWords(tx: Transaction, backedUp: Table, { latest, changed, rewordings }: Since): void {
  const holders = new Set(seatsOf(tx.table).map(({ holder }) => holder));
  for (const old of KEPT_ONCE.flatMap((kind) => all(backedUp, kind))) {
    const kept = changed(old) ? latest[old.kind].get(old.id) : old;
    if (!kept || ('holder' in kept && !holders.has(kept.holder))) tx.remove(old);
    else if (!sameData(kept, tx.table[old.kind].get(old.id))) tx.put(kept);
  }
  for (const { id: _id, at: _at, ...rewording } of rewordings) {
    tx.log(rewording);
    if (rewording.kind === 'invocation' && tx.table.elegy.has(rewording.death))
      tx.patch('elegy', rewording.death, { words: rewording.words });
  }
}

/** The row that follows a table's last in a backup, once the host has restored it. */
export function decideRestoration(ctx: Omit<RuleContext, 'actor'>, restoration: Restoration, env: Env): Decision {
  const { backedUp, at, since } = restoration;
  return transact({ ...ctx, actor: need(ctx.table, 'offices').keeper }, env, (tx) => {
    const time = new Date(at).toISOString().slice(0, 16);
    const [day = '', hour = ''] = time.split('T');
    const removals = since?.whole
      ? msg('seats-links-last', 'Seats and links are as they last were, and what was withdrawn stays withdrawn.')
      : msg(
          'seats-links-words',
          'Seats, links and words that were removed since may be back, so the keeper should look them over.',
        );
    tx.notice(
      'seats',
      msg(
        'server-host-restored',
        'The server’s host has restored this table from a backup, and play goes back to {day} at {hour} UTC. {removals}',
        { day, hour, removals },
      ),
    );
    if (since) {
      keepAccess(tx, since);
      keepWords(tx, backedUp, since);
      // A rewind that is kept may have been made during a pause.
      if (backedUp.pause.size + since.latest.pause.size === 0) tx.clear('pause');
    }
    // The backup's seeds may have been shown since.
    for (const seat of tx.table.seat.keys()) tx.sealNextSeed(seat);
    applyConsequences(tx);
    tx.clear('clock');
    tx.clear('seatRequest');
    setClocks(tx);
    // The rows before this one are no longer as the last act left them.
    tx.remove({ kind: 'act', id: 'act' });
    markAct(tx, ctx.table, null);
  });
}
