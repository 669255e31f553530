import * as z from 'zod/mini';
import { between, count, type Message, msg } from '../../lib';

export const FATES = ['mortality', 'wanderlust'] as const;
export const fate = z.enum(FATES);
export type Fate = z.infer<typeof fate>;

export const FATE_NAMES: Record<Fate, Message> = {
  mortality: msg('mortality', 'Mortality'),
  wanderlust: msg('wanderlust', 'Wanderlust'),
};

export const scores = z.strictObject({ mortality: count, wanderlust: count });
export type Scores = z.infer<typeof scores>;

export const MAX_SCORE = 30;
export const MAX_SCORE_OF_MARINER = 3;
export const MARINER_START: Scores = { mortality: 2, wanderlust: 2 };
export const NO_POINTS: Scores = { mortality: 0, wanderlust: 0 };

export function scoresUpTo(cap: number) {
  return z.strictObject({
    mortality: between(0, cap, msg('mortality', 'Mortality')),
    wanderlust: between(0, cap, msg('wanderlust', 'Wanderlust')),
  });
}

export function eachFate(score: (fate: Fate) => number): Scores {
  return { mortality: score('mortality'), wanderlust: score('wanderlust') };
}

export function total(points: Scores): number {
  return points.mortality + points.wanderlust;
}

export function spentFates(points: Scores): Fate[] {
  return FATES.filter((fate) => points[fate] === 0);
}

/**
 * The scores once the Fates have had their due. Each face of a d2 takes a point, Mortality on a 1. While they are `sparing`,
 * a face that would take a last point takes one of the other score instead, unless that is a last point too.
 */
export function afterDue(scores: Scores, faces: readonly number[], sparing: boolean): Scores {
  const left = { ...scores };
  for (const face of faces) {
    const [named, other] = face === 1 ? FATES : ([FATES[1], FATES[0]] as const);
    const fate = sparing && left[named] === 1 && left[other] > 1 ? other : named;
    left[fate] = Math.max(0, left[fate] - 1);
  }
  return left;
}
