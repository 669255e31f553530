import { randomBytes } from 'node:crypto';
import { appendFileSync, rmSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../../lib/limits';

/** Enough to copy a full write-ahead log into the database, and then to write a step of a deletion. */
const RESERVE_MB = 20;
const LEFT_FOR_PLAY_MB = 2;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export type Reserve = ReturnType<typeof reserveIn>;

/** Deleting a table takes room before it gives any, so some of the disk is held back for that in a file. */
export function reserveIn(folder: string) {
  const file = join(folder, 'reserve');

  /** On a disk that is nearly full this gives room back, so that a server can start there. */
  function refill(): void {
    try {
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      const wanted = Math.min(RESERVE_MB, Math.floor((size + freeBytes(folder)) / MB) - LEFT_FOR_PLAY_MB) * MB;
      if (wanted < size) truncateSync(file, Math.max(0, wanted));
      // Noise, since a file system that compresses would hold nothing back for zeroes.
      for (let at = size; at < wanted; at += MB) appendFileSync(file, randomBytes(MB), { mode: 0o600 });
    } catch {
      // Play does not need it.
    }
  }

  return { refill, spend: () => rmSync(file, { force: true }) };
}
