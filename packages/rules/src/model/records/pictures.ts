import * as z from 'zod/mini';
import { between, count, id, msg, optionalLine } from '../../lib';
import { motif } from './motifs';

/** In pixels. A small file can unpack into more than a phone's memory. */
export const LONGEST_SIDE = 4096;

export const subject = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('portrait'), character: id }),
  /** One that is shown at sea has no island. */
  z.strictObject({
    type: z.literal('handout'),
    island: z.optional(id),
    caption: optionalLine(msg('caption', 'A caption'), 200),
  }),
]);
export type Subject = z.infer<typeof subject>;

/** A picture, whose bytes are stored beside the table under the same id. */
export const picture = z.strictObject({
  kind: z.literal('picture'),
  id,
  order: count,
  of: subject,
  /** The seat that added it, which may since have gone. */
  by: id,
  width: between(1, LONGEST_SIDE, msg('picture-width', 'A picture’s width')),
  height: between(1, LONGEST_SIDE, msg('picture-height', 'A picture’s height')),
});
export type Picture = z.infer<typeof picture>;

/** The motif that has been picked for a character or an island, under their id. */
export const emblem = z.strictObject({ kind: z.literal('emblem'), id, motif });
