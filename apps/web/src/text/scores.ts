import type { Fate, Length, Table, Voyager } from '@wine-dark-sea/rules/core';
import { ENDINGS, inPort, isLastIsland, isOver, need, roman, type Standing } from '@wine-dark-sea/rules/core';
import { say, t } from '../platform/language';

/** What becomes of a character when this score is 0. */
export function endOf({ type, name }: Voyager, fate: Fate): string {
  return type === 'odysseus'
    ? say(ENDINGS[fate].title)
    : fate === 'mortality'
      ? t('{name} dies', { name })
      : t('{name} stays ashore', { name });
}

/** The same, and for Odysseus what follows from it. */
export function fateOf(who: Voyager, fate: Fate): string {
  const end = endOf(who, fate);
  return who.type === 'odysseus' ? t('{end}, and the voyage ends', { end }) : end;
}

export const STEPS: Record<Fate, string> = { mortality: t('steps from death'), wanderlust: t('steps from home') };

export const LENGTH_NAMES: Record<Length, string> = {
  evening: t('One evening'),
  sessions: t('A few sessions'),
  open: t('Open-ended'),
};

/** "Island II of III", at sea "Towards Island II", and for the last that it is. */
export function progressOf(table: Table): string {
  if (inPort(table)) return t('Before sailing');
  const { bound, phase } = need(table, 'voyage');
  const order = table.island.size + Number(phase === 'sea');
  if (isOver(table)) return t('The end');
  if (isLastIsland(table)) return phase === 'sea' ? t('Towards the last island') : t('The last island');
  const [number, last] = [roman(order), bound && roman(bound.lastIsland)];
  return phase === 'sea'
    ? last
      ? t('Towards Island {number} of {last}', { number, last })
      : t('Towards Island {number}', { number })
    : last
      ? t('Island {number} of {last}', { number, last })
      : t('Island {number}', { number });
}

export const STANDING_NAMES: Record<Standing, string> = {
  open: t('open'),
  advanced: t('advanced'),
  fulfilled: t('fulfilled'),
  'given-up': t('given up'),
};
