import * as z from 'zod/mini';
import { id } from '../table/fields';

/** A picture, whose bytes are stored beside the table under the same id. */
export const picture = z.strictObject({ kind: z.literal('picture'), id });
