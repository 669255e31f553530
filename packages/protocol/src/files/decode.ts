import { type Message, msg } from '@wine-dark-sea/rules/core';
import Encoding from 'encoding-japanese';
import { BadFile } from './faults';

// Browsers and Node both have it, but this package is checked against the types of neither.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** A file's text, a piece for each chunk of its bytes. `what` is what it was meant to be. */
export async function* decoded(bytes: AsyncIterable<Uint8Array>, what: Message): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  function decode(chunk?: Uint8Array): string {
    try {
      decoder ??= new TextDecoder(
        String(Encoding.detect(chunk?.subarray(0, 4) ?? [], ['UTF16BE', 'UTF16LE', 'UTF8'])).replace('UTF', 'UTF-'),
        { fatal: true },
      );
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new BadFile(
        msg('file-not-cut', 'That file is not {what}, is cut short, or is in another encoding than UTF-8 or UTF-16.', {
          what,
        }),
      );
    }
  }
  for await (const chunk of bytes) yield decode(chunk);
  if (decoder) yield decode();
}
