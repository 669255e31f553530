import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import { ANY_FILE, readSavedFile } from '@wine-dark-sea/protocol/files/read';
import { isAlone, msg, seatsOf, tableOf, whereabouts } from '@wine-dark-sea/rules/core';
import { bytesOf } from '../../offline/bytes';

/** Enough of a saved file to ask who is opening it. A player's own file opens only at their seat. */
async function previewOf(file: Blob) {
  try {
    const { records, owner } = await readSavedFile(() => bytesOf(file), ANY_FILE);
    const table = tableOf(records);
    return {
      place: whereabouts(table),
      own: owner !== null,
      alone: isAlone(table),
      seats: seatsOf(table).filter(({ id }) => id === (owner ?? id)),
    };
  } catch (error) {
    return {
      problem:
        error instanceof BadFile
          ? error.reason
          : msg('file-could-not', 'That file could not be read. Choose it again.'),
    };
  }
}

export type Preview = Awaited<ReturnType<typeof previewOf>>;

addEventListener('message', async ({ data }: MessageEvent<Blob>) => postMessage(await previewOf(data)));
