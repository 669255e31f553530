import { need, type Table, type Viewer } from '@wine-dark-sea/rules/core';

/** Who a key makes its bearer. `proof` is what the table held for that key, and stops matching when it is withdrawn. */
export type Credentials = Viewer & { seat: string | null; proof: string; overlay?: boolean };

export function isValid(table: Table, { seat, holder, proof }: Credentials): boolean {
  if (seat === null) return proof === need(table, 'links').spectator;
  return proof === table.key.get(seat)?.hash && holder === table.seat.get(seat)?.holder;
}
