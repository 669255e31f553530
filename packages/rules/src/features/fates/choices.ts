import type { Env } from '../../engine';
import {
  adviceFrom,
  drawnFrom,
  FATES,
  type Fate,
  type Placement,
  type Pools,
  type Role,
  type Scores,
} from '../../model';
import { canPayToll } from '../../state';

const GRAIN = 2 ** 30;

/** Draws from counsel. It is given one hand and no table, so it cannot read the other side's dice. */
export function placeForFates(
  env: Pick<Env, 'pick' | 'solution'>,
  pools: Pools,
  role: Role,
  rolled: readonly number[],
): Placement {
  return drawnFrom(adviceFrom(env.solution(pools), role, rolled), env.pick(GRAIN) / GRAIN);
}

/** The lower of the scores that are above 1, and Mortality between equals. */
export function twistedFate(scores: Scores): Fate {
  const [lower = 'mortality'] = FATES.filter((fate) => canPayToll(scores, fate)).sort((a, b) => scores[a] - scores[b]);
  return lower;
}
