import type { Form, Word } from './words';

/** The tokens from `start` up to, but not including, `end`. */
export type Span = { start: number; end: number };

export type Mention<Thing> = Span & { thing: Thing };

export function within(at: number, { start, end }: Span): boolean {
  return at >= start && at < end;
}

/** Every place where one of the things is written: in the order of the sentence, and the longest first. */
export function mentions<Thing>(
  tokens: readonly Word[],
  things: readonly Thing[],
  formsOf: (thing: Thing) => readonly Form[],
): Mention<Thing>[] {
  const keys = new Set(tokens.map(({ key }) => key));
  const forms = things.flatMap((thing) =>
    formsOf(thing).flatMap((form) => (keys.has(form[0] ?? '') ? { thing, form } : [])),
  );
  return tokens.flatMap((_, start) =>
    forms
      .filter(({ form }) => form.every((key, at) => tokens[start + at]?.key === key))
      .map(({ thing, form }) => ({ thing, start, end: start + form.length }))
      .sort((a, b) => b.end - a.end),
  );
}

/** The words of a clause from a token on. There are none if that token opens another. */
export function onward(tokens: readonly Word[], at: number): string {
  const end = endOf(tokens, at, () => false);
  return tokens
    .slice(at, end)
    .map(({ key }) => key)
    .join(' ');
}

/** The word at a place, unless punctuation parts it from the one before. */
export function next(tokens: readonly Word[], at: number): string {
  const token = tokens[at];
  return token && !token.opens ? token.key : '';
}

/** Where a phrase that has got as far as `from` ends: at punctuation, or before a word that `stops` it. */
export function endOf(tokens: readonly Word[], from: number, stops: (key: string, at: number) => boolean): number {
  const end = tokens.findIndex(({ key, opens }, at) => at >= from && (opens || stops(key, at)));
  return end < 0 ? tokens.length : end;
}
