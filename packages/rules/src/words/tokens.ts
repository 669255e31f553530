/** A word of a sentence. `key` is what it is matched by, and `clause` counts the punctuation before it. */
export type Token = { key: string; from: number; to: number; clause: number; possessive: boolean };

const WORD = /([\p{L}\p{M}\p{N}]+)(['’]s(?![\p{L}\p{N}]))?/giu;
const PUNCTUATION = /[,.;:!?…—–()“”"]/;

export function tokensOf(text: string): Token[] {
  let clause = 0;
  let last = 0;
  return [...text.matchAll(WORD)].map(({ 0: whole, 1: word = '', 2: possessive, index }) => {
    if (PUNCTUATION.test(text.slice(last, index))) clause++;
    last = index + whole.length;
    const key = word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
    return { key, from: index, to: last, clause, possessive: possessive !== undefined };
  });
}

export function keysOf(text: string): string[] {
  return tokensOf(text).map(({ key }) => key);
}
