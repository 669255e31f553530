import {
  type Invitation,
  invitationRequest,
  joinRequest,
  type Seated,
  startRequest,
} from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { checkJoin, decideJoin } from '@wine-dark-sea/rules/seats/joining';
import { seatsOf } from '@wine-dark-sea/rules/seats/seats';
import { beginTable } from '@wine-dark-sea/rules/table/begin';
import { refuseIf } from '@wine-dark-sea/rules/table/refusal';
import { need, type Table } from '@wine-dark-sea/rules/table/table';
import { whereabouts } from '@wine-dark-sea/rules/voyage/phases';
import { json, Router } from 'express';
import { hashOf, sameSecret } from '../chance';
import type { Context } from '../context';
import { NO_TABLE } from '../sockets';
import type { Harbour } from '../tables/harbour';
import { passFor } from '../tables/passes';
import { type Room, WITHDRAWN } from '../tables/room';
import { bodyOf, Denial, roomOf } from './requests';

function invited(table: Table, invite: string): boolean {
  return sameSecret(invite, need(table, 'links').player);
}

function seatOf(room: Room | null, key: string, answer: Answer): Answer<Seated> {
  if (!answer.ok) throw new Denial(answer.resend ? 503 : 409, answer.reason);
  const seat = room && passFor(room.ledger.table, key)?.seat;
  if (!room || !seat) throw new Denial(403, WITHDRAWN);
  return { ok: true, table: room.ledger.id, seat };
}

/** The routes that give out seats. Everything after that goes over the socket. */
export function seatingRoutes(harbour: Harbour, { env }: Context): Router {
  const router = Router();
  const small = json({ limit: '4kb' });

  router.post('/tables', small, async (request, response) => {
    const { name, key } = bodyOf(request, startRequest);
    // The id comes from the secret, so a resent request finds its table. The secret cannot be had from the id.
    const id = hashOf('table', key).slice(0, 16);
    const answer = await harbour.found(id, () => beginTable({ name, hash: hashOf('seat', key) }, env));
    response.json(seatOf(await harbour.open(id), key, answer));
  });

  router.post('/tables/:table/invitation', small, async (request, response) => {
    const { invite } = bodyOf(request, invitationRequest);
    const room = await roomOf(request, harbour);
    const invitation = await room.ledger.read((table): Invitation => {
      if (!invited(table, invite)) throw new Denial(404, NO_TABLE);
      return { players: seatsOf(table).map(({ name }) => name), place: whereabouts(table) };
    });
    response.json({ ok: true, ...invitation });
  });

  router.post('/tables/:table/seats', small, async (request, response) => {
    const { invite, name, key } = bodyOf(request, joinRequest);
    const room = await roomOf(request, harbour);
    const arrival = { name, hash: hashOf('seat', key) };
    const known = await room.ledger.read((table) => {
      const seated = Boolean(passFor(table, key)?.seat);
      if (!seated && !invited(table, invite)) throw new Denial(404, NO_TABLE);
      return seated;
    });
    const answer: Answer = known
      ? { ok: true }
      : await room.ledger.write({
          id: `join:${arrival.hash}`,
          admit: (table) => refuseIf(!invited(table, invite), NO_TABLE),
          check: (table) => checkJoin(room.sceneOf(table), arrival),
          decide: (table) => decideJoin(room.sceneOf(table), arrival, env),
        });
    response.json(seatOf(room, key, answer));
  });

  return router;
}
