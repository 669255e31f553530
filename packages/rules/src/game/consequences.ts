import type { Draft } from '../engine/transaction';
import { keepPoolsTrue } from '../features/conflict/stage.effects';
import { playForFates } from '../features/fates/moves.effects';
import { optionsOf } from '../features/options/options.queries';
import { keepPlanWithGm } from '../features/oracle/plans.effects';
import { meetFates } from '../features/scores/zero-score.effects';
import { finishHandOff } from '../state/casting.effects';
import { debtsOf, payToll } from '../state/choices.effects';
import { liveConflict } from '../state/conflicts.queries';
import { SYSTEMS } from './systems';

/** What follows from the state of the table, whichever command brought it about. */
export function followThrough(draft: Draft): void {
  const options = optionsOf(draft.table);
  for (const toll of draft.table.debt.size ? debtsOf(draft.table, 'toll') : []) {
    if (!options.some((option) => option.holdsOpen?.(draft.table, toll))) payToll(draft, toll);
  }
  if (!liveConflict(draft.table)) {
    finishHandOff(draft);
    meetFates(draft);
  }
  // Twice, because a pool can change what an option adds to it, and an option can take an epithet out of a pool.
  keepPoolsTrue(draft);
  for (const option of options) option.follow?.(draft);
  if (options.length) keepPoolsTrue(draft);
  for (const suggestion of draft.table.suggestion.values()) {
    if (!draft.table.conflict.has(suggestion.conflict)) draft.remove(suggestion);
  }
  for (const system of Object.values(SYSTEMS)) system.follow(draft);
  keepPlanWithGm(draft);
  if (liveConflict(draft.table)?.stage !== 'placing') draft.clear('seals', 'urn');
  if (playForFates(draft)) followThrough(draft);
}
