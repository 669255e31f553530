import {
  claimRequest,
  type Invitation,
  invitationRequest,
  joinRequest,
  type Seated,
} from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { need, type Table } from '@wine-dark-sea/rules/engine/table';
import { checkJoin, decideJoin } from '@wine-dark-sea/rules/game/join';
import { refuseIf } from '@wine-dark-sea/rules/lib/refusal';
import { whereabouts } from '@wine-dark-sea/rules/state/phases.queries';
import { seatsOf } from '@wine-dark-sea/rules/state/seats.queries';
import { Router } from 'express';
import { sameSecret } from '../../env/system-env';
import { NO_TABLE } from '../../lib/reasons';
import { passFor } from '../../tables/auth';
import type { Context } from '../../tables/context';
import type { Room } from '../../tables/room';
import type { Harbour } from '../../tables/room-registry';
import { bodyOf, Denial, roomOf, seatAfter, smallJson } from './requests';

type Asking = { invite: string; key: string } & ({ name: string } | { seat: string });

function invited(table: Table, invite: string): boolean {
  return sameSecret(invite, need(table, 'links').player);
}

/** The routes behind the player link. Everything after them goes over the socket. */
export function seatingRoutes(harbour: Harbour, { env, limits }: Context): Router {
  const router = Router();

  async function seat(room: Room, { invite, key, ...who }: Asking): Promise<Answer<Seated>> {
    const asker = { ...who, hash: env.hashKey(key) };
    const known = await room.ledger.read((table) => {
      const pass = passFor(table, key);
      if (!pass?.seat && !invited(table, invite)) throw new Denial(404, NO_TABLE);
      if (key === invite || pass?.seat === null) throw new Denial(400, 'A seat needs a secret of its own.');
      return pass !== null;
    });
    if (known) return seatAfter({ ok: true }, room, key);
    const answer = await room.ledger.write({
      id: `join:${asker.hash}`,
      admit: (table) => refuseIf(!invited(table, invite), NO_TABLE),
      check: (table) => checkJoin(room.sceneOf(table), asker),
      decide: (table) => decideJoin(room.sceneOf(table), asker, env),
    });
    return seatAfter(answer, room, key);
  }

  router.post('/tables/:table/invitation', smallJson, async (request, response) => {
    const { invite } = bodyOf(request, invitationRequest);
    const room = await roomOf(request, harbour);
    const invitation = await room.ledger.read((table): Invitation => {
      if (!invited(table, invite)) throw new Denial(404, NO_TABLE);
      const seats = seatsOf(table).map(({ id, name, vacant }) => ({ id, name, vacant }));
      return { seats, place: whereabouts(table), full: seats.length >= limits.seats };
    });
    response.json({ ok: true, ...invitation });
  });

  router.post('/tables/:table/seats', smallJson, async (request, response) => {
    response.json(await seat(await roomOf(request, harbour), bodyOf(request, joinRequest)));
  });

  router.post('/tables/:table/claims', smallJson, async (request, response) => {
    response.json(await seat(await roomOf(request, harbour), bodyOf(request, claimRequest)));
  });

  return router;
}
