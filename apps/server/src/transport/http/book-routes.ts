import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Room, RoomRegistry } from '@wine-dark-sea/host';
import { type Book, bookOf } from '@wine-dark-sea/rules/book';
import { canSee, type Entry, msg, need, reasonOf, resolveEdits, type Table } from '@wine-dark-sea/rules/core';
import { Router } from 'express';
import type { Context } from '../../config/context';
import { sameSecret } from '../../env/system-env';
import { bearerOf, HttpError, roomOf } from './requests';

const NO_BOOK = msg('link-opens-no', 'This link opens no book. The table’s keeper may have shut it.');
const BATCH = 1000;
/** Making a book reads the whole story, so it counts as this share of an allowance of commands. */
const COST = 0.1;

type Bound = { book: Book; zipped: Buffer };

/** Each state of a table is bound once, however many read it. */
const shelf = new WeakMap<Room, { seq: number; bound: Bound }>();

async function bind({ ledger }: Room, table: Table, { store }: Context): Promise<Bound> {
  const batches: Entry[][] = [];
  do batches.push(await store.entries(ledger.id, 'story', batches.at(-1)?.at(-1)?.id ?? null, BATCH));
  while (batches.at(-1)?.length === BATCH);
  const story = batches
    .flat()
    .filter((entry) => canSee({ holder: null }, entry))
    .reverse();
  const book = bookOf(table, resolveEdits(story));
  return { book, zipped: await promisify(gzip)(JSON.stringify({ ok: true, book })) };
}

/** The book that `key` opens, if it is the secret of the table's book link. */
export async function bookFor(room: Room, key: string, context: Context): Promise<Bound | null> {
  const { ledger } = room;
  return ledger.read(async (table) => {
    if (!sameSecret(key, need(table, 'links').book ?? null)) return null;
    const { seq } = ledger;
    const known = shelf.get(room);
    if (known?.seq === seq) return known.bound;
    const limited = context.rates.commands(`${ledger.id} book`, COST);
    if (limited) throw new HttpError(429, reasonOf(limited));
    const bound = await bind(room, table, context);
    shelf.set(room, { seq, bound });
    return bound;
  });
}

/** The book is made here, so that its link gives away nothing of the table but the book, and no line that was cut. */
export function bookRoutes(rooms: RoomRegistry, context: Context): Router {
  return Router().get('/tables/:table/book', async (request, response) => {
    const key = bearerOf(request);
    const bound = await bookFor(await roomOf(request, rooms, NO_BOOK), key, context);
    if (!bound) throw new HttpError(404, NO_BOOK);
    response.set({ 'Cache-Control': 'no-store', Vary: 'Accept-Encoding' });
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').type('json').send(bound.zipped);
    else response.json({ ok: true, book: bound.book });
  });
}
