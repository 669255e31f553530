import type { Socket } from 'socket.io';

const MOST_MESSAGES = 1000;
const MOST_CHARACTERS = 16 * 1024 * 1024;

/** Drops a client that falls too far behind, before its unsent messages fill the heap. It takes a fresh view when it returns. */
export function limitBacklog({ conn }: Pick<Socket, 'conn'>): void {
  let [messages, characters] = [0, 0];
  conn.on('flush', () => {
    [messages, characters] = [0, 0];
  });
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    // Not at once, since the packet that is being made has yet to be queued.
    if (++messages > MOST_MESSAGES || characters > MOST_CHARACTERS) setImmediate(() => conn.close(true));
    characters += data?.length ?? 0;
  });
}
