import * as z from 'zod/mini';
import { id } from '../../lib';
import { goal } from './conflict';
import { TRIALS } from './plan';

/** What the Fates still have in store for a lone player on an island. */
export const trials = z.strictObject({
  kind: z.literal('trials'),
  id: z.literal('trials'),
  island: id,
  ahead: z.array(z.strictObject({ trial: z.enum(TRIALS), figure: id })),
  /** The latest goals, so that a rolled island does not bring them again. */
  heard: z.array(goal),
  /** Who has the momentum, for the next trial. */
  edge: z.optional(z.nullable(z.enum(['crew', 'fates']))),
  /** The epithets and motivations that have given their die on this island. */
  used: z.optional(z.array(id)),
});
export type Trials = z.infer<typeof trials>;
