import * as z from 'zod/mini';
import { count, id } from '../../lib';
import { RESULTS, TRIALS } from './plan';

/** The seat that has been asked something, and whose move it therefore is. */
export const spotlight = z.strictObject({
  kind: z.literal('spotlight'),
  id: z.literal('spotlight'),
  seat: id,
  from: id,
});

export const CARDS = ['secret', 'follower', 'ending'] as const;
export type Card = (typeof CARDS)[number];

/** How far play has come on the island where the ship is. */
export const visit = z.strictObject({
  kind: z.literal('visit'),
  id: z.literal('visit'),
  /** The seats that have had a part in it. */
  lit: z.array(id),
  /** The questions that the GM has asked. */
  asked: count,
  /** The conflicts, wars and feats that have been decided. */
  settled: count,
  /** The plan's trials whose set-up has been read out, and those that have been declared. */
  read: z.array(z.enum(TRIALS)),
  posed: z.array(z.enum(TRIALS)),
  /** How they ended for the crew. */
  results: z.optional(z.array(z.strictObject({ trial: z.enum(TRIALS), result: z.enum(RESULTS) }))),
  /** The plan's other cards that have been told, or passed over. */
  told: z.optional(z.array(z.enum(CARDS))),
  /** The rolls that have been tied in its trials. */
  ties: z.optional(count),
  /** The plan's question for the reckoning, once that has been called. */
  question: z.optional(z.string()),
});
export type Visit = z.infer<typeof visit>;

/** The seats that have had a part in the story, the most recent last. */
export const turnOrder = z.strictObject({
  kind: z.literal('limelight'),
  id: z.literal('limelight'),
  seats: z.array(id),
});
