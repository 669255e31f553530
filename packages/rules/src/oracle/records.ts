import * as z from 'zod/mini';
import { id } from '../table/fields';

/** A player's private plan for an island. */
export const omen = z.strictObject({ kind: z.literal('omen'), id, holder: id });
