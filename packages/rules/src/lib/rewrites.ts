import * as z from 'zod/mini';

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'));
  } catch {
    return false;
  }
}

/** A regular expression, as JavaScript reads it with the flags `g` and `u`. */
export const pattern = z.pipe(
  z.string().check(z.refine(isPattern)),
  z.transform((source) => new RegExp(source, 'gu')),
);

/** Changes to a text, of which each works on what the one before has left. */
export const rewrites = z.array(
  z.strictObject({
    /** A note for whoever reads the file. */
    why: z.string(),
    find: pattern,
    /** What takes the place of every match. `$1` is what the first brackets matched, and `$&` is the whole. */
    write: z.string(),
  }),
);

export type Rewrites = z.output<typeof rewrites>;

export function rewritten(text: string, changes: Rewrites): string {
  return changes.reduce((sofar, { find, write }) => sofar.replace(find, write), text);
}
