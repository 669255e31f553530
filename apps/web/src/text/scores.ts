import type { Fate, Length, Table, Voyager } from '@wine-dark-sea/rules/core';
import { ENDINGS, inPort, isLastIsland, islandNumber, isOver, need, type Standing } from '@wine-dark-sea/rules/core';

/** What becomes of a character when this score is 0. */
export function fateOf({ type, name }: Voyager, fate: Fate): string {
  if (type === 'odysseus') return `${ENDINGS[fate].title}, and the voyage ends`;
  return `${name} ${fate === 'mortality' ? 'dies' : 'stays ashore'}`;
}

/** What each score counts, since a high Mortality is easily misread as a bad one. */
export const DISTANCES: Record<Fate, string> = { mortality: 'from death', wanderlust: 'from home' };

export const LENGTH_NAMES: Record<Length, string> = {
  evening: 'One evening',
  sessions: 'A few sessions',
  open: 'Open-ended',
};

/** "Island II of III", at sea "Towards Island II", and for the last that it is. */
export function progressOf(table: Table): string {
  if (inPort(table)) return 'Before sailing';
  const { bound, phase } = need(table, 'voyage');
  const order = table.island.size + Number(phase === 'sea');
  const place = isLastIsland(table)
    ? 'the last island'
    : `${islandNumber(order)}${bound ? ` of ${islandNumber(bound.lastIsland).replace('Island ', '')}` : ''}`;
  if (phase === 'sea') return `Towards ${place}`;
  return isOver(table) ? 'The end' : place.replace(/^t/, 'T');
}

export const STANDING_NAMES: Record<Standing, string> = {
  open: 'open',
  advanced: 'advanced',
  fulfilled: 'fulfilled',
  'given-up': 'given up',
};
