import { legalPlacements, type Placement } from '../dice/placement';
import { ROLES, type Role } from '../dice/pool';
import { FACES, keptFrom } from './kept';
import { checkPools, type Pools, type Solution, solve } from './solver';

/** The placements that best play makes, each with how often. The probabilities sum to 1. */
export type Advice = { placement: Placement; probability: number }[];

export function adviceFrom({ pools, mixes }: Solution, role: Role, rolled: readonly number[]): Advice {
  const mix = mixes[role][keptFrom(rolled)];
  if (!mix) throw new RangeError(`A pool of ${pools[role]} cannot roll [${rolled.join(', ')}].`);
  return legalPlacements(role, rolled)
    .map((placement, index) => ({ placement, probability: mix[index] ?? 0 }))
    .filter(({ probability }) => probability > 0);
}

/** The placement that a lot falls on. The lot is from 0 up to, but not including, 1. */
export function drawnFrom(advice: Advice, lot: number): Placement {
  let left = lot;
  for (const [index, { placement, probability }] of advice.entries()) {
    left -= probability;
    if (left < 0 || index === advice.length - 1) return placement;
  }
  throw new RangeError('There is no placement to draw.');
}

function checkRoll(pools: Pools, role: Role, rolled: readonly number[]): void {
  if (!ROLES.includes(role)) throw new RangeError(`The role must be "active" or "resisting", not "${role}".`);
  if (!Array.isArray(rolled)) throw new TypeError('The roll must be an array of faces.');
  for (const face of rolled)
    if (!FACES.includes(face)) throw new RangeError(`A die shows a whole number from 1 to 6, not ${face}.`);
  if (rolled.length !== pools[role])
    throw new RangeError(
      `The ${role} pool is ${pools[role]}, but the roll has ${rolled.length}. Give every die rolled.`,
    );
}

/** How to place a roll, knowing only the size of the other pool. A pair of pools is solved once, when first asked for. */
export function counsel(seat: {
  role: Role;
  rolled: readonly number[];
  activePool: number;
  resistingPool: number;
}): Advice {
  const pools = { active: seat.activePool, resisting: seat.resistingPool };
  checkPools(pools);
  checkRoll(pools, seat.role, seat.rolled);
  return adviceFrom(solve(pools), seat.role, seat.rolled);
}
