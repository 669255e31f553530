import * as z from 'zod/mini';
import { between, msg } from '../../lib';
import type { Role } from './pool';

export const SLOTS = ['action', 'result', 'narration'] as const;
export type Slot = (typeof SLOTS)[number];

export const face = between(1, 6, msg('die', 'A die'));
export const placement = z.strictObject({
  action: z.nullable(face),
  result: z.nullable(face),
  narration: z.nullable(face),
});
export type Placement = z.infer<typeof placement>;

const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
] as const;

export function highestFirst(rolled: readonly number[]): number[] {
  return rolled.toSorted((a, b) => b - a);
}

export function samePlacement(a: Placement, b: Placement): boolean {
  return SLOTS.every((slot) => a[slot] === b[slot]);
}

/** Every distinct way to place the highest three of a roll. The first has the highest die on Action, then Result. */
export function legalPlacements(role: Role, rolled: readonly number[]): Placement[] {
  const kept = highestFirst(rolled).slice(0, SLOTS.length);
  const required = role === 'active' ? SLOTS.slice(0, kept.length) : [];
  return ORDERS.map(([action, result, narration]) => ({
    action: kept[action] ?? null,
    result: kept[result] ?? null,
    narration: kept[narration] ?? null,
  }))
    .filter((candidate) => required.every((slot) => candidate[slot] !== null))
    .filter((candidate, index, all) => all.findIndex((other) => samePlacement(candidate, other)) === index);
}
