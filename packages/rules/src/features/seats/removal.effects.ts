import { all, erasureOfWhispers, need, type Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { kindsOf, ROLES } from '../../model';
import {
  bumpPledgeVersion,
  castIsland,
  crewOf,
  gmOf,
  islandOf,
  lend,
  liveConflict,
  makeGm,
  odysseusOf,
  seatsAfter,
  seatsOf,
} from '../../state';
import { annul } from '../conflict/annulment.effects';
import { changeTerms } from '../conflict/stage.effects';

/** Ends a holder's secrets, before the seat goes to someone else or to nobody. Their hidden dice are never shown. */
function shutSecrets(tx: Transaction, seat: string): void {
  const live = liveConflict(tx.table);
  if (live?.stage === 'placing' && ROLES.some((role) => live[role].seat === seat)) annul(tx, live);
  const { holder } = need(tx.table, 'seat', seat);
  for (const secret of kindsOf('held', 'hidden').flatMap((kind) => all(tx.table, kind))) {
    // The island's plan is the role's, and not the person's.
    if (secret.kind === 'omen' && secret.id === islandOf(tx.table)?.id) continue;
    if ('holder' in secret && secret.holder === holder) tx.remove(secret);
  }
  tx.erasures.push(erasureOfWhispers(holder));
}

/** Gives a seat a new key and a new holder. */
export function reissue(tx: Transaction, seat: string, hash: string): void {
  shutSecrets(tx, seat);
  tx.patch('seat', seat, { holder: tx.env.newId(), vacant: false });
  tx.put({ kind: 'key', id: seat, hash });
  tx.sealNextSeed(seat);
}

/** Whoever now plays a side's character takes over what the departed seat owed it. */
function reseatSides(tx: Transaction, gone: string): void {
  const heir = (character: string) => tx.table.character.get(character)?.seat ?? gmOf(tx.table);
  for (const role of ROLES) {
    for (const conflict of all(tx.table, 'conflict')) {
      const side = conflict[role];
      if (side.seat !== gone) continue;
      const next = { ...conflict, [role]: { ...side, seat: heir(side.character), ready: false } };
      if (conflict.stage === 'gathering') changeTerms(tx, next);
      else tx.put(next);
    }
    const shown = tx.table.reveal.get('reveal')?.[role];
    if (shown?.seat === gone) tx.patch('reveal', 'reveal', { [role]: { ...shown, seat: heir(shown.character) } });
  }
}

/** Shares out all that the story still gives to a seat that has gone. `previous` sat before it. */
function reassignSeat(tx: Transaction, seat: string, previous: string): void {
  const { phase, castFor, island } = need(tx.table, 'voyage');
  // The rotation goes on from where the seat was.
  if (island && need(tx.table, 'island', island).gm === seat) tx.patch('island', island, { gm: previous });
  const gm = gmOf(tx.table);
  if (castFor === seat) tx.patch('voyage', 'voyage', { castFor: gm });

  tx.remove({ kind: 'purse', id: seat });
  if (tx.table.spotlight.get('spotlight')?.seat === seat) tx.clear('spotlight');
  for (const promise of [...all(tx.table, 'pledge'), ...all(tx.table, 'recruit')]) {
    if (promise.seat === seat) tx.remove(promise);
  }
  bumpPledgeVersion(tx);

  const odysseus = odysseusOf(tx.table);
  const bequeathed = <Gift extends { by: string | null }>(gifts: Gift[]) =>
    gifts.map((gift) => (gift.by === seat ? { ...gift, by: null } : gift));
  tx.put({ ...odysseus, epithets: bequeathed(odysseus.epithets), motivations: bequeathed(odysseus.motivations) });
  const orphans = new Set(
    all(tx.table, 'character').flatMap((character) => (character.seat === seat ? character.id : [])),
  );
  for (const id of orphans) tx.patch('character', id, { seat: gm });
  if (phase === 'sea') castIsland(tx);
  else
    lend(
      tx,
      crewOf(tx.table).filter((member) => orphans.has(member.id) || (castFor === seat && member.seat === gm)),
    );

  reseatSides(tx, seat);
}

/** Does that for every seat that `earlier` had and the table has no longer. */
export function reassignRemovedSeats(tx: Transaction, earlier: Table): void {
  const remains = ({ id }: { id: string }) => tx.table.seat.has(id);
  for (const { id } of seatsOf(earlier).filter((seat) => !remains(seat))) {
    reassignSeat(tx, id, seatsAfter(earlier, id).findLast(remains)?.id ?? tx.actor);
  }
}

/** Takes a seat from the table. Its characters stay in the story, and the acting keeper takes the GM's role if it had that. */
export function unseat(tx: Transaction, seat: string): void {
  shutSecrets(tx, seat);
  if (gmOf(tx.table) === seat) makeGm(tx, tx.actor);
  const earlier = tx.table;
  for (const kind of ['seat', 'key', 'nextSeed', 'absence'] as const) tx.remove({ kind, id: seat });
  reassignRemovedSeats(tx, earlier);
}
