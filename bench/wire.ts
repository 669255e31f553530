import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';

export const TEXT = 1;
export const BINARY = 2;
const CLOSE = 8;
const PING = 9;
const PONG = 10;

/** Every socket reads into this, so a message is good only until its handler returns. */
const inbox = Buffer.allocUnsafe(256 * 1024);
const MASK = Buffer.from([0x5e, 0xa1, 0xd4, 0x2c]);

/**
 * The least of a WebSocket client, on loopback. A library's streams and copies would fill the load's core before the
 * faster servers had filled theirs.
 */
export class Wire {
  onMessage: (message: Buffer) => void = () => {};
  onFailure: (error: Error) => void = () => {};
  readonly #socket: Socket;
  #upgraded = false;
  #closing = false;
  #rest: Buffer | null = null;

  constructor(port: number, path: string) {
    const callback = (length: number) => {
      try {
        this.#read(inbox.subarray(0, length));
      } catch (error) {
        this.onFailure(error instanceof Error ? error : new Error(String(error)));
      }
      return true;
    };
    this.#socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer: inbox, callback } });
    this.#socket.on('error', (error) => this.#closing || this.onFailure(error));
    this.#socket.on('close', () => this.#closing || this.onFailure(new Error('The server hung up.')));
    this.#socket.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString('base64')}\r\n\r\n`,
    );
  }

  /** All that the server has sent, framing included. */
  get bytes(): number {
    return this.#socket.bytesRead;
  }

  send(opcode: number, payload: Uint8Array): void {
    const { length } = payload;
    const start = length < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(start + length);
    frame[0] = 0x80 | opcode;
    frame[1] = 0x80 | Math.min(length, 126);
    if (length >= 126) frame.writeUInt16BE(length, 2);
    frame.set(MASK, start - 4);
    for (let at = 0; at < length; at++) frame[start + at] = (payload[at] ?? 0) ^ (MASK[at & 3] ?? 0);
    this.#socket.write(frame);
  }

  close(): void {
    this.#closing = true;
    this.#socket.destroy();
  }

  #read(chunk: Buffer): void {
    const data = this.#rest ? Buffer.concat([this.#rest, chunk]) : chunk;
    let at = this.#upgraded ? 0 : this.#upgrade(data);
    while (this.#upgraded && at + 2 <= data.length) {
      const short = data.readUInt8(at + 1);
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > data.length) break;
      const end = start + (short < 126 ? short : data.readUInt32BE(start - 4) & (short === 126 ? 0xffff : -1));
      if (end > data.length) break;
      const opcode = data.readUInt8(at) & 0x0f;
      if (opcode === PING) this.send(PONG, data.subarray(start, end));
      else if (opcode !== CLOSE) this.onMessage(data.subarray(start, end));
      at = end;
    }
    this.#rest = at < data.length ? Buffer.from(data.subarray(at)) : null;
  }

  /** Where the frames begin. */
  #upgrade(data: Buffer): number {
    const end = data.indexOf('\r\n\r\n');
    if (end < 0) return 0;
    if (data.toString('latin1', 9, 12) !== '101') throw new Error(`No WebSocket: ${data.toString()}`);
    this.#upgraded = true;
    return end + 4;
  }
}
