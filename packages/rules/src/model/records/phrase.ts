import * as z from 'zod/mini';
import { id, type Message, type Phrase, type Values } from '../../lib';

/** How many messages may stand one within another. It keeps a saved file from nesting them without end. */
const DEPTH = 8;

function valuesWithin(depth: number): z.ZodMiniType<Values> {
  const part = depth === 0 ? z.string() : z.union([z.string(), messageWithin(depth - 1)]);
  return z.record(id, z.union([z.number(), part, z.array(part)]));
}

function messageWithin(depth: number): z.ZodMiniType<Message> {
  return z.strictObject({ code: id, text: z.string(), values: z.optional(valuesWithin(depth)) });
}

/** Words that the game may have supplied, in which case each player reads them in their own language. */
export const phrase: z.ZodMiniType<Phrase> = z.union([z.string(), messageWithin(DEPTH)]);

/** A message among other fields. Format 1 stored only the `text`. */
export const said = { text: z.string(), code: z.optional(id), values: z.optional(valuesWithin(DEPTH)) };
