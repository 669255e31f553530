import type { Terms } from '../../model/records/feats';

export type Edges = { advantages: number; disadvantages: number };

export const LONGEST_MARCH = 30;
export const GROUND_DIVISORS: Record<Terms['ground'], number> = { road: 1, easy: 1, rough: 2, broken: 3, rugged: 4 };

/** Distances and damage round down, and stop at 0. */
export function measured(amount: number): number {
  return Math.max(0, Math.floor(amount));
}

export function marchMiles(march: {
  body: number;
  spirit: number;
  mania: number;
  roll: number;
  ground: Terms['ground'];
}): number {
  const { body, spirit, mania, roll, ground } = march;
  return measured(Math.min(LONGEST_MARCH, body + spirit + mania - roll) / GROUND_DIVISORS[ground]);
}

export function jumpFeet({ body, roll, running }: { body: number; roll: number; running: boolean }): number {
  return measured((body + (body - roll)) / (running ? 1 : 2));
}

export function fall({ difficulty, bestAbility, roll }: { difficulty: number; bestAbility: number; roll: number }): {
  damage: number;
  caught: boolean;
} {
  return { damage: measured(difficulty + roll - bestAbility), caught: roll < bestAbility };
}

export function shortfall(strength: number, weaponStrength: number): number {
  return Math.max(0, weaponStrength - strength);
}

export function blowDamage(blow: {
  strength: number;
  knit: number;
  weaponDamage: number;
  weaponStrength: number;
  armour: number;
  agility: number;
}): number {
  const { strength, knit, weaponDamage, weaponStrength, armour, agility } = blow;
  return measured(strength + knit + weaponDamage - shortfall(strength, weaponStrength) - armour - agility);
}

/** The lowest count of each is taken from all. Someone alone has no rival, and keeps theirs. */
export function cancelEdges(rivals: readonly Edges[]): Edges[] {
  const shared = (edge: keyof Edges) => (rivals.length < 2 ? 0 : Math.min(...rivals.map((rival) => rival[edge])));
  return rivals.map(({ advantages, disadvantages }) => ({
    advantages: advantages - shared('advantages'),
    disadvantages: disadvantages - shared('disadvantages'),
  }));
}
