import type { Role } from '../conflict/pool';

export type Pools = Record<Role, number>;

/** Best play for one pair of pools. It is plain data, so that a worker can send it. */
export type Solution = { pools: Pools };

export function solve(pools: Pools): Solution {
  return { pools };
}
