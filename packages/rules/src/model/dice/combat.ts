import * as z from 'zod/mini';
import type { Placement } from './placement';
import { resolveConflict } from './verdict';

export const combatOutcome = z.enum([
  'wide',
  'turned',
  'standoff',
  'wounded',
  'at-mercy',
  'slain',
  'rampage',
  'dying-curse',
]);
export type CombatOutcome = z.infer<typeof combatOutcome>;

/** A fight is another reading of the same dice, so its narrator, twist and momentum are any conflict's. */
export function resolveCombat(active: Placement, resisting: Placement): CombatOutcome {
  const { outcome, narrator, twist, momentum } = resolveConflict(active, resisting);
  switch (outcome) {
    case 'failed':
      return narrator === 'active' ? 'turned' : 'wide';
    case 'unresolved':
      return 'standoff';
    case 'partial':
      return 'wounded';
    case 'pinned':
      return 'at-mercy';
    case 'full':
      if (momentum) return 'rampage';
      return twist ? 'dying-curse' : 'slain';
  }
}
