import * as z from 'zod/mini';
import { id } from '../table/fields';

/** An oath, a curse or a debt that the story has left open. */
export const thread = z.strictObject({ kind: z.literal('thread'), id });
