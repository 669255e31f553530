import { type Character, FATE_NAMES, type Fate, type WayKind } from '@wine-dark-sea/rules/core';
import { COSTS, FATE_AT_STAKE, markOf, type Posed, perilOf } from '@wine-dark-sea/rules/features';
import type { Asking } from '../ui/Dialog';
import { fateOf } from './scores';

/** What a lone trial can cost whoever is tried. */
export function stakesOfTrial(posed: Posed): string {
  const fate = FATE_NAMES[FATE_AT_STAKE[posed.stake]];
  return `A full loss takes ${COSTS.lost} ${fate}. Any loss leaves a weakness, “${markOf(posed)}”.`;
}

/** The same at the roll, where it is known which dice make a full loss. */
export function stakesOfWay(posed: Posed, way: WayKind, who: Character): string {
  const [dice, peril] = [way === 'resist' ? 'both Action and Result' : 'Action', perilOf(posed, way, who)];
  const cost =
    peril && who.type !== 'figure'
      ? fateOf(who, peril)
      : `it takes ${COSTS.lost} ${FATE_NAMES[FATE_AT_STAKE[posed.stake]]}`;
  return `Lose ${dice}, and ${cost}.`;
}

/** What is asked before a press that could end Odysseus's story. */
export function askingBefore(who: Character, peril: Fate | null, cause: string): Asking | null {
  if (!peril || who.type !== 'odysseus') return null;
  return {
    question: 'This could be the end',
    warning: `${cause} his last ${FATE_NAMES[peril]}. Then ${fateOf(who, peril)}.`,
    yes: 'Go on',
  };
}
