import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod/mini';
import { complaint, ENGLISH, languageTag, line, msg } from '../../lib';
import { type Fault, faultsOfPlan, finishedPlan, OWN_TRIALS } from '../records/plan';
import { BASICS } from './basics';
import { oracleTables } from './tables';

export const PACK_FORMAT = 1;
const MAX_ISLANDS = 100;
/** An island travels to the table in one message, of which a server takes 64 kB unless its host says otherwise. */
const MAX_ISLAND_BYTES = 48_000;

function slug(most: number) {
  const error = complaint(
    msg('id-up-small', 'An id is up to {most} small letters, digits and hyphens, such as “red-reef”.', { most }),
  );
  return z.string().check(z.regex(new RegExp(`^[a-z0-9-]{1,${most}}$`), error));
}

const { source: _, ...parts } = finishedPlan;
export const packIsland = z.strictObject({ id: slug(36), ...parts });
export type PackIsland = z.infer<typeof packIsland>;

export const pack = z.strictObject({
  $schema: z.optional(z.string()),
  game: z.literal('wine-dark-sea'),
  pack: z.literal(PACK_FORMAT),
  id: slug(24),
  version: line(msg('version', 'A version'), 20),
  language: languageTag,
  title: line(msg('title', 'A title'), 80),
  author: line(msg('author', 'An author'), 120),
  licence: line(msg('licence', 'A licence'), 120),
  islands: z
    .array(packIsland)
    .check(
      z.maxLength(
        MAX_ISLANDS,
        complaint(msg('pack-holds-most', 'A pack holds at most {most} islands.', { most: MAX_ISLANDS })),
      ),
    ),
  oracle: z.optional(oracleTables),
});
export type Pack = z.infer<typeof pack>;

function* slotFaults(value: unknown, path: PropertyKey[]): Generator<Fault> {
  if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value))
      yield* slotFaults(part, [...path, Array.isArray(value) ? Number(key) : key]);
  } else if (typeof value === 'string') {
    const hasMariner = (path[0] === 'moment' && path[1] !== 'mark') || path[1] === 'send';
    for (const [slot] of value.matchAll(/\{\w+\}/g)) {
      if (slot !== '{mariner}')
        yield { path, message: msg('not-slot-only', "{slot} is not a slot. The only one is '{'mariner'}'.", { slot }) };
      else if (!hasMariner)
        yield {
          path,
          message: msg('mariner-stand-only', "'{'mariner'}' can stand only in the moment, or in a “send”."),
        };
    }
  }
}

function* faultsOfIsland(island: PackIsland): Generator<Fault> {
  yield* faultsOfPlan(island);
  yield* slotFaults(island, []);
  const named = { secretAfter: island.secretAfter, follows: island.follows?.after };
  for (const [part, trial] of Object.entries(named))
    if (trial && !island[trial])
      yield { path: [part], message: msg('comes-after-moment', 'It comes after a moment, and the island has none.') };
  for (const kind of [...OWN_TRIALS, 'follows'] as const) {
    for (const [at, { motivation }] of (island[kind]?.serves ?? []).entries()) {
      const ids = BASICS.of(ENGLISH).motivations.map(({ id }) => id);
      if (!ids.includes(motivation))
        yield {
          path: [kind, 'serves', at, 'motivation'],
          message: msg('motivation-one', 'A motivation is one of {ids}.', { ids: ids.join(', ') }),
        };
    }
  }
  if (utf8ToBytes(JSON.stringify(island)).length > MAX_ISLAND_BYTES)
    yield {
      path: [],
      message: msg('island-take-most', 'An island can take at most {most} kB.', { most: MAX_ISLAND_BYTES / 1000 }),
    };
}

/** The same for a pack's islands. One that has the wrong shape is passed over, so that the rest can still be checked. */
export function* faultsOfIslands(islands: readonly unknown[]): Generator<Fault> {
  const ids = new Set<string>();
  for (const [at, candidate] of islands.entries()) {
    const island = packIsland.safeParse(candidate).data;
    if (!island) continue;
    if (ids.size === ids.add(island.id).size)
      yield { path: ['islands', at, 'id'], message: msg('earlier-island-same', 'An earlier island has the same id.') };
    for (const { path, message } of faultsOfIsland(island)) yield { path: ['islands', at, ...path], message };
  }
}
