import * as z from 'zod/mini';
import { complaint, id, msg, optionalLine, optionalProse } from '../../lib';
import { frieze } from './motifs';

export const frontMatter = {
  title: optionalLine(msg('title', 'A title'), 80),
  dedication: optionalLine(msg('dedication', 'A dedication'), 300),
  cover: z
    .array(z.strictObject({ motifs: frieze, seed: id }))
    .check(z.maxLength(3, complaint(msg('cover-holds-three', 'A cover holds three friezes.')))),
};

/** What the group has chosen for its book. The keeper can always edit it, and so can the `editor`. */
export const edition = z.strictObject({
  kind: z.literal('edition'),
  id: z.literal('edition'),
  ...frontMatter,
  editor: z.nullable(id),
});
export type Edition = z.infer<typeof edition>;

export const revisedBlock = {
  /** The block's new words. With none, it is cut. */
  text: optionalProse.check(
    z.maxLength(
      8000,
      complaint(msg('paragraph-book-holds', 'A paragraph of the book holds at most 8,000 characters.')),
    ),
  ),
  /** The entries and records whose words the block repeated. New words go when any of theirs are erased. */
  about: z.array(id).check(z.maxLength(500)),
};

/** The editor's change to one block of the book, under the block's id. */
export const revision = z.strictObject({ kind: z.literal('revision'), id, ...revisedBlock });
