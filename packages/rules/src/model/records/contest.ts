import * as z from 'zod/mini';
import { id } from '../../lib';
import { goal } from './conflict';
import { phrase, said } from './phrase';

/** The ways to settle a conflict besides the opposed roll. */
export const SYSTEM_IDS = ['words', 'feats'] as const;
const systemId = z.enum(SYSTEM_IDS);
export type SystemId = z.infer<typeof systemId>;

/** How something stands: `boxes` that are marked, `stages` that are passed, a marker on a `track`, or a `bar` that drains. */
const gauge = z.strictObject({
  look: z.enum(['boxes', 'stages', 'track', 'bar']),
  label: phrase,
  value: z.int(),
  most: z.int().check(z.gte(1), z.lte(100_000)),
  /** The same in words, such as "3 of 8". */
  said: phrase,
});
export type Gauge = z.infer<typeof gauge>;

/**
 * A conflict that another system has on the stage. The system keeps the rest in records of its own, and says here
 * all that the core, the overlay and the replay need to know, so that none of them loads its code.
 */
export const contest = z.strictObject({
  kind: z.literal('contest'),
  id: z.literal('contest'),
  contest: id,
  system: systemId,
  goal,
  gauges: z.array(gauge),
  /** A secret has been chosen that play will show. Undo neither starts nor lands here. */
  veiled: z.boolean(),
  /** The characters whom the Fates play in it. */
  fates: z.optional(z.array(id)),
});
export type Contest = z.infer<typeof contest>;

const die = z.strictObject({
  sides: z.int().check(z.gte(2)),
  face: z.int(),
  /** How it is drawn. A die that is `spare` was rolled and does not count, such as one that was rerolled. */
  fate: z.enum(['good', 'bad', 'plain', 'spare']),
});
export type ShownDie = z.infer<typeof die>;

/** In a war of words, `drawnIn` is the entry of the sentence that the dice were drawn for. */
const working = z.strictObject({ dice: z.array(die), ...said, drawnIn: z.optional(id) });
export type Working = z.infer<typeof working>;

/** One step of a contest as the chronicle keeps it: a heading, each line of dice with its meaning, and how things then stood. */
export const deed = { system: systemId, title: phrase, workings: z.array(working), gauges: z.array(gauge) };
