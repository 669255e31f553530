import { isFloor, reachOf } from '@wine-dark-sea/rules/features/undo/reach.queries';
import { rewind } from '@wine-dark-sea/rules/features/undo/undo.commands';
import { Router } from 'express';
import type { Context } from '../../tables/context';
import type { Harbour } from '../../tables/room-registry';
import { Denial, roomOf, seatOf } from './requests';

/** It reads an island's rows, so it counts as this share of a seat's allowance of commands. */
const COST = 0.05;

/** Says where a rewind can go. A browser cannot tell, since entries do not say which command told them. */
export function rewindRoutes(harbour: Harbour, { rates }: Context): Router {
  return Router().get('/tables/:table/rewinds', async (request, response) => {
    const room = await roomOf(request, harbour);
    const { ledger } = room;
    const reach = await ledger.read(async (table) => {
      const actor = seatOf(request, table);
      const refusal = rewind.check({ ...room.sceneOf(table), actor }, { before: null });
      if (refusal) throw new Denial(403, refusal.reason);
      const hasty = rates.commands(`${ledger.id} ${actor}`, COST);
      if (hasty) throw new Denial(429, hasty.reason);
      const { moments } = await ledger.recall({ until: (moment) => isFloor(moment, table) });
      return reachOf(moments, table);
    });
    response.set('Cache-Control', 'no-store').json({ ok: true, ...reach });
  });
}
