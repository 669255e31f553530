import type { Env } from '../../engine/context';
import type { Placement } from '../../model/dice/placement';
import type { Role } from '../../model/dice/pool';
import { adviceFrom, drawnFrom } from '../../model/odds/counsel';
import type { Pools } from '../../model/odds/solver';
import { FATES, type Fate, type Scores } from '../../model/records/scores';
import { canPayToll } from '../../state/choices.effects';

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
