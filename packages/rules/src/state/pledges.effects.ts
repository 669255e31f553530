import type { Draft } from '../engine/transaction';

/** Follows anything that could change what a reckoning gives, so that a GM who has not seen it cannot settle. */
export function renewPledges(draft: Draft): void {
  if (draft.table.reckoning.size) draft.patch('reckoning', 'reckoning', { pledges: draft.env.newId() });
}
