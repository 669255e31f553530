import type { EpithetText } from '../../model';

export type EpithetLength = 'short' | 'medium' | 'long';

const ADVANTAGES: Record<EpithetLength, number> = { short: 1, medium: 2, long: 3 };

export function lengthOf(syllables: number): EpithetLength {
  if (syllables <= 3) return 'short';
  return syllables <= 6 ? 'medium' : 'long';
}

type Counter = (words: string, language: string) => number;

let counter: Counter | undefined;

/** Whatever decides commands always has the counter. A browser fetches it only for a table that plays in metre. */
export function provideCounter(provided: Counter): void {
  counter = provided;
}

/** The player's own count stands over the proposed one. There is no proposal until the counter has been provided. */
export function syllablesOf({ words, syllables }: EpithetText, language: string): number | undefined {
  return syllables ?? counter?.(words, language);
}

/** An epithet that cannot be counted is taken to be as long as its traits say, and the server has the last word. */
export function metreOf(epithet: EpithetText, language: string) {
  const good = epithet.traits.filter(({ advantage }) => advantage).length;
  const length = lengthOf(syllablesOf(epithet, language) ?? 3 * good);
  return { length, advantages: ADVANTAGES[length] };
}
