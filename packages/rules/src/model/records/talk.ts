import * as z from 'zod/mini';
import { id } from '../../lib';

/** A free roll. `notation` is in its plainest spelling, and each group holds one term's dice in the order rolled. */
export const thrown = z.strictObject({
  notation: z.string(),
  groups: z.array(z.array(z.strictObject({ face: z.int(), kept: z.boolean() }))),
  total: z.int(),
  /** What the roll is for, in its player's words. */
  label: z.optional(z.string()),
});
export type Thrown = z.infer<typeof thrown>;

/** Whom a remark is for, and the holders of the two seats, who alone may read it. */
export const whisper = z.strictObject({ seat: id, name: z.string(), holders: z.array(id) });
