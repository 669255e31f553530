import { all, need, type Table, type Viewer } from '@wine-dark-sea/rules/core';
import { hashOf, sameSecret } from '../../../../apps/server/src/env/system-env';

/** Who a key makes its bearer. `proof` is what the table held for that key, and stops matching when it is withdrawn. */
export type Credential = Viewer & { seat: string | null; proof: string; overlay?: boolean };

export function credentialFor(table: Table, key: string): Credential | null {
  if (sameSecret(key, need(table, 'links').spectator)) return { seat: null, holder: null, proof: key };
  const hash = hashOf('seat', key);
  const seat = all(table, 'key').find((record) => record.hash === hash)?.id;
  return seat ? { seat, holder: need(table, 'seat', seat).holder, proof: hash } : null;
}

export function isValid(table: Table, { seat, holder, proof }: Credential): boolean {
  if (seat === null) return proof === need(table, 'links').spectator;
  return proof === table.key.get(seat)?.hash && holder === table.seat.get(seat)?.holder;
}
