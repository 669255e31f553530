import type { Span } from '../reading/spans';
import { keyOf, opening, type Word } from '../reading/words';
import { DETERMINERS } from './grammar';

export type Token = Word & { possessive: boolean };

const WORD = /([\p{L}\p{M}\p{N}]+)(?:['’](s|t|m|d|ll|re|ve)(?![\p{L}\p{N}]))?/giu;
const QUOTATION = /["“„«][^"“”«»]*["”“»]?|(?<![\p{L}\p{N}])['‘]\p{L}.*?['’](?![\p{L}\p{N}])/gu;

const ENDINGS = new Map(Object.entries({ s: 'is', m: 'am', d: 'would', ll: 'will', re: 'are', ve: 'have' }));
const HURRIED = new Map(
  Object.entries({ im: 'i am', ive: 'i have', id: 'i would', imma: 'i will', lets: 'we', u: 'you' }),
);

/** “I’m” is two words, and so is “im”. “Don’t” and its kind are only “not”. */
function spelledOut(word: string, ending: string | undefined): string[] {
  if (ending === 't' || /^(?:(?:do|does|did|wo|ca|is|would|could|should)nt|cannot)$/.test(word)) return ['not'];
  if (!ending) return (HURRIED.get(word) ?? word).split(' ');
  if (word === 'let') return ['we'];
  const owns = ending === 's' && !/^(?:s?he|it|that|there|here|what|who)$/.test(word);
  return owns ? [word] : [word, ENDINGS.get(ending) ?? ending];
}

export function tokensOf(text: string): Token[] {
  const quotations = [...text.matchAll(QUOTATION)];
  const tokens: Token[] = [];
  for (const { 0: whole, 1: word = '', 2: ending, index: from } of text.matchAll(WORD)) {
    const last = tokens.at(-1);
    const quoted = quotations.some(({ 0: { length }, index }) => from > index && from < index + length);
    const opens = last?.quoted === quoted ? opening(text.slice(last.to, from)) : 'sentence';
    const bare = keyOf(word);
    const keys = bare === 'ill' && opens ? ['i', 'will'] : spelledOut(bare, ending?.toLowerCase());
    const possessive = ending?.toLowerCase() === 's' && keys.join() === bare;
    const proper = !opens && /^\p{Lu}\p{Ll}/u.test(word);
    for (const [place, key] of keys.entries())
      tokens.push({ key, from, to: from + whole.length, opens: place ? null : opens, quoted, possessive, proper });
  }
  return tokens;
}

export function keysOf(text: string): string[] {
  return tokensOf(text).map(({ key }) => key);
}

/** The words of its clause that come before a token, and a space after each, to be matched at their end. */
export function before(tokens: readonly Token[], at: number): string {
  const start = tokens.findLastIndex(({ opens }, place) => place <= at && opens);
  return tokens
    .slice(start, at)
    .map(({ key, possessive }) => `${key}${possessive ? '’s' : ''} `)
    .join('');
}

/** Takes in the “my” or “the” in front. */
export function widened(tokens: readonly Token[], { start, end }: Span): Span {
  return { start: start - Number(!tokens[start]?.opens && DETERMINERS.has(tokens[start - 1]?.key ?? '')), end };
}
