import { writeSavedFile } from '@wine-dark-sea/protocol/saved-file';
import { keeperOnly } from '@wine-dark-sea/rules/seats/seats';
import { ANY_PLAYER, belongsInFile } from '@wine-dark-sea/rules/table/saving';
import { recordsOf, type Table } from '@wine-dark-sea/rules/table/table';
import { type Request, Router } from 'express';
import type { Context } from '../context';
import { packPictures } from '../pictures/packing';
import { NO_TABLE } from '../reasons';
import { readPage } from '../tables/chronicle';
import type { Harbour } from '../tables/harbour';
import { passFor } from '../tables/passes';
import { bearerOf, Denial, roomOf } from './requests';

/** A save reads the whole chronicle and every picture, so it counts as this share of a seat's allowance of commands. */
const COST_OF_SAVING = 0.1;

const WHOLE_CHRONICLE = 2 ** 31;

function seatOf(request: Request, table: Table): string {
  const pass = passFor(table, bearerOf(request));
  if (!pass) throw new Denial(404, NO_TABLE);
  if (pass.seat === null) throw new Denial(403, 'Only a player at this table can do that.');
  return pass.seat;
}

/** The routes for a whole table: saving it, and deleting it. */
export function keepingRoutes(harbour: Harbour, { store, rates, log }: Context): Router {
  const router = Router();

  router.get('/tables/:table/file', async (request, response) => {
    const { ledger } = await roomOf(request, harbour);
    const file = await ledger.read(async (table) => {
      const hasty = rates.commands(`${ledger.id} ${seatOf(request, table)}`, COST_OF_SAVING);
      if (hasty) throw new Denial(429, hasty.reason);
      const { entries } = await readPage(store, ledger.id, ANY_PLAYER, {
        strand: 'all',
        before: null,
        size: WHOLE_CHRONICLE,
      });
      return writeSavedFile({
        records: recordsOf(table).filter(belongsInFile),
        entries: entries.filter(belongsInFile),
        pictures: await packPictures(store, ledger.id, table),
      });
    });
    response.set('Cache-Control', 'no-store').type('json').send(file);
  });

  router.delete('/tables/:table', async (request, response) => {
    const room = await roomOf(request, harbour);
    await harbour.erase(room, (table) => {
      const refusal = keeperOnly({ ...room.sceneOf(table), actor: seatOf(request, table) }, 'delete the table');
      if (refusal) throw new Denial(403, refusal.reason);
    });
    log.info({ table: room.ledger.id }, 'table deleted');
    response.json({ ok: true });
  });

  return router;
}
