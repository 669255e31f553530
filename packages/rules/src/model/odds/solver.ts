import { MAX_POOL, ROLES, type Role } from '../dice/pool';
import { resolveConflict } from '../dice/verdict';
import { Learner, type Mixes } from './learner';
import { worthOf } from './worth';

export type Pools = Record<Role, number>;

/** Best play for one pair of pools. It is plain data, so that a worker can send it. */
export type Solution = { pools: Pools; mixes: Record<Role, Mixes> };

/** Solving stops once perfect opponents could win no more than this from the two sides together. */
const TOLERANCE = 0.001;
const PASSES_A_ROUND = 20;
/** Far more than any pair of pools needs. */
const MAX_ROUNDS = 200;

export function checkPools(pools: Pools): void {
  for (const role of ROLES) {
    const [pool, least] = [pools[role], role === 'active' ? 1 : 0];
    if (!Number.isInteger(pool) || pool < least || pool > MAX_POOL)
      throw new RangeError(`The ${role} pool must be a whole number from ${least} to ${MAX_POOL}, not ${pool}.`);
  }
}

export function nameOfPools({ active, resisting }: Pools): string {
  return `${active} against ${resisting}`;
}

/** What each row's placement gains on average, when the other side's placements come up this often. */
function gainsOf(rows: Int8Array[], often: Float64Array): Float64Array {
  const gains = new Float64Array(rows.length);
  rows.forEach((row, index) => {
    let gain = 0;
    for (let column = 0; column < row.length; column++) gain += (row[column] ?? 0) * (often[column] ?? 0);
    gains[index] = gain;
  });
  return gains;
}

/** Solves a few milliseconds at a time, for a caller who has no other thread. The answer is the same on every machine. */
export function* solveInSteps(pools: Pools): Generator<void, Solution> {
  checkPools(pools);
  const active = new Learner('active', pools.active);
  const resisting = new Learner('resisting', pools.resisting);
  yield;
  const worths = active.placements.map((own) =>
    Int8Array.from(resisting.placements.map((other) => worthOf(resolveConflict(own, other)))),
  );
  const losses = resisting.placements.map((_, column) => Int8Array.from(worths.map((row) => -(row[column] ?? 0))));
  for (let pass = 1; pass <= MAX_ROUNDS * PASSES_A_ROUND; pass++) {
    yield;
    active.learn(gainsOf(worths, resisting.latest()), pass);
    resisting.learn(gainsOf(losses, active.latest()), pass);
    if (pass % PASSES_A_ROUND) continue;
    const gap =
      active.bestOf(gainsOf(worths, resisting.settled())) + resisting.bestOf(gainsOf(losses, active.settled()));
    if (gap <= TOLERANCE) break;
  }
  return {
    pools: { active: pools.active, resisting: pools.resisting },
    mixes: { active: active.mixes(), resisting: resisting.mixes() },
  };
}

// There are only 1,640 pairs of pools, so nothing need ever be dropped.
const solutions = new Map<string, Solution>();

export function solve(pools: Pools): Solution {
  checkPools(pools);
  const known = solutions.get(nameOfPools(pools));
  if (known) return known;
  const steps = solveInSteps(pools);
  let step = steps.next();
  while (!step.done) step = steps.next();
  solutions.set(nameOfPools(pools), step.value);
  return step.value;
}
