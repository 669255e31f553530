import * as z from 'zod/mini';
import { between, count, id, languageTag, line, msg, optionalLine, optionalProse, prose } from '../../lib';
import { frieze } from './motifs';
import { optionId } from './options';
import { fate, MAX_SCORE } from './scores';
import { spot } from './spot';

const MAX_MARINERS_EACH = 5;
const MAX_POINTS_EACH = 3;

export const marinersEach = between(
  1,
  MAX_MARINERS_EACH,
  msg('number-mariners-each', 'The number of mariners for each player'),
);
export const pointsEach = between(
  0,
  MAX_POINTS_EACH,
  msg('number-points-reckoning', 'The number of points at a reckoning'),
);
export const islandName = line(msg('name-island', 'A name for the island'), 80);

const startingScore = z.nullable(between(1, MAX_SCORE, msg('starting-score', 'A starting score')));

export const voyageName = optionalLine(msg('name-voyage', 'A name for the voyage'), 60);
export const LENGTHS = ['evening', 'sessions', 'open'] as const;
export type Length = (typeof LENGTHS)[number];

export const voyage = z.strictObject({
  kind: z.literal('voyage'),
  id: z.literal('voyage'),
  /** At the `crossroads` both of Odysseus's scores are 0, and his holder picks the ending. */
  phase: z.enum(['crew', 'sea', 'island', 'reckoning', 'crossroads', 'ended']),
  start: z.strictObject({ mortality: startingScore, wanderlust: startingScore }),
  options: z.array(optionId),
  epithetsEach: z.literal([1, 2]),
  marinersEach,
  /** Where it is set, the whole crew is this many in place of so many each, and nobody joins it later. */
  crewSize: z.nullable(between(0, MAX_SCORE, msg('size-crew', 'The size of the crew'))),
  pointsEach,
  /** The latest island. */
  island: z.nullable(id),
  /** The GM for whom the characters were last cast. It trails the real GM while a hand-off waits for a roll to end. */
  castFor: id,
  ending: z.nullable(fate),
  name: z.optional(voyageName),
  /** The language of its islands, its examples and its book. Without one it is English. */
  language: z.optional(languageTag),
  /** A voyage that is not open-ended has a last island, which is counted from 1. */
  bound: z.optional(z.nullable(z.strictObject({ length: z.enum(['evening', 'sessions']), lastIsland: count }))),
  /** The threads and the lost mariners that have come back. */
  returned: z.optional(z.array(id)),
});
export type Phase = z.infer<typeof voyage>['phase'];

export const island = z.strictObject({
  kind: z.literal('island'),
  id,
  order: count,
  name: islandName,
  text: optionalProse,
  spot,
  /** Who made landfall. */
  gm: id,
  /** The island of a pack that it is, as `PACK_ISLAND`. */
  source: z.optional(id),
  frieze: z.optional(frieze),
});
export type Island = z.infer<typeof island>;

export const note = z.strictObject({
  kind: z.literal('note'),
  id,
  order: count,
  holder: id,
  text: prose,
  /** The name of whoever passed it on. */
  from: z.nullable(z.string()),
});
export type Note = z.infer<typeof note>;
