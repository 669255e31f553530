import * as z from 'zod/mini';
import { atMost, count, id, optionalLine, optionalProse } from '../../lib';
import { goal } from './conflict';
import { figureSheet, MAX_TRAITS, status } from './crew';
import { islandName } from './voyage';

export const MAX_INHABITANTS = 6;
const MAX_NOTE = 600;

/** The danger threatens Mortality, and the temptation Wanderlust. */
export const TRIALS = ['danger', 'temptation'] as const;
export type TrialKind = (typeof TRIALS)[number];

function inhabitants<Sheet extends z.ZodMiniType>(sheet: Sheet) {
  const error = `An island of the oracle’s has from 1 to ${MAX_INHABITANTS} inhabitants.`;
  return z.array(sheet).check(z.minLength(1, error), z.maxLength(MAX_INHABITANTS, error));
}

const trial = z.strictObject({ by: count, goal, note: optionalLine('A note', MAX_NOTE) });

/** A plan that is fit to land on. */
export const finishedPlan = {
  name: islandName,
  text: optionalProse,
  inhabitants: inhabitants(figureSheet),
  danger: trial,
  temptation: trial,
};

// Never trimmed, since a draft comes back to a field in which its author may be between two words.
const rough = z
  .string()
  .check(z.refine((text) => optionalProse.safeParse(text).success, 'The text holds a control character.'));
const roughLine = rough.check(...atMost(MAX_NOTE, 'Apart from the sight, a part'));
const roughEpithet = z.strictObject({
  words: roughLine,
  place: z.enum(['before', 'after']),
  syllables: z.optional(count),
  traits: z.array(z.strictObject({ text: roughLine, advantage: z.boolean() })).check(z.maxLength(2 * MAX_TRAITS)),
});
const roughTrial = z.strictObject({
  /** The place, among the inhabitants, of the one who poses it. */
  by: count,
  /** What that inhabitant wants, against Odysseus. */
  goal: roughLine,
  /** The set-up, which the GM reads out. */
  note: roughLine,
});

/** Any part may be half written. `text` is what the crew sees first. */
export const plan = z.strictObject({
  name: roughLine,
  text: rough,
  inhabitants: inhabitants(
    z.strictObject({ name: roughLine, status, epithets: z.array(roughEpithet).check(z.maxLength(6)) }),
  ),
  danger: roughTrial,
  temptation: roughTrial,
});
export type Plan = z.infer<typeof plan>;
export type Trial = Plan['danger'];

/** A player's private plan for an island. Its id is its holder's until it is accepted, and then its island's. */
export const planRecord = z.strictObject({
  kind: z.literal('omen'),
  id,
  holder: id,
  plan,
  /** The ids of the figures that the inhabitants are, or will be once they are brought on, in the same order. */
  figures: z.array(id),
});
export type PlanRecord = z.infer<typeof planRecord>;
