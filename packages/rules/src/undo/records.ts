import * as z from 'zod/mini';
import { id } from '../table/fields';

/** The latest act, for as long as its seat can take it back. `type` is its command's. */
export const act = z.strictObject({
  kind: z.literal('act'),
  id: z.literal('act'),
  act: id,
  seat: id,
  type: z.string(),
});
