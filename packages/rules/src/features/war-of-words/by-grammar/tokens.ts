import { keyOf, opening, type Word } from '../reading/words';
import type { Grammar } from './grammar';

export type Token = Word & {
  /** In small letters, with the accents that it was typed with. */
  spelt: string;
  /** It hangs on the word before, by a hyphen or as an enclitic. */
  attached: boolean;
};

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const QUOTATION = /«[^»]*»?|["“„][^"“”]*["”“]?/g;
/** A dash opens speech at the start or after a stop, and from there on each dash leaves it or takes it up again. */
const FIRST_DASH = /(?<=^\s*|[:.!?]\s+)[—–-]/;
const DASH = /[—–]|(?<!\p{L})-|-(?!\p{L})/gu;

function isQuotedIn(text: string): (at: number) => boolean {
  const quotations = [...text.matchAll(QUOTATION)];
  const first = text.search(FIRST_DASH);
  const dashes = first < 0 ? [] : [...text.matchAll(DASH)].filter(({ index }) => index >= first);
  return (at) =>
    quotations.some(({ 0: { length }, index }) => at > index && at < index + length) ||
    dashes.filter(({ index }) => index < at).length % 2 === 1;
}

/** The words of a contraction share its place in the text. */
export function tokensOf({ spelledOut }: Grammar, text: string): Token[] {
  const isQuoted = isQuotedIn(text);
  const tokens: Token[] = [];
  for (const { 0: word, index: from } of text.matchAll(WORD)) {
    const last = tokens.at(-1);
    const gap = text.slice(last?.to, from);
    const quoted = isQuoted(from);
    const opens = last?.quoted === quoted ? opening(gap) : 'sentence';
    const small = word.normalize().toLowerCase().replaceAll('œ', 'oe');
    const place = { from, to: from + word.length, quoted, attached: gap === '-' };
    const proper = !opens && /^\p{Lu}\p{M}*\p{Ll}/u.test(word);
    for (const [at, spelt] of (spelledOut.get(small) ?? [small]).entries())
      tokens.push({ ...place, key: keyOf(spelt), spelt, opens: at ? null : opens, proper });
  }
  return tokens;
}

export function keysOf(grammar: Grammar, text: string): string[] {
  return tokensOf(grammar, text).map(({ key }) => key);
}
