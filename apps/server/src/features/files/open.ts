import type { Store } from '@wine-dark-sea/host';
import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import type { FileLimits, SavedFile } from '@wine-dark-sea/protocol/files/read';
import { msg, need, tableOf } from '@wine-dark-sea/rules/core';
import { MB, type ServerLimits } from '../../lib/limits';
import { unpackPicture } from './pictures';

/** A full table can still be kept in order and paused, so its file may be a little over the limit. */
const MARGIN = 1.1;

const ABANDONED_AFTER_MS = 10 * 60_000;

export function fileLimits(limits: ServerLimits): FileLimits {
  const partCharacters = Math.max(MB, 4 * 1024 * limits.messageKb, 2 * 1024 * limits.pictureKb);
  return { ...limits, partCharacters, bytes: limits.tableMb * MB * MARGIN };
}

/** Reads the chronicle and the pictures through, so that a file is refused before any of it is stored. */
export async function checkRest(file: SavedFile, limits: ServerLimits): Promise<void> {
  const table = tableOf(file.records);
  if (table.picture.size > limits.pictures)
    throw new BadFile(
      msg('file-pictures-server', 'That file has {count} pictures, and this server allows {pictures}.', {
        count: table.picture.size,
        pictures: limits.pictures,
      }),
    );
  for await (const { pictures } of file.rest())
    for (const packed of pictures) unpackPicture(packed, need(table, 'picture', packed.id), limits);
}

/** Clears away what a server had stored of a file when it died. */
export async function discardAbandoned(store: Store, now: number): Promise<void> {
  for (const { id, at } of await store.unfounded()) if (now - at > ABANDONED_AFTER_MS) await store.discard(id);
}
