import { type Character, FATE_NAMES, type Fate, type Table, type WayKind } from '@wine-dark-sea/rules/core';
import { COSTS, FATE_AT_STAKE, markOf, type Posed, perilOf } from '@wine-dark-sea/rules/features';
import { t } from '../platform/language';
import type { Asking } from '../ui/Dialog';
import { fateOf } from './scores';

/** What a lone trial can cost whoever is tried. */
export function stakesOfTrial(table: Table, posed: Posed): string {
  const fate = FATE_NAMES[FATE_AT_STAKE[posed.stake]];
  return t('A full loss takes {lost} {fate}. Any loss leaves a weakness, “{mark}”.', {
    lost: COSTS.lost,
    fate,
    mark: markOf(table, posed),
  });
}

/** The same at the roll, where it is known which dice make a full loss. */
export function stakesOfWay(table: Table, posed: Posed, way: WayKind, who: Character): string {
  const peril = perilOf(table, posed, way, who);
  const cost =
    peril && who.type !== 'figure'
      ? fateOf(who, peril)
      : t('it takes {lost} {score}', { lost: COSTS.lost, score: FATE_NAMES[FATE_AT_STAKE[posed.stake]] });
  return way === 'resist'
    ? t('Lose both Action and Result, and {cost}.', { cost })
    : t('Lose Action, and {cost}.', { cost });
}

/** What is asked before a press that could end Odysseus's story. */
export function askingBefore(who: Character, peril: Fate | null, cause: 'full' | 'contest' | 'yield'): Asking | null {
  if (!peril || who.type !== 'odysseus') return null;
  return {
    question: t('This could be the end'),
    warning:
      cause === 'full'
        ? t('A full loss would take his last {score}. Then {fate}.', {
            score: FATE_NAMES[peril],
            fate: fateOf(who, peril),
          })
        : cause === 'contest'
          ? t('Losing could take his last {score}. Then {fate}.', {
              score: FATE_NAMES[peril],
              fate: fateOf(who, peril),
            })
          : t('This takes his last {score}. Then {fate}.', { score: FATE_NAMES[peril], fate: fateOf(who, peril) }),
    yes: t('Go on'),
  };
}
