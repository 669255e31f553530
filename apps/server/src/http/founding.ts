import { readSavedFile, type Source } from '@wine-dark-sea/protocol/files/reading';
import { type Seated, startRequest } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { beginTable } from '@wine-dark-sea/rules/table/begin';
import { resumeTable, type Saved } from '@wine-dark-sea/rules/table/saving';
import { type RequestHandler, Router } from 'express';
import { hashOf } from '../chance';
import type { Context } from '../context';
import { checkRest, discardAbandoned, fileLimits, stage } from '../files/opening';
import { receiving } from '../files/receiving';
import { MB } from '../limits';
import { FOUNDING } from '../store/store';
import type { Harbour } from '../tables/harbour';
import { bearerOf, bodyOf, Denial, seatAfter, smallJson } from './requests';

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
  if (!seat) throw new Denial(400, 'That file has no such seat.');
  if (owner !== null && seat !== owner)
    throw new Denial(400, 'That file holds one player’s notes and whispers, and opens only at their seat.');
  return seat;
}

/** The routes that make a table: a new one, or one from a saved file. */
export function foundingRoutes(harbour: Harbour, context: Context): Router {
  const { env, limits, rates, store, log } = context;
  const router = Router();

  async function needRoom(bytes: number): Promise<void> {
    const spare = limits.storageMb * MB - (await store.size());
    if (spare <= 0)
      throw new Denial(
        507,
        `This server has used its ${limits.storageMb} MB, and starts no more tables. Tell its host.`,
      );
    if (bytes > spare)
      throw new Denial(
        507,
        `That voyage does not fit in what is left of this server’s ${limits.storageMb} MB. Tell its host.`,
      );
  }

  // Before the body is read, so that a refusal is quick however large the file.
  const mayFound: RequestHandler = async (request, _response, next) => {
    const hasty = rates.newTables(request.ip ?? '');
    if (hasty) throw new Denial(429, hasty.reason);
    await needRoom(0);
    next();
  };

  async function seated(key: string, answer: Answer, event: string): Promise<Answer<Seated>> {
    if (answer.ok) log.info({ table: tableFor(key) }, event);
    return seatAfter(answer, await harbour.open(tableFor(key)), key);
  }

  router.post('/tables', mayFound, smallJson, async (request, response) => {
    const { name, key, alone } = bodyOf(request, startRequest);
    const answer = await harbour.found(tableFor(key), () => beginTable({ name, hash: env.hashKey(key) }, env, alone));
    response.json(await seated(key, answer, 'table started'));
  });

  async function openFile(source: Source, key: string, asked: unknown): Promise<Answer> {
    const id = tableFor(key);
    const file = await readSavedFile(source, fileLimits(limits));
    const opener = { seat: seatIn(file, asked), hash: env.hashKey(key) };
    if (await store.hasCommand(id, FOUNDING)) return { ok: true };
    await needRoom(file.bytes);
    await checkRest(file, limits);
    await discardAbandoned(store, env.now());
    await store.discard(id);
    try {
      return await harbour.found(id, (table) => resumeTable(table, opener, env), await stage(id, file, context));
    } finally {
      await store.discard(id);
    }
  }

  // One at a time, so that memory is bounded however many arrive.
  let opening: Promise<unknown> = Promise.resolve();

  router.post('/files', mayFound, async (request, response) => {
    const key = bearerOf(request);
    const answer = await receiving(request, limits.fileMb, (source) => {
      const opened = opening.then(() => openFile(source, key, request.query.seat));
      opening = opened.catch(() => {});
      return opened;
    });
    response.json(await seated(key, answer, 'table opened from a file'));
  });

  return router;
}
