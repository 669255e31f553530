import { promisify } from 'node:util';
import type { RoomRegistry } from '@wine-dark-sea/host';
import { FOUNDING, stage } from '@wine-dark-sea/host';
import { readSavedFile, type Source } from '@wine-dark-sea/protocol/files/read';
import { startRequest } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { hasLanguage, msg, reasonOf } from '@wine-dark-sea/rules/core';
import { beginTable, resumeTable, type Saved } from '@wine-dark-sea/rules/game';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import type { Context } from '../../config/context';
import { hashOf } from '../../env/system-env';
import { checkRest, discardAbandoned, fileLimits } from '../../features/files/open';
import { unpackPicture } from '../../features/files/pictures';
import { receiving } from '../../features/files/receive';
import { EXPIRES } from '../../features/upkeep/expiry';
import { MB } from '../../lib/limits';
import { networkOf } from '../../lib/rates';
import { needPassword } from './password';
import { bearerOf, bodyOf, HttpError, seatAfter, smallJson } from './requests';

/**
 * The id comes from the secret, so a resent request finds its table. The secret cannot be had from the id. It is in hex
 * because the host types it, and a leading dash would read as a flag.
 */
function tableFor(key: string): string {
  return Buffer.from(hashOf('table', key), 'base64url').toString('hex', 0, 10);
}

function seatIn({ records, owner }: Saved, asked: unknown): string {
  const wanted = asked ?? owner ?? records.find((record) => record.kind === 'offices')?.keeper;
  const seat = records.find(({ kind, id }) => kind === 'seat' && id === wanted)?.id;
  if (!seat) throw new HttpError(400, msg('file-no-such', 'That file has no such seat.'));
  if (owner !== null && seat !== owner)
    throw new HttpError(
      400,
      msg('file-holds-one', 'That file holds one player’s notes and whispers, and opens only at their seat.'),
    );
  return seat;
}

/** A request that is sent again, and finds its table already made, has no answer of its own. */
type Founding = { key: string; answer: Answer | null };

/** The routes that make a table: a new one, or one from a saved file. */
export function createTableRoutes(rooms: RoomRegistry, context: Context): Router {
  const { env, limits, rates, store, log } = context;
  const router = Router();

  async function needRoom(bytes: number): Promise<void> {
    const spare = limits.storageMb * MB - (await store.size());
    if (spare <= 0)
      throw new HttpError(
        507,
        msg('server-used-mb', 'This server has used its {storageMb} MB, and starts no more tables. Tell its host.', {
          storageMb: limits.storageMb,
        }),
      );
    if (bytes > spare)
      throw new HttpError(
        507,
        msg(
          'voyage-not-fit',
          'That voyage does not fit in what is left of this server’s {storageMb} MB. Tell its host.',
          { storageMb: limits.storageMb },
        ),
      );
  }

  /** Counted from the start, so that many at once cannot pass the limit, and given back unless a table comes of it. */
  function founding(event: string, found: (request: Request, response: Response) => Promise<Founding>): RequestHandler {
    return async (request, response) => {
      await needPassword(request, context);
      const network = networkOf(request.ip);
      // Before the body is read, so that a refusal is quick however large the file.
      const limited = await rates.newTables(network);
      if (limited) throw new HttpError(429, reasonOf(limited));
      let made = false;
      let seated: Answer;
      try {
        await needRoom(0);
        const { key, answer } = await found(request, response);
        made = answer?.ok === true;
        if (made) log.info({ table: tableFor(key) }, event);
        seated = seatAfter(answer ?? { ok: true }, await rooms.open(tableFor(key)), key);
      } finally {
        if (!made) await rates.newTables.refund(network);
      }
      response.json(seated);
    };
  }

  router.post(
    '/tables',
    founding('table started', async (request, response) => {
      await promisify(smallJson)(request, response);
      const { name, key, alone, met, language } = bodyOf(request, startRequest);
      if (language && !hasLanguage(language))
        throw new HttpError(
          400,
          msg('server-not-language', 'This server does not have the language “{language}”.', { language }),
        );
      const id = tableFor(key);
      if (await store.hasCommand(id, FOUNDING)) return { key, answer: null };
      const answer = await rooms.create(id, () =>
        beginTable({ name, hash: env.hashKey(key) }, env, { alone: alone ? { met } : null, language }),
      );
      if (limits.portDays && !alone) await store.setValue(id, EXPIRES, { days: limits.portDays });
      return { key, answer };
    }),
  );

  async function openFile(source: Source, key: string, asked: unknown): Promise<Founding['answer']> {
    const id = tableFor(key);
    const file = await readSavedFile(source, fileLimits(limits));
    const opener = { seat: seatIn(file, asked), hash: env.hashKey(key) };
    if (await store.hasCommand(id, FOUNDING)) return null;
    await needRoom(file.bytes);
    await checkRest(file, limits);
    await discardAbandoned(store, env.now());
    await store.discard(id);
    try {
      const staged = await stage(id, file, { store, env, unpack: (...picture) => unpackPicture(...picture, limits) });
      return await rooms.create(id, (table) => resumeTable(table, opener, env), staged);
    } finally {
      await store.discard(id);
    }
  }

  // One at a time, so that memory is bounded however many arrive.
  let opening: Promise<unknown> = Promise.resolve();

  router.post(
    '/files',
    founding('table opened from a file', async (request) => {
      const key = bearerOf(request);
      const answer = await receiving(request, limits.fileMb, (source) => {
        const opened = opening.then(() => openFile(source, key, request.query.seat));
        opening = opened.catch(() => {});
        return opened;
      });
      return { key, answer };
    }),
  );

  return router;
}
