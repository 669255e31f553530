import * as z from 'zod/mini';
import { id, type Message, type Phrase, type Values } from '../../lib';

/** @public The reference names a shape by its export. */
export const message: z.ZodMiniType<Message> = z.strictObject({
  code: id,
  text: z.string(),
  get values() {
    return z.optional(messageValues);
  },
});

/** Words that the game may have supplied, in which case each player reads them in their own language. */
export const phrase: z.ZodMiniType<Phrase> = z.union([z.string(), message]);

/** @public */
export const messageValues: z.ZodMiniType<Values> = z.record(id, z.union([z.number(), phrase, z.array(phrase)]));

/** A message among other fields. Format 1 stored only the `text`. */
export const said = { text: z.string(), code: z.optional(id), values: z.optional(messageValues) };
