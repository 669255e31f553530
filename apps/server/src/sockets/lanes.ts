import type { Socket as Stream } from 'node:net';
import type { Socket } from 'socket.io';

/** A client with this many messages, or this many bytes, unsent is dropped. It takes a fresh view when it comes back. */
const MAX_BACKLOG = 1000;
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;

/** One unmasked WebSocket text frame, which holds one Socket.IO event ("42") on the main namespace. */
export function frameOf(event: string, json: string): Buffer {
  const text = `42["${event}",${json}]`;
  const length = Buffer.byteLength(text);
  const header = length < 126 ? 2 : length < 0x1_00_00 ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = 0x81;
  frame[1] = header === 2 ? length : header === 4 ? 126 : 127;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, header);
  return frame;
}

let corked: Stream[] = [];

function uncork(): void {
  const streams = corked;
  corked = [];
  for (const stream of streams) stream.uncork();
}

/**
 * A short cut past Socket.IO's queues, for a connection that began as a WebSocket. Sending is most of what a command
 * costs. Here a frame is built once for everyone, and a sender's news and answer leave in one system call.
 */
export class Lane {
  readonly #connection: Socket['conn'];
  readonly #stream: Stream | null;
  /** How many packets Socket.IO has queued. Nothing may overtake them. */
  #backlog = 0;

  constructor({ conn }: Pick<Socket, 'conn'>) {
    this.#connection = conn;
    // One that began by polling has its WebSocket on another stream than its request's.
    this.#stream = conn.transport.name === 'websocket' && !conn.upgraded ? conn.request.socket : null;
    conn.on('flush', () => {
      this.#backlog = 0;
    });
    conn.on('packetCreate', () => {
      if (++this.#backlog === MAX_BACKLOG) this.#drop();
    });
  }

  /** False if the frame must go through Socket.IO instead. */
  send(frame: Buffer): boolean {
    const stream = this.#stream;
    if (!stream?.writable || this.#backlog > 0 || this.#connection.readyState !== 'open') return false;
    if (stream.writableLength > MAX_BACKLOG_BYTES) stream.destroy();
    else {
      // The tick comes after every promise of this turn, and so after the command's answer.
      if (!stream.writableCorked) {
        stream.cork();
        if (corked.push(stream) === 1) process.nextTick(uncork);
      }
      stream.write(frame);
    }
    return true;
  }

  #drop(): void {
    setImmediate(() => this.#connection.close(true));
  }
}
