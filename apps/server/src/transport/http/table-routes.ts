import { pipeline } from 'node:stream/promises';
import type { RoomRegistry } from '@wine-dark-sea/host';
import { awaitedAt, codeOf, ErasedDuringSave, savedFile } from '@wine-dark-sea/host';
import { keeperOnly, msg, reasonOf } from '@wine-dark-sea/rules/core';
import { Router } from 'express';
import type { Context } from '../../config/context';
import { withoutMetadata } from '../../features/pictures/raster';
import { HttpError, roomOf, seatOf } from './requests';

/** A save reads the whole chronicle and every picture, so it counts as this share of a seat's allowance of commands. */
const COST_OF_SAVING = 0.1;

/** Format 1 stored pictures as they came. */
function toBase64(picture: Uint8Array): string {
  return withoutMetadata(Buffer.from(picture)).toString('base64');
}

/** The routes for a whole table: asking whom it waits for, saving it, and deleting it. */
export function tableRoutes(rooms: RoomRegistry, { store, rates, log }: Context): Router {
  const router = Router();

  router.get('/tables/:table/awaited', async (request, response) => {
    const room = await roomOf(request, rooms);
    const awaited = await room.ledger.read((table) => {
      seatOf(request, table);
      return awaitedAt(room, table);
    });
    response.set('Cache-Control', 'no-store').json({ ok: true, ...awaited });
  });

  router.get('/tables/:table/file', async (request, response) => {
    const { ledger } = await roomOf(request, rooms);
    const { own = 'false' } = request.query;
    if (own !== 'true' && own !== 'false')
      throw new HttpError(400, msg('own-must-true', '“own” must be true or false.'));
    const file = await ledger.read((table) => {
      const seat = seatOf(request, table);
      const limited = rates.commands(`${ledger.id} ${seat}`, COST_OF_SAVING);
      if (limited) throw new HttpError(429, reasonOf(limited));
      return savedFile(store, ledger, table, own === 'true' ? seat : null, toBase64);
    });
    // A file that is cut off is never taken for a whole one: the response is broken, and not ended.
    await pipeline(file, response.set('Cache-Control', 'no-store').type('json')).catch((error) => {
      if (!(error instanceof ErasedDuringSave) && codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  });

  router.delete('/tables/:table', async (request, response) => {
    const room = await roomOf(request, rooms);
    await rooms.erase(room, (table) => {
      const refusal = keeperOnly(
        room.ruleContextOf(table, seatOf(request, table)),
        msg('only-keeper-delete', 'Only the keeper can delete the table.'),
      );
      if (refusal) throw new HttpError(403, reasonOf(refusal));
    });
    log.info({ table: room.ledger.id }, 'table deleted');
    response.json({ ok: true });
  });

  return router;
}
