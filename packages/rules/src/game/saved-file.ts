import { all, canSee, DEFAULT_LIMITS, type Env, type Table, type Viewer } from '../engine';
import { type Decision, transact } from '../engine/transaction';
import { gatherAgain } from '../features/conflict/annulment.effects';
import { noteAnswer, setClocks } from '../features/pace/clocks.effects';
import { msg } from '../lib';
import { type Entry, type Kind, kindsOf, type TableRecord } from '../model';
import { liveConflict, nameOfSeat } from '../state';
import { applyConsequences } from './consequences';
import type { Claim } from './join';

/** A voyage as all of its players may see it, or with an `owner` as that seat does. */
export type Saved = { records: TableRecord[]; owner: string | null };

/** A player who holds no seat's secrets. No id is empty. */
const ANY_PLAYER: Viewer = { holder: '' };

/** A file holds no history to go back through, so it names no act that could be taken back. */
const NEVER_SAVED: readonly (Kind | Entry['kind'])[] = [
  'links',
  'act',
  'nextSeal',
  'clock',
  'absence',
  'seatRequest',
  ...kindsOf('hidden'),
];

export function readerOf({ records, owner }: Saved): Viewer {
  const seat = records.find(({ kind, id }) => kind === 'seat' && id === owner);
  return seat?.kind === 'seat' ? { holder: seat.holder } : ANY_PLAYER;
}

export function belongsInFile(fact: TableRecord | Entry, reader = ANY_PLAYER): boolean {
  return canSee(reader, fact) && !NEVER_SAVED.includes(fact.kind);
}

/** Founds a table that holds a saved voyage's records. The opener is its keeper, and the other seats are vacant. */
export function resumeTable(table: Table, opener: Claim, env: Env): Decision {
  return transact({ table, actor: opener.seat, presence: {}, limits: DEFAULT_LIMITS }, env, (tx) => {
    tx.notice(
      'seats',
      msg('carries-voyage-saved', '{player} carries the voyage on from a saved file.', {
        player: nameOfSeat(table, opener.seat),
      }),
    );
    const live = liveConflict(table);
    if (live?.stage === 'placing') {
      tx.notice(
        'conflict',
        msg('hidden-dice-never', 'The hidden dice were never in the file, so both sides say ready and roll again.'),
      );
      gatherAgain(tx, live);
    }
    // The opener stays their seat's holder, and so has whatever of its secrets the file brought.
    for (const seat of all(table, 'seat')) tx.put({ ...seat, vacant: seat.id !== opener.seat });
    tx.put({ kind: 'key', id: opener.seat, hash: opener.hash });
    tx.sealNextSeed(opener.seat);
    tx.patch('offices', 'offices', { keeper: opener.seat });
    tx.put({ kind: 'links', id: 'links', player: env.newSecret(), spectator: env.newSecret() });
    noteAnswer(tx);
    applyConsequences(tx);
    setClocks(tx, opener.seat);
  });
}
