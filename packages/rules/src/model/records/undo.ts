import * as z from 'zod/mini';
import { id } from '../../lib';

/** The latest act, for as long as its seat can take it back. `type` is its command's. */
export const act = z.strictObject({
  kind: z.literal('act'),
  id: z.literal('act'),
  act: id,
  seat: id,
  type: z.string(),
  /** The islands and characters that would go if it were taken back, and take their pictures with them. */
  made: z.optional(z.array(id)),
});
