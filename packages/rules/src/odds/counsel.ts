import { legalPlacements, type Placement } from '../conflict/placement';
import type { Role } from '../conflict/pool';
import type { Solution } from './solver';

export type Advice = { placement: Placement; probability: number }[];

export function adviceFrom(_solution: Solution, role: Role, rolled: readonly number[]): Advice {
  const placements = legalPlacements(role, rolled);
  return placements.map((placement) => ({ placement, probability: 1 / placements.length }));
}
