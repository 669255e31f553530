import { renewPledges } from '../fate/renewal';
import type { News } from '../table/audience';
import { type Draft, drafting } from '../table/draft';
import { type Refusal, refuseIf } from '../table/refusal';
import type { Env, Scene } from '../table/scene';
import { need, nextOrder } from '../table/table';
import { deal } from './casting';
import { seatsOf } from './seats';

/** A person who asks for a seat. The server keeps only the hash of their secret. */
export type Arrival = { name: string; hash: string };

type Unseated = Omit<Scene, 'actor'>;

export function checkJoin({ table, limits }: Unseated, arrival: Arrival): Refusal | null {
  const seats = seatsOf(table);
  const plain = (name: string) => name.normalize('NFKC').toLowerCase();
  const namesake = seats.find((seat) => plain(seat.name) === plain(arrival.name));
  return (
    refuseIf(
      seats.length >= limits.seats,
      `All ${limits.seats} seats are taken. Ask for the spectator link to watch.`,
    ) ?? refuseIf(namesake, `Someone at this table is already called ${namesake?.name}. Choose another name.`)
  );
}

export function decideJoin(scene: Unseated, arrival: Arrival, env: Env): News {
  return drafting({ ...scene, actor: env.newId() }, env, (draft) => {
    takeSeat(draft, arrival);
    if (need(draft.table, 'voyage').phase === 'sea') deal(draft);
    // One more seat can change the majority that Odysseus's last point needs.
    renewPledges(draft);
  });
}

/** Seats the draft's actor last. */
export function takeSeat(draft: Draft, { name, hash }: Arrival): void {
  const order = nextOrder(seatsOf(draft.table));
  draft.put({ kind: 'seat', id: draft.actor, order, name, holder: draft.env.newId() });
  draft.put({ kind: 'key', id: draft.actor, hash });
  draft.notice('seats', `${name} comes aboard.`);
}
