import { erasureOfWhispers } from '../../engine/erasure';
import { all, need, type Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import { ROLES } from '../../model/dice/pool';
import { kindsOf } from '../../model/records/visibility';
import { deal, lend, makeGm } from '../../state/casting.effects';
import { crewOf, odysseusOf } from '../../state/characters.queries';
import { liveConflict } from '../../state/conflicts.queries';
import { islandOf } from '../../state/phases.queries';
import { renewPledges } from '../../state/pledges.effects';
import { gmOf, seatsAfter, seatsOf } from '../../state/seats.queries';
import { annul } from '../conflict/annulment.effects';
import { changePools } from '../conflict/stage.effects';

/** Ends a holder's secrets, before the seat goes to someone else or to nobody. Their hidden dice are never shown. */
function shutSecrets(draft: Draft, seat: string): void {
  const live = liveConflict(draft.table);
  if (live?.stage === 'placing' && ROLES.some((role) => live[role].seat === seat)) annul(draft, live);
  const { holder } = need(draft.table, 'seat', seat);
  for (const secret of kindsOf('held', 'hidden').flatMap((kind) => all(draft.table, kind))) {
    // The island's plan is the role's, and not the person's.
    if (secret.kind === 'omen' && secret.id === islandOf(draft.table)?.id) continue;
    if ('holder' in secret && secret.holder === holder) draft.remove(secret);
  }
  draft.erasures.push(erasureOfWhispers(holder));
}

/** Gives a seat a new key and a new holder. */
export function reissue(draft: Draft, seat: string, hash: string): void {
  shutSecrets(draft, seat);
  draft.patch('seat', seat, { holder: draft.env.newId(), vacant: false });
  draft.put({ kind: 'key', id: seat, hash });
}

/** Whoever now plays a side's character takes over what the departed seat owed it. */
function reseatSides(draft: Draft, gone: string): void {
  const heir = (character: string) => draft.table.character.get(character)?.seat ?? gmOf(draft.table);
  for (const role of ROLES) {
    for (const conflict of all(draft.table, 'conflict')) {
      const side = conflict[role];
      if (side.seat !== gone) continue;
      const next = { ...conflict, [role]: { ...side, seat: heir(side.character), ready: false } };
      if (conflict.stage === 'gathering') changePools(draft, next);
      else draft.put(next);
    }
    const shown = draft.table.reveal.get('reveal')?.[role];
    if (shown?.seat === gone) draft.patch('reveal', 'reveal', { [role]: { ...shown, seat: heir(shown.character) } });
  }
}

/** Shares out all that the story still gives to a seat that has gone. `previous` sat before it. */
function bequeath(draft: Draft, seat: string, previous: string): void {
  const { phase, castFor, island } = need(draft.table, 'voyage');
  // The rotation goes on from where the seat was.
  if (island && need(draft.table, 'island', island).gm === seat) draft.patch('island', island, { gm: previous });
  const gm = gmOf(draft.table);
  if (castFor === seat) draft.patch('voyage', 'voyage', { castFor: gm });

  draft.remove({ kind: 'purse', id: seat });
  for (const promise of [...all(draft.table, 'pledge'), ...all(draft.table, 'recruit')]) {
    if (promise.seat === seat) draft.remove(promise);
  }
  renewPledges(draft);

  const odysseus = odysseusOf(draft.table);
  const bequeathed = <Gift extends { by: string | null }>(gifts: Gift[]) =>
    gifts.map((gift) => (gift.by === seat ? { ...gift, by: null } : gift));
  draft.put({ ...odysseus, epithets: bequeathed(odysseus.epithets), motivations: bequeathed(odysseus.motivations) });
  const orphans = new Set(
    all(draft.table, 'character').flatMap((character) => (character.seat === seat ? character.id : [])),
  );
  for (const id of orphans) draft.patch('character', id, { seat: gm });
  if (phase === 'sea') deal(draft);
  else
    lend(
      draft,
      crewOf(draft.table).filter((member) => orphans.has(member.id) || (castFor === seat && member.seat === gm)),
    );

  reseatSides(draft, seat);
}

/** Does that for every seat that `earlier` had and the table has no longer. */
export function settleEstate(draft: Draft, earlier: Table): void {
  const remains = ({ id }: { id: string }) => draft.table.seat.has(id);
  for (const { id } of seatsOf(earlier).filter((seat) => !remains(seat))) {
    bequeath(draft, id, seatsAfter(earlier, id).findLast(remains)?.id ?? draft.actor);
  }
}

/** Takes a seat from the table. Its characters stay in the story, and the acting keeper takes the GM's role if it had that. */
export function unseat(draft: Draft, seat: string): void {
  shutSecrets(draft, seat);
  if (gmOf(draft.table) === seat) makeGm(draft, draft.actor);
  const earlier = draft.table;
  for (const kind of ['seat', 'key'] as const) draft.remove({ kind, id: seat });
  settleEstate(draft, earlier);
}
