import * as z from 'zod/mini';
import { count, id, line, msg } from '../../lib';
import { phrase } from './phrase';

export const THREAD_TYPES = ['oath', 'curse', 'debt', 'enemy'] as const;

export const threadText = {
  type: z.enum(THREAD_TYPES),
  words: line(msg('wording-thread', 'The wording of a thread'), 300),
};

/** An oath, a curse, a debt or an enemy that the story has left open. */
export const thread = z.strictObject({
  kind: z.literal('thread'),
  id,
  order: count,
  ...threadText,
  /** The name of the place where it began. */
  where: phrase,
  /** The name of the place where it was closed, or null while it is open. */
  closed: z.nullable(phrase),
  /** The island whose plan it came from, and which says how it returns. */
  from: z.optional(id),
});
export type Thread = z.infer<typeof thread>;
