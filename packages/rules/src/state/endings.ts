import type { Fate, Standing } from '../model';

export const ENDINGS: Record<Fate, { title: string; line: string }> = {
  mortality: { title: 'Odysseus dies', line: 'The sea closes over the last of his stories, and the gulls go on.' },
  wanderlust: {
    title: 'Odysseus settles',
    line: 'He plants his oar in the earth, and does not look back at the water.',
  },
};

export function atPlace(where: string): string {
  return /^the open sea$/i.test(where) ? 'on the open sea' : `at ${where.replace(/^The /, 'the ')}`;
}

export function lossOf({ fate, where, how }: { fate: Fate; where: string; how: string }): string {
  return `${fate === 'mortality' ? 'died' : 'stayed ashore'} ${atPlace(where)}, ${how}`;
}

const AT_THE_END: Record<Standing, string> = {
  open: 'It was left open.',
  advanced: 'He came part of the way.',
  fulfilled: 'He did it.',
  'given-up': 'He gave it up.',
};

/** What came of a motivation, as the ending says it. */
export function legacyOf({ words, standing = 'open' }: { words: string; standing?: Standing }): string {
  return `${words}${/[.!?…]$/.test(words) ? '' : '.'} ${AT_THE_END[standing]}`;
}
