import type { Room, RoomRegistry } from '@wine-dark-sea/host';
import { NO_TABLE } from '@wine-dark-sea/host';
import {
  claimRequest,
  type Invitation,
  invitationRequest,
  joinRequest,
  type Seated,
  type Waiting,
} from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import {
  inEnglish,
  languageOf,
  msg,
  need,
  reasonOf,
  refuseIf,
  seatsOf,
  type Table,
  whereabouts,
} from '@wine-dark-sea/rules/core';
import { seatRequestsOf } from '@wine-dark-sea/rules/features';
import { checkJoin, checkSeatRequest, decideJoin, decideSeatRequest } from '@wine-dark-sea/rules/game';
import { Router } from 'express';
import type { Context } from '../../config/context';
import { sameSecret } from '../../env/system-env';
import { networkOf } from '../../lib/rates';
import { credentialFor } from '../credentials';
import { bodyOf, HttpError, httpErrorOf, roomOf, seatAfter, smallJson } from './requests';

type Asking = { invite: string; key: string } & ({ name: string } | { seat: string });

function invited(table: Table, invite: string): boolean {
  return sameSecret(invite, need(table, 'links').player);
}

/** The routes behind the player link. Everything after them goes over the socket. */
export function seatRoutes(rooms: RoomRegistry, { env, limits, rates }: Context): Router {
  const router = Router();

  function isSeated(room: Room, { invite, key }: Asking): Promise<boolean> {
    return room.ledger.read((table) => {
      const credential = credentialFor(table, key);
      if (!credential?.seat && !invited(table, invite)) throw new HttpError(404, NO_TABLE);
      if (key === invite || credential?.seat === null)
        throw new HttpError(400, msg('seat-needs-secret', 'A seat needs a secret of its own.'));
      return credential !== null;
    });
  }

  async function seat(room: Room, asking: Asking): Promise<Answer<Seated>> {
    const { invite, key, ...who } = asking;
    const asker = { ...who, hash: env.hashKey(key) };
    if (await isSeated(room, asking)) return seatAfter({ ok: true }, room, key);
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

  // The asker sends the same request until it is answered with their seat, or refused.
  router.post('/tables/:table/seat-requests', smallJson, async (request, response) => {
    const asking = bodyOf(request, claimRequest);
    const room = await roomOf(request, rooms);
    const asker = { seat: asking.seat, hash: env.hashKey(asking.key) };
    const waiting = () => seatRequestsOf(room.ledger.table).find(({ id }) => id === asker.hash);
    if (!(await isSeated(room, asking)) && !waiting()) {
      const limited = await rates.seatRequests(`${room.ledger.id} ${networkOf(request.ip)}`);
      if (limited) throw new HttpError(429, reasonOf(limited));
      const answer = await room.ledger.write({
        id: `seat-request:${asker.hash}`,
        admit: (table) => refuseIf(!invited(table, asking.invite), NO_TABLE),
        check: (table) => checkSeatRequest(room.ruleContextOf(table), asker),
        decide: (table) => decideSeatRequest(room.ruleContextOf(table), asker, env),
      });
      if (!answer.ok) throw httpErrorOf(answer);
    }
    const { number } = waiting() ?? {};
    if (number) return void response.json({ ok: true, number } satisfies Answer<Waiting>);
    if (!credentialFor(room.ledger.table, asking.key))
      throw new HttpError(403, msg('not-let-in', 'The table has not let you in.'));
    response.json(seatAfter({ ok: true }, room, asking.key));
  });

  return router;
}
