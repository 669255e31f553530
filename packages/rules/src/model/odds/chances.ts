import { type CombatOutcome, resolveCombat } from '../dice/combat';
import type { Placement } from '../dice/placement';
import type { Role } from '../dice/pool';
import { type Outcome, resolveConflict } from '../dice/verdict';
import { type Advice, adviceFrom } from './counsel';
import { diceIn, keptChances } from './kept';
import type { Solution } from './solver';

/** The chance of each way that one roll can be read. A conflict's outcomes sum to 1, and so do a fight's. */
export type Chances = Record<Outcome | CombatOutcome | 'twist' | 'momentum', number>;

/** How often a side ends up with each placement, over every roll that it could make. */
function playOf(solution: Solution, role: Role): Advice {
  return [...keptChances(solution.pools[role])].flatMap(([kept, chance]) =>
    adviceFrom(solution, role, diceIn(kept)).map(({ placement, probability }) => ({
      placement,
      probability: chance * probability,
    })),
  );
}

function chancesBetween(active: Advice, resisting: Advice): Chances {
  const chances: Chances = {
    ...{ failed: 0, unresolved: 0, partial: 0, pinned: 0, full: 0, twist: 0, momentum: 0 },
    ...{ wide: 0, turned: 0, standoff: 0, wounded: 0, 'at-mercy': 0, slain: 0, rampage: 0, 'dying-curse': 0 },
  };
  for (const attempt of active) {
    for (const answer of resisting) {
      const chance = attempt.probability * answer.probability;
      const { outcome, twist, momentum } = resolveConflict(attempt.placement, answer.placement);
      chances[outcome] += chance;
      chances[resolveCombat(attempt.placement, answer.placement)] += chance;
      if (twist) chances.twist += chance;
      if (momentum) chances.momentum += chance;
    }
  }
  return chances;
}

/** Before the roll, if both sides place as counsel would. */
export function oddsOf(solution: Solution): Chances {
  return chancesBetween(playOf(solution, 'active'), playOf(solution, 'resisting'));
}

/** For one arrangement, against every roll that the other side could have, placed as counsel would. */
export function chancesWith(solution: Solution, role: Role, placement: Placement): Chances {
  const own = [{ placement, probability: 1 }];
  return role === 'active'
    ? chancesBetween(own, playOf(solution, 'resisting'))
    : chancesBetween(playOf(solution, 'active'), own);
}
