import { DETERMINERS, type Form } from './inflection';
import type { Token } from './tokens';

/** The tokens from `start` up to, but not including, `end`. */
export type Span = { start: number; end: number };

/** A sentence that is being read. A token is `taken` once it belongs to a part. */
export type Page = { tokens: readonly Token[]; taken: Set<number> };

function fits({ tokens, taken }: Page, form: Form, start: number): boolean {
  return form.length > 0 && form.every((key, at) => tokens[start + at]?.key === key && !taken.has(start + at));
}

/** Every free place where one of the things is written: in the order of the sentence, and the longest first. */
export function mentions<Thing>(page: Page, things: readonly Thing[], formsOf: (thing: Thing) => readonly Form[]) {
  const forms = things.flatMap((thing) => formsOf(thing).map((form) => ({ thing, form })));
  return page.tokens.flatMap((_, start) =>
    forms
      .filter(({ form }) => fits(page, form, start))
      .map(({ thing, form }) => ({ thing, start, end: start + form.length }))
      .sort((a, b) => b.end - a.end),
  );
}

export function afterDeterminer({ tokens }: Page, { start }: Span): boolean {
  const before = tokens[start - 1];
  return before?.clause === tokens[start]?.clause && DETERMINERS.has(before?.key ?? '');
}

export function afterOwner({ tokens }: Page, { start }: Span): boolean {
  return tokens[start - 1]?.possessive === true;
}

/** Takes in the “my” or “the” in front. */
export function widened(page: Page, span: Span): Span {
  return afterDeterminer(page, span) && !page.taken.has(span.start - 1) ? { ...span, start: span.start - 1 } : span;
}

/** Where a phrase that has got as far as `from` ends: at punctuation, at another part, or before a word that `stops` it. */
function endOf({ tokens, taken }: Page, from: number, stops: (key: string) => boolean): number {
  const clause = tokens[from - 1]?.clause;
  const end = tokens.findIndex(
    (token, at) => at >= from && (token.clause !== clause || taken.has(at) || stops(token.key)),
  );
  return end < 0 ? tokens.length : end;
}

const OPENERS = [
  ...['take', 'takes', 'taking', 'took'].map((verb) => `${verb} advantage of`),
  ...['under cover of', 'under the cover of', 'thanks to', 'making use of', 'with the help of', 'with help from'],
  ...['helped by', 'aided by', 'guided by', 'hidden by', 'now that', 'while', 'whilst'],
].map((opener) => opener.split(' '));

/** “With the chart drawn by the pilot”: a means that someone else has supplied. */
const SUPPLIED = /^(with|using|following) (?:(?!with |using )\S+ )+?\S+(ed|en|wn|ent|made|left|taught|told) by \S/;

/** A clause that claims something from the situation. It gives way to the sentence's subject. */
export function situationIn(page: Page, subjects: readonly string[]): Span | undefined {
  const isSubject = (key: string) => subjects.includes(key);
  for (const start of page.tokens.keys()) {
    const opener = OPENERS.find((form) => fits(page, form, start));
    const first = start + (opener?.length ?? 1);
    if (page.tokens[first]?.clause !== page.tokens[start]?.clause) continue;
    const end = endOf(page, first + 1, isSubject);
    const keys = page.tokens.slice(start, end).map(({ key }) => key);
    if (opener || SUPPLIED.test(keys.join(' '))) return { start, end };
  }
  return undefined;
}

const LEADING = new Set(
  'at to on onto up down over into in through across from past against towards toward off out away'.split(' '),
);
const CLOSING = new Set(
  'with using for to into by and but or then until so as because before that remembering thinking i we'.split(' '),
);

/** The noun phrase that a verb acts on. */
export function objectOf(page: Page, verb: Span): Span | undefined {
  const { tokens, taken } = page;
  const start = tokens.findIndex(({ key }, at) => at >= verb.end && !taken.has(at) && !LEADING.has(key));
  const first = tokens[start];
  if (!first || first.clause !== tokens[verb.start]?.clause || CLOSING.has(first.key)) return undefined;
  return { start, end: endOf(page, start + 1, (key) => CLOSING.has(key)) };
}
