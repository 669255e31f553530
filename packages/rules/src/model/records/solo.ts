import * as z from 'zod/mini';
import { id } from '../../lib';
import { goal } from './conflict';
import { TRIALS } from './oracle';

/** What the Fates still have in store for a lone player on an island. The goals are drawn only as they are declared. */
export const trials = z.strictObject({
  kind: z.literal('trials'),
  id: z.literal('trials'),
  island: id,
  ahead: z.array(z.strictObject({ trial: z.enum(TRIALS), figure: id })),
  /** The latest goals, so that they are not drawn again. */
  heard: z.array(goal),
});
