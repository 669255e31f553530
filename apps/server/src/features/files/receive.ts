import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { BadFile, FileTooLarge } from '@wine-dark-sea/protocol/files/faults';
import type { Source } from '@wine-dark-sea/protocol/files/read';
import { msg } from '@wine-dark-sea/rules/core';
import { MB } from '../../lib/limits';

const CHUNK_BYTES = 64 * 1024;

const DECOMPRESSORS = new Map<string, () => Transform>([
  ['identity', () => new PassThrough()],
  ['gzip', () => createUnzip({ chunkSize: CHUNK_BYTES })],
  ['deflate', () => createUnzip({ chunkSize: CHUNK_BYTES })],
  ['br', () => createBrotliDecompress({ chunkSize: CHUNK_BYTES })],
]);

async function* bytesOf(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(CHUNK_BYTES), position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/**
 * Puts a request's body aside as it came, in a temporary file that has no name and so cannot outlive this process. Then
 * `use` may read it as often as it likes, and a slow sender keeps nobody waiting.
 */
export async function receiving<T>(request: IncomingMessage, mostMb: number, use: (source: Source) => Promise<T>) {
  const tooLarge = () =>
    new FileTooLarge(msg('too-large-server', 'That is too large. This server takes up to {mostMb} MB.', { mostMb }));
  async function* bounded(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > mostMb * MB) throw tooLarge();
      yield chunk;
    }
  }
  if (Number(request.headers['content-length']) > mostMb * MB) throw tooLarge();
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  const decompressor = DECOMPRESSORS.get(encoding);
  if (!decompressor)
    throw new BadFile(
      msg('file-compressed-way', 'That file is compressed in a way that this server does not read. Use gzip.'),
    );

  const path = join(tmpdir(), `wine-dark-sea-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    // The request is left open, so that a refusal can still be sent on it.
    for await (const chunk of bounded(request.iterator({ destroyOnReturn: false }))) await file.appendFile(chunk);
    return await use(async function* () {
      try {
        yield* bounded(pipeline(bytesOf(file), decompressor(), () => {}));
      } catch (error) {
        const fromZlib = error instanceof Error && 'errno' in error && !('syscall' in error);
        throw fromZlib
          ? new BadFile(
              msg('file-cut-short', 'That file is cut short, or is not compressed with {encoding} as it claims.', {
                encoding,
              }),
            )
          : error;
      }
    });
  } finally {
    request.resume();
    await file.close();
  }
}
