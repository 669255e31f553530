import type { RoomRegistry } from '@wine-dark-sea/host';
import { addPicture, NO_TABLE } from '@wine-dark-sea/host';
import { pictureRequest, SUBJECT_HEADER } from '@wine-dark-sea/protocol/http';
import { msg, parse, reasonOf } from '@wine-dark-sea/rules/core';
import { type Request, type Response, Router, raw } from 'express';
import type { Context } from '../../config/context';
import { hashOf } from '../../env/system-env';
import { formatOf, measure, withoutMetadata } from '../../features/pictures/raster';
import { credentialFor } from '../credentials';
import { bookFor } from './book-routes';
import { bearerOf, HttpError, httpErrorOf, roomOf } from './requests';

/** As a share of a seat's allowance of commands. */
const COST_OF_A_PICTURE = 0.05;

const NO_PICTURE = msg('no-such-picture', 'There is no such picture.');

const SERVED = {
  // A browser may keep the bytes, but must show its key again before each use of them.
  'Cache-Control': 'private, no-cache',
  Vary: 'Authorization',
  'Content-Security-Policy': "default-src 'none'; sandbox",
};

/** The routes for a picture's bytes. Its record, and its removal, go over the socket. */
export function pictureRoutes(rooms: RoomRegistry, context: Context): Router {
  const { limits, rates, store } = context;
  const router = Router();
  const readBody = raw({ type: () => true, limit: limits.pictureKb * 1024, inflate: false });

  function bytesOf(request: Request, response: Response): Promise<Buffer> {
    return new Promise((resolve, reject) =>
      readBody(request, response, (error) =>
        error ? reject(error) : resolve(Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0)),
      ),
    );
  }

  router.put('/tables/:table/pictures/:picture', async (request, response) => {
    const key = bearerOf(request);
    const room = await roomOf(request, rooms);
    const credential = await room.ledger.read((table) => credentialFor(table, key));
    if (!credential) throw new HttpError(404, NO_TABLE);
    if (credential.seat === null)
      throw new HttpError(403, msg('spectator-watch-but', 'A spectator can watch, but cannot change anything.'));
    const limited = rates.commands(`${room.ledger.id} ${credential.seat}`, COST_OF_A_PICTURE);
    if (limited) throw new HttpError(429, reasonOf(limited));
    const header = request.get(SUBJECT_HEADER);
    if (!header)
      throw new HttpError(
        400,
        msg('request-needs-header', 'The request needs a "{header}" header, to say what it shows.', {
          header: SUBJECT_HEADER,
        }),
      );
    const of = Object.fromEntries(new URLSearchParams(header));
    const asked = parse(pictureRequest, { id: request.params.picture, of });
    if (asked.refusal) throw new HttpError(400, reasonOf(asked.refusal));

    // Only now, so that nobody but a player can make the server hold a large body.
    const bytes = withoutMetadata(await bytesOf(request, response));
    const size = measure(bytes);
    if (size.refusal) throw new HttpError(400, reasonOf(size.refusal));
    const answer = await addPicture(
      room,
      credential,
      { ...asked.value, ...size.value },
      { bytes, hash: hashOf('picture', bytes) },
      context,
    );
    if (!answer.ok) throw httpErrorOf(answer);
    response.json(answer);
  });

  router.get('/tables/:table/pictures/:picture', async (request, response) => {
    const key = bearerOf(request);
    const { picture } = request.params;
    response.set('Cache-Control', 'no-store');
    const room = await roomOf(request, rooms, NO_PICTURE);
    const { ledger } = room;
    const mayFetch =
      (await ledger.read((table) => credentialFor(table, key) && table.picture.has(picture))) ||
      (await bookFor(room, key, context))?.book.blocks.some((block) => block.picture === picture);
    if (!mayFetch) throw new HttpError(404, NO_PICTURE);
    // An id never comes to mean other bytes, so it serves as their tag.
    const headers = { ...SERVED, ETag: `"${picture}"` };
    if (request.get('If-None-Match') === headers.ETag) return void response.set(headers).status(304).end();
    const bytes = Buffer.from((await store.picture(ledger.id, picture))?.bytes ?? []);
    const format = formatOf(bytes);
    if (!format) throw new HttpError(404, NO_PICTURE);
    // Format 1 stored pictures as they came.
    response.set(headers).type(format.type).send(withoutMetadata(bytes));
  });

  return router;
}
