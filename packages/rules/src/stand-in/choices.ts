import type { Placement } from '../conflict/placement';
import type { Role } from '../conflict/pool';
import { canPayToll } from '../fate/debts';
import { FATES, type Fate, type Scores } from '../fate/scores';
import { adviceFrom } from '../odds/counsel';
import type { Pools } from '../odds/solver';
import type { Env } from '../table/scene';

const GRAIN = 2 ** 30;

/** Draws from counsel. It is given one hand and no table, so it cannot read the other side's dice. */
export function placeForFates(
  env: Pick<Env, 'pick' | 'solution'>,
  pools: Pools,
  role: Role,
  rolled: readonly number[],
): Placement {
  const advice = adviceFrom(env.solution(pools), role, rolled).filter(({ probability }) => probability > 0);
  let left = env.pick(GRAIN) / GRAIN;
  const drawn =
    advice.find(({ probability }) => {
      left -= probability;
      return left < 0;
    }) ?? advice.at(-1);
  if (!drawn) throw new Error('Counsel has no placement for that hand.');
  return drawn.placement;
}

/** The lower of the scores that are above 1, and Mortality between equals. */
export function twistedFate(scores: Scores): Fate {
  const [lower = 'mortality'] = FATES.filter((fate) => canPayToll(scores, fate)).sort((a, b) => scores[a] - scores[b]);
  return lower;
}
