import type { Credentials } from '@wine-dark-sea/host';
import type { Table } from '@wine-dark-sea/rules/core';
import { all, need } from '@wine-dark-sea/rules/core';
import { hashOf, sameSecret } from '../env/system-env';

export function credentialFor(table: Table, key: string): Credentials | null {
  if (sameSecret(key, need(table, 'links').spectator)) return { seat: null, holder: null, proof: key };
  const hash = hashOf('seat', key);
  const seat = all(table, 'key').find((record) => record.hash === hash)?.id;
  return seat ? { seat, holder: need(table, 'seat', seat).holder, proof: hash } : null;
}
