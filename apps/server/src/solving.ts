import { type Pools, type Solution, solve } from '@wine-dark-sea/rules/odds/solver';

/** Thrown out of `decide`, which is pure, and so can simply be run again once `solved` has resolved. */
export class Unsolved extends Error {
  constructor(readonly solved: Promise<unknown>) {
    super('Those pools are still being solved.');
  }
}

/** The answer if it is kept. Otherwise it starts the solving, off this thread, and throws `Unsolved`. */
export function solution(pools: Pools): Solution {
  return solve(pools);
}
