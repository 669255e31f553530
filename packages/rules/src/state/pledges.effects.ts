import type { Transaction } from '../engine/transaction';

/** Follows anything that could change what a reckoning gives, so that a GM who has not seen it cannot settle. */
export function bumpPledgeVersion(tx: Transaction): void {
  if (tx.table.reckoning.size) tx.patch('reckoning', 'reckoning', { pledges: tx.env.newId() });
}
