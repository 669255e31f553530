/** A word of a sentence. `key` is what it is matched by, and `opens` is what the punctuation before it begins. */
export type Word = {
  key: string;
  from: number;
  to: number;
  opens: 'sentence' | 'clause' | null;
  quoted: boolean;
  /** It has a capital in mid-sentence. */
  proper: boolean;
};

/** One way to write something, as the keys of its words. */
export type Form = readonly string[];

/** Without capitals or accents. */
export function keyOf(word: string): string {
  return word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** What the characters between two words begin. */
export function opening(gap: string): Word['opens'] {
  if (/[.;!?]/.test(gap) && !gap.includes('..')) return 'sentence';
  return /[,:…—–()*]|\.\.|\s-|-\s/.test(gap) ? 'clause' : null;
}

/** With a capital, if what it replaces has one. */
export function casedLike(written: string, words: string): string {
  return /^\p{Lu}/u.test(written) ? words.charAt(0).toUpperCase() + words.slice(1) : words;
}
