import { setTimeout as sleep } from 'node:timers/promises';
import { type ServerState, StoreUnavailable, storageCauseOf } from '@wine-dark-sea/host';
import { type Message, msg } from '@wine-dark-sea/rules/core';
import { MB } from '../../lib/limits';
import type { Space } from './space';

/** Anyone may ask, so the store is tried no more often than this. */
const FRESH_MS = 1000;
const PATIENCE_MS = 3000;

const SILENT = msg('database-silent', 'the database does not answer');
const UNWRITABLE = msg('database-unwritable', 'the database cannot be written to');

/** Returns a function that says why a move could not be stored just now, or null. It finds out by writing. */
export function readiness(state: ServerState, space: () => Promise<Space>): () => Promise<Message | null> {
  let latest: Promise<Message | null> | null = null;

  async function probe(): Promise<Message | null> {
    await state.setting('probe', '');
    // So small a write may fit where a move would not.
    const { diskFree } = await space();
    return diskFree !== null && diskFree < MB ? msg('disk-full', 'the disk is full') : null;
  }

  return () => {
    latest ??= probe()
      .catch((error) => (error instanceof StoreUnavailable ? SILENT : (storageCauseOf(error) ?? UNWRITABLE)))
      .finally(() => setTimeout(() => (latest = null), FRESH_MS).unref());
    return Promise.race([latest, sleep(PATIENCE_MS, SILENT, { ref: false })]);
  };
}
