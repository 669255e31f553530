import type { News } from '../engine/audience';
import type { Env, Scene } from '../engine/context';
import { need, nextOrder } from '../engine/table';
import { type Draft, drafting } from '../engine/transaction';
import { reissue } from '../features/seats/removal.effects';
import { markAct } from '../features/undo/acts.effects';
import { type Refusal, refuse, refuseIf } from '../lib/refusal';
import { deal, endSolitude } from '../state/casting.effects';
import { renewPledges } from '../state/pledges.effects';
import { gmOf, isAlone, nameOfSeat, seatsOf } from '../state/seats.queries';
import { followThrough } from './consequences';

/** A person who asks for a new seat. The server keeps only the hash of their secret. */
export type Arrival = { name: string; hash: string };

/** A person who asks for a seat that came vacant out of a saved file. */
export type Claim = { seat: string; hash: string };

type Unseated = Omit<Scene, 'actor'>;

export function checkJoin({ table, limits }: Unseated, asker: Arrival | Claim): Refusal | null {
  if ('seat' in asker) {
    const seat = table.seat.get(asker.seat);
    return seat
      ? refuseIf(!seat.vacant, `${seat.name}’s seat has been claimed. Ask the keeper for a link to it.`)
      : refuse('There is no such seat.');
  }
  const seats = seatsOf(table);
  const plain = (name: string) => name.normalize('NFKC').toLowerCase();
  const namesake = seats.find((seat) => plain(seat.name) === plain(asker.name));
  const remedy = namesake?.vacant ? 'claim that seat' : 'open your seat link, or ask the keeper for a new one';
  return (
    refuseIf(
      namesake,
      `Someone at this table is already called ${namesake?.name}. Choose another name. If that is you, ${remedy}.`,
    ) ??
    refuseIf(seats.length >= limits.seats, `All ${limits.seats} seats are taken. Ask for the spectator link to watch.`)
  );
}

export function decideJoin(scene: Unseated, asker: Arrival | Claim, env: Env): News {
  return drafting({ ...scene, actor: 'seat' in asker ? asker.seat : env.newId() }, env, (draft) => {
    if ('seat' in asker) {
      reissue(draft, asker.seat, asker.hash);
      draft.notice('seats', `${nameOfSeat(draft.table, asker.seat)} is back aboard.`);
      followThrough(draft);
    } else {
      welcome(draft, asker);
      followThrough(draft);
    }
    markAct(draft, scene.table, null);
  });
}

/** Seats the draft's actor at a voyage that has begun. */
export function welcome(draft: Draft, asker: Arrival): void {
  const wasAlone = isAlone(draft.table);
  takeSeat(draft, asker);
  if (need(draft.table, 'voyage').phase === 'sea') deal(draft);
  else if (wasAlone) {
    endSolitude(draft);
    draft.notice(
      'cast',
      `The Fates step back. ${nameOfSeat(draft.table, gmOf(draft.table))} is the GM, and ${asker.name} takes over the crew.`,
    );
  }
  // One more seat can change the majority that Odysseus's last point needs.
  renewPledges(draft);
}

/** Seats the draft's actor last. */
export function takeSeat(draft: Draft, { name, hash }: Arrival): void {
  const order = nextOrder(seatsOf(draft.table));
  draft.put({ kind: 'seat', id: draft.actor, order, name, holder: draft.env.newId(), vacant: false });
  draft.put({ kind: 'key', id: draft.actor, hash });
  draft.notice('seats', `${name} comes aboard.`);
}

/** The host's way in, when the keeper has lost their link. */
export function decideKeeperLink(scene: Unseated, hash: string, env: Env): News {
  const { keeper } = need(scene.table, 'offices');
  return drafting({ ...scene, actor: keeper }, env, (draft) => {
    draft.notice('seats', `The server’s host makes a new link to ${nameOfSeat(draft.table, keeper)}’s seat.`);
    reissue(draft, keeper, hash);
    followThrough(draft);
    markAct(draft, scene.table, null);
  });
}
