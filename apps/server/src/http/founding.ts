import { type Seated, startRequest } from '@wine-dark-sea/protocol/http';
import { readSavedFile } from '@wine-dark-sea/protocol/saved-file';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import type { News } from '@wine-dark-sea/rules/table/audience';
import { beginTable } from '@wine-dark-sea/rules/table/begin';
import { resumeTable } from '@wine-dark-sea/rules/table/saving';
import { type RequestHandler, Router, raw } from 'express';
import { hashOf } from '../chance';
import type { Context } from '../context';
import { MB } from '../limits';
import { unpackPictures } from '../pictures/packing';
import type { Pictures } from '../store/store';
import type { Harbour } from '../tables/harbour';
import { bearerOf, bodyOf, Denial, seatAfter, smallJson } from './requests';

/** The routes that make a table: a new one, or one from a saved file. */
export function foundingRoutes(harbour: Harbour, { env, limits, rates, store, log }: Context): Router {
  const router = Router();

  // Before the body is read, so that a refusal is quick however large the file.
  const mayFound: RequestHandler = async (request, _response, next) => {
    const hasty = rates.newTables(request.ip ?? '');
    if (hasty) throw new Denial(429, hasty.reason);
    if ((await store.size()) >= limits.storageMb * MB) {
      throw new Denial(
        507,
        `This server has used its ${limits.storageMb} MB, and starts no more tables. Tell its host.`,
      );
    }
    next();
  };

  async function found(key: string, news: () => News, event: string, pictures?: Pictures): Promise<Answer<Seated>> {
    // The id comes from the secret, so a resent request finds its table. The secret cannot be had from the id.
    // It is in hex because the host types it, and a leading dash would read as a flag.
    const id = Buffer.from(hashOf('table', key), 'base64url').toString('hex', 0, 10);
    const answer = await harbour.found(id, news, pictures);
    if (answer.ok) log.info({ table: id }, event);
    return seatAfter(answer, await harbour.open(id), key);
  }

  router.post('/tables', mayFound, smallJson, async (request, response) => {
    const { name, key, alone } = bodyOf(request, startRequest);
    response.json(await found(key, () => beginTable({ name, hash: env.hashKey(key) }, env, alone), 'table started'));
  });

  router.post('/files', mayFound, raw({ type: () => true, limit: limits.fileMb * MB }), async (request, response) => {
    const key = bearerOf(request);
    const file = readSavedFile(Buffer.isBuffer(request.body) ? request.body : new Uint8Array(), limits);
    if (file.refusal) throw new Denial(400, file.refusal.reason);
    const pictures = unpackPictures(file.value, limits);
    if (pictures.refusal) throw new Denial(400, pictures.refusal.reason);
    const { records } = file.value;
    const wanted = request.query.seat ?? records.find((record) => record.kind === 'offices')?.keeper;
    const seat = records.find(({ kind, id }) => kind === 'seat' && id === wanted)?.id;
    if (!seat) throw new Denial(400, 'That file has no such seat.');
    response.json(
      await found(
        key,
        () => resumeTable(file.value, { seat, hash: env.hashKey(key) }, env),
        'table opened from a file',
        pictures.value,
      ),
    );
  });

  return router;
}
