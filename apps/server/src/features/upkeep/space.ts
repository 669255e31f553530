import type { Store } from '@wine-dark-sea/host';
import type { Settings } from '../../config/settings';
import { MB } from '../../lib/limits';
import { freeBytes } from '../../storage/sqlite/reserve';

const SHORT_SHARE = 0.9;
const SHORT_DISK = 500 * MB;

/** In bytes. The disk of a PostgreSQL server cannot be seen from here. */
export type Space = { used: number; limit: number; diskFree: number | null };

export async function spaceOf(store: Store, { limits, database, data }: Settings): Promise<Space> {
  return { used: await store.size(), limit: limits.storageMb * MB, diskFree: database ? null : freeBytes(data) };
}

export function isShort({ used, limit, diskFree }: Space): boolean {
  return used >= SHORT_SHARE * limit || (diskFree !== null && diskFree < SHORT_DISK);
}
