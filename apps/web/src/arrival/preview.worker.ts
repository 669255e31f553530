import { readSavedFile } from '@wine-dark-sea/protocol/saved-file';
import { seatsOf } from '@wine-dark-sea/rules/seats/seats';
import { tableOf } from '@wine-dark-sea/rules/table/table';
import { whereabouts } from '@wine-dark-sea/rules/voyage/phases';

// The host's limits are for the server to judge.
const NO_LIMITS = { seats: Infinity, figures: Infinity, text: Infinity };

/** Enough of a saved file to ask who is opening it. */
function previewOf(bytes: Uint8Array) {
  const file = readSavedFile(bytes, NO_LIMITS);
  if (file.refusal) return { problem: file.refusal.reason };
  const table = tableOf(file.value.records);
  return { place: whereabouts(table), seats: seatsOf(table) };
}

export type Preview = ReturnType<typeof previewOf>;

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => postMessage(previewOf(new Uint8Array(data))));
