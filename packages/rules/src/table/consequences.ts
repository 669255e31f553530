import { liveConflict } from '../conflict/list';
import { keepPoolsTrue } from '../conflict/staging';
import { meetFates } from '../fate/doom';
import { finishHandOff } from '../seats/casting';
import type { Draft } from './draft';

/** What follows from the state of the table, whichever command brought it about. */
export function followThrough(draft: Draft): void {
  if (liveConflict(draft.table)) {
    keepPoolsTrue(draft);
    return;
  }
  finishHandOff(draft);
  meetFates(draft);
}
