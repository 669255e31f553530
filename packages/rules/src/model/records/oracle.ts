import * as z from 'zod/mini';
import { count, id } from '../../lib';
import { frieze } from './motifs';
import { comeback, plan, RESULTS, TRIALS, WAYS } from './plan';

/** A player's private plan for an island. Its id is its holder's until it is accepted, and then its island's. */
export const planRecord = z.strictObject({
  kind: z.literal('omen'),
  id,
  holder: id,
  plan,
  /** The ids of the figures that the inhabitants are, or will be once they are brought on, in the same order. */
  figures: z.array(id),
  /** What comes back here. It is `about` a thread or a lost mariner, and `figure` is an id as above. */
  returning: z.optional(z.strictObject({ about: id, figure: id, trial: comeback })),
});
export type PlanRecord = z.infer<typeof planRecord>;

/** The islands among which a player may choose their next, under their holder's id. */
export const signs = z.strictObject({
  kind: z.literal('signs'),
  id,
  holder: id,
  choices: z.array(
    z.strictObject({
      source: id,
      name: z.string(),
      sign: z.string(),
      pitch: z.string(),
      frieze: z.optional(frieze),
      /** The ids of those of Odysseus's motivations that it bears on. */
      serves: z.array(id),
    }),
  ),
});
export type Signs = z.infer<typeof signs>;

/** The trial whose set-up has been read out, until its outcome is told. It holds only what every player may now know. */
export const encounter = z.strictObject({
  kind: z.literal('encounter'),
  id: z.literal('encounter'),
  trial: z.enum(TRIALS),
  figure: id,
  /** Whose moment it is. */
  mariner: z.nullable(id),
  /** The labels of its ways in. */
  ways: z.array(z.string()),
  /** How the scene changes at the island's next ties. */
  ties: z.array(z.string()),
  /** `who` is tried. `stage` is the id of the conflict or the contest, once it has begun. `forsakes` is a motivation. */
  taken: z.nullable(z.strictObject({ way: z.enum(WAYS), who: id, stage: z.nullable(id), forsakes: z.optional(id) })),
  /** `dice` are the sources of the dice that the crew's side added or lost. */
  ended: z.nullable(z.strictObject({ result: z.enum(RESULTS), dice: z.array(id) })),
  /** How many of the figure's sayings a war of words has heard. */
  said: count,
});
export type Encounter = z.infer<typeof encounter>;

export const PROMPTS = ['place', 'person', 'name', 'want', 'twist'] as const;
export type PromptKind = (typeof PROMPTS)[number];

export const ODDS = ['nearly-certain', 'likely', 'even', 'unlikely', 'nearly-impossible'] as const;
export type Odds = (typeof ODDS)[number];

/** The oracle's latest answers to one player, oldest first, under their holder's id. */
export const answers = z.strictObject({
  kind: z.literal('answers'),
  id,
  holder: id,
  latest: z.array(z.strictObject({ id, to: z.enum([...ODDS, ...PROMPTS]), words: z.string() })),
});

export const MAX_MET = 100;
/** The `source` of each island that a browser has met, the latest last. */
export const metIslands = z.optional(z.array(id).check(z.maxLength(MAX_MET)));
