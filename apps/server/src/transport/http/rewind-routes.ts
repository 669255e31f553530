import type { RoomRegistry } from '@wine-dark-sea/host';
import { reasonOf } from '@wine-dark-sea/rules/core';
import { isFloor, reachOf, rewind } from '@wine-dark-sea/rules/features';
import { Router } from 'express';
import type { Context } from '../../config/context';
import { HttpError, roomOf, seatOf } from './requests';

/** It reads an island's rows, so it counts as this share of a seat's allowance of commands. */
const COST = 0.05;

/** Says where a rewind can go. A browser cannot tell, since entries do not say which command told them. */
export function rewindRoutes(rooms: RoomRegistry, { rates }: Context): Router {
  return Router().get('/tables/:table/rewinds', async (request, response) => {
    const room = await roomOf(request, rooms);
    const { ledger } = room;
    const reach = await ledger.read(async (table) => {
      const actor = seatOf(request, table);
      const refusal = rewind.check(room.ruleContextOf(table, actor), { before: null });
      if (refusal) throw new HttpError(403, reasonOf(refusal));
      const limited = rates.commands(`${ledger.id} ${actor}`, COST);
      if (limited) throw new HttpError(429, reasonOf(limited));
      const { steps } = await ledger.readHistory({ until: (step) => isFloor(step, table) });
      return reachOf(steps, table);
    });
    response.set('Cache-Control', 'no-store').json({ ok: true, ...reach });
  });
}
