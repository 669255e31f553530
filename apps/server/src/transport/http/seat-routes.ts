import type { Room, RoomRegistry } from '@wine-dark-sea/host';
import { NO_TABLE } from '@wine-dark-sea/host';
import {
  claimRequest,
  type Invitation,
  invitationRequest,
  joinRequest,
  type Seated,
} from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import {
  inEnglish,
  languageOf,
  msg,
  need,
  refuseIf,
  seatsOf,
  type Table,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import { checkJoin, decideJoin } from '@wine-dark-sea/rules/game';
import { Router } from 'express';
import type { Context } from '../../config/context';
import { sameSecret } from '../../env/system-env';
import { credentialFor } from '../credentials';
import { bodyOf, HttpError, roomOf, seatAfter, smallJson } from './requests';

type Asking = { invite: string; key: string } & ({ name: string } | { seat: string });

function invited(table: Table, invite: string): boolean {
  return sameSecret(invite, need(table, 'links').player);
}

/** The routes behind the player link. Everything after them goes over the socket. */
export function seatRoutes(rooms: RoomRegistry, { env, limits }: Context): Router {
  const router = Router();

  async function seat(room: Room, { invite, key, ...who }: Asking): Promise<Answer<Seated>> {
    const asker = { ...who, hash: env.hashKey(key) };
    const known = await room.ledger.read((table) => {
      const credential = credentialFor(table, key);
      if (!credential?.seat && !invited(table, invite)) throw new HttpError(404, NO_TABLE);
      if (key === invite || credential?.seat === null)
        throw new HttpError(400, msg('seat-needs-secret', 'A seat needs a secret of its own.'));
      return credential !== null;
    });
    if (known) return seatAfter({ ok: true }, room, key);
    const answer = await room.ledger.write({
      id: `join:${asker.hash}`,
      admit: (table) => refuseIf(!invited(table, invite), NO_TABLE),
      check: (table) => checkJoin(room.ruleContextOf(table), asker),
      decide: (table) => decideJoin(room.ruleContextOf(table), asker, env),
    });
    return seatAfter(answer, room, key);
  }

  router.post('/tables/:table/invitation', smallJson, async (request, response) => {
    const { invite } = bodyOf(request, invitationRequest);
    const room = await roomOf(request, rooms);
    const invitation = await room.ledger.read((table): Invitation => {
      if (!invited(table, invite)) throw new HttpError(404, NO_TABLE);
      const seats = seatsOf(table).map(({ id, name, vacant }) => ({ id, name, vacant }));
      return {
        seats,
        language: languageOf(table),
        place: inEnglish(whereabouts(table)),
        full: seats.length >= limits.seats,
      };
    });
    response.json({ ok: true, ...invitation });
  });

  router.post('/tables/:table/seats', smallJson, async (request, response) => {
    response.json(await seat(await roomOf(request, rooms), bodyOf(request, joinRequest)));
  });

  router.post('/tables/:table/claims', smallJson, async (request, response) => {
    response.json(await seat(await roomOf(request, rooms), bodyOf(request, claimRequest)));
  });

  return router;
}
