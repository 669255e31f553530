import * as z from 'zod/mini';
import { count, id, line, msg } from '../../lib';

// Nothing here names a seat, and nothing that makes these records may read who asked.

/** Play is stopped while this exists. */
export const pause = z.strictObject({ kind: z.literal('pause'), id: z.literal('pause'), pause: id });

/** A line is kept out of the story. A veil may happen, but out of sight. */
export const BOUNDS = ['line', 'veil'] as const;
export const boundaryText = { type: z.enum(BOUNDS), words: line(msg('line-veil', 'A line or a veil'), 200) };
export const boundary = z.strictObject({ kind: z.literal('boundary'), id, order: count, ...boundaryText });
