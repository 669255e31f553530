import type { Fate, Voyager } from '@wine-dark-sea/rules/core';

export const ENDINGS: Record<Fate, { title: string; line: string }> = {
  mortality: { title: 'Odysseus dies', line: 'The sea closes over the last of his stories, and the gulls go on.' },
  wanderlust: {
    title: 'Odysseus settles',
    line: 'He plants his oar in the earth, and does not look back at the water.',
  },
};

/** What becomes of a character when this score is 0. */
export function fateOf({ type, name }: Voyager, fate: Fate): string {
  if (type === 'odysseus') return `${ENDINGS[fate].title}, and the voyage ends`;
  return `${name} ${fate === 'mortality' ? 'dies' : 'stays ashore'}`;
}

export function lossOf({ fate, where, how }: { fate: Fate; where: string; how: string }): string {
  const place = /^the open sea$/i.test(where) ? 'on the open sea' : `at ${where}`;
  return `${fate === 'mortality' ? 'died' : 'stayed ashore'} ${place}, ${how}`;
}
