import type { Outcome, Verdict } from '../dice/verdict';

const WORTHS: Record<Outcome, number> = { failed: 0, unresolved: 2, partial: 5, pinned: 8, full: 10 };
const TWIST = -3;
const MOMENTUM = 1;

/** What the active side wants high, and the resisting side low. It is the same in every conflict and fight. */
export function worthOf({ outcome, twist, momentum }: Verdict): number {
  return WORTHS[outcome] + (twist ? TWIST : 0) + (momentum ? MOMENTUM : 0);
}
