import type { Viewer } from '@wine-dark-sea/rules/table/audience';
import { all, need, type Table } from '@wine-dark-sea/rules/table/table';
import { hashOf, sameSecret } from '../chance';

/** Who a key makes its bearer. `proof` is what the table held for that key, and stops matching when it is withdrawn. */
export type Pass = Viewer & { seat: string | null; proof: string };

export function passFor(table: Table, key: string): Pass | null {
  const hash = hashOf('seat', key);
  const seat = all(table, 'key').find((record) => record.hash === hash)?.id;
  if (seat) return { seat, holder: need(table, 'seat', seat).holder, proof: hash };
  return sameSecret(key, need(table, 'links').spectator) ? { seat: null, holder: null, proof: key } : null;
}

export function stillGood(table: Table, { seat, proof }: Pass): boolean {
  return proof === (seat === null ? need(table, 'links').spectator : table.key.get(seat)?.hash);
}
