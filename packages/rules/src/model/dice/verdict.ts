import * as z from 'zod/mini';
import type { Placement, Slot } from './placement';
import { ROLES, type Role } from './pool';

export const verdict = z.strictObject({
  outcome: z.enum(['failed', 'unresolved', 'partial', 'pinned', 'full']),
  narrator: z.enum(ROLES),
  twist: z.boolean(),
  momentum: z.boolean(),
});
export type Verdict = z.infer<typeof verdict>;
export type Outcome = Verdict['outcome'];

/** Any die beats an empty slot, and two that are empty are level. */
export function winnerOf(slot: Slot, active: Placement, resisting: Placement): Role | 'tie' {
  const margin = (active[slot] ?? 0) - (resisting[slot] ?? 0);
  if (margin === 0) return 'tie';
  return margin > 0 ? 'active' : 'resisting';
}

export function resolveConflict(active: Placement, resisting: Placement): Verdict {
  const action = winnerOf('action', active, resisting);
  const result = winnerOf('result', active, resisting);
  const narration = winnerOf('narration', active, resisting);
  if (action !== 'active') {
    return {
      outcome: action === 'tie' ? 'unresolved' : 'failed',
      narrator: narration === 'active' ? 'active' : 'resisting',
      twist: false,
      momentum: false,
    };
  }
  return {
    outcome: ({ active: 'full', tie: 'pinned', resisting: 'partial' } as const)[result],
    narrator: 'active',
    twist: narration === 'resisting',
    momentum: result === 'active' && narration === 'active',
  };
}
