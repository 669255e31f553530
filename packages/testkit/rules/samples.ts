import type { Placement, Role } from '@wine-dark-sea/rules/core';

/** Each side's dice, as it places them on Action, Result and Narration. */
export type Dice = Record<Role, string>;

export const FAILED = { active: '2 2 2', resisting: '5 5 5' };
export const TIED = { active: '4 4 4', resisting: '4 4 4' };
export const PARTIAL = { active: '6 2 4', resisting: '3 5 4' };
export const PINNED = { active: '6 4 4', resisting: '3 4 4' };
export const FULL = { active: '6 6 4', resisting: '3 3 4' };
export const FULL_WITH_MOMENTUM = { active: '6 6 6', resisting: '3 3 3' };
export const FULL_WITH_TWIST = { active: '6 5 1', resisting: '2 2 6' };

/** "5 3 –" */
export function placed(dice: string): Placement {
  const [action = null, result = null, narration = null] = dice.split(' ').map((face) => Number(face) || null);
  return { action, result, narration };
}

export function epithet(words: string) {
  return { words, place: 'before', traits: [{ text: 'quick', advantage: true }] };
}

export function mariner(name: string) {
  return { name, epithet: epithet('salt-stained'), profession: 'rower', gender: '', life: '' };
}

export function declaration(active: string, resisting: string) {
  return {
    active,
    resisting,
    goal: 'Get past',
    stakes: { harm: true, detention: true },
    onMomentum: false,
    combat: false,
  };
}
