const CHUNK_BYTES = 256 * 1024;

/** Not `file.stream()`, which Safari cannot iterate. */
export async function* bytesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES)
    yield new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
}
