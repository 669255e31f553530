import type { EventEmitter } from 'node:events';
import { writeSync } from 'node:fs';
import type { Socket as Stream } from 'node:net';
import type { Client, Credential, Message } from '@wine-dark-sea/host';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import type { Socket } from 'socket.io';
import { batches } from '../../storage/sqlite/batches';
import { frameOf, type Request, requestIn } from './frames';

/** A client with this many messages, or this many bytes, unsent is dropped. It takes a fresh view when it comes back. */
const MAX_BACKLOG = 1000;
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;
/** Past this, copying two frames into one costs more than a second system call. */
const MOST_JOINED_BYTES = 16 * 1024;

/** Node has no public way to a socket's descriptor. Windows gives -1. */
type Described = Stream & { _handle?: { fd?: number } | null };

/** The request that opened a connection. Engine.IO hangs its WebSocket on it. */
type Upgrade = { socket: Described; websocket?: EventEmitter };

type Connection = Pick<Socket, 'conn' | 'connected'> & { disconnect(): unknown };

/** `bytes` is the size of the packet that the request came in. It never rejects. */
export type Respond = (request: Omit<Request, 'number'>, bytes: number) => Promise<Answer>;

/**
 * One connection's traffic. Socket.IO's layers cost as much as deciding and storing a command, so on a connection that
 * began as a WebSocket, requests, answers and events go round them, in the same bytes. Socket.IO keeps the handshake,
 * the heartbeat, polling, and every packet that is out of the ordinary.
 */
export class Lane implements Client {
  // A busy server reads all that has come, then decides it all, and at last sends it all. That keeps each step's code in
  // the processor's caches, and saves nearly a tenth of the work.
  static readonly #requests = batches<() => void>((jobs) => {
    Lane.#busy = jobs.length > 1;
    for (const job of jobs) job();
  });
  static #busy = false;
  static readonly #holding: Lane[] = [];

  readonly #socket: Connection;
  readonly #stream: Stream | null = null;
  /** Good only while the stream is writable. After that, the system may give it to another connection. */
  readonly #descriptor: number = -1;
  /** How many packets Socket.IO has queued. Nothing may overtake them. */
  #backlog = 0;
  #unanswered = 0;
  #held: Buffer | null = null;

  constructor(
    readonly credential: Credential,
    socket: Connection,
    respond: Respond,
  ) {
    this.#socket = socket;
    const { conn } = socket;
    conn.on('flush', () => {
      this.#backlog = 0;
    });
    conn.on('packetCreate', () => {
      this.#release();
      if (++this.#backlog === MAX_BACKLOG) setImmediate(() => conn.close(true));
    });

    // One that began by polling has its WebSocket on another request.
    const { websocket, socket: stream }: Upgrade = conn.request;
    if (!websocket) return;
    this.#stream = stream;
    this.#descriptor = stream._handle?.fd ?? -1;
    const others = websocket.listeners('message');
    websocket.removeAllListeners('message').on('message', (data: Buffer, isBinary: boolean) => {
      const request = !isBinary && socket.connected && conn.readyState === 'open' && requestIn(data.toString());
      if (!request) for (const other of others) other.call(websocket, data, isBinary);
      else {
        this.#unanswered++;
        Lane.#requests.add(
          () => void respond(request, data.length).then((answer) => this.#answer(request.number, answer)),
        );
      }
    });
  }

  send(message: Message): void {
    if (!this.#socket.connected) return;
    if (!this.#isClear()) return void this.#socket.conn.write(`2${message.json}`);
    message.frame ??= frameOf(`42${message.json}`);
    // A sender's news waits for its answer, so that both take one system call.
    this.#post(message.frame, this.#unanswered > 0);
  }

  isConnected(): boolean {
    return this.#socket.connected;
  }

  disconnect(): void {
    this.#socket.disconnect();
  }

  #answer(number: string, answer: Answer): void {
    this.#unanswered--;
    if (!this.#socket.connected) return;
    const packet = `3${number}[${JSON.stringify(answer)}]`;
    if (!this.#isClear()) return void this.#socket.conn.write(packet);
    this.#post(frameOf(`4${packet}`), false);
  }

  /** Nothing is held for longer than this turn's promises take. */
  #post(frame: Buffer, holding: boolean): void {
    if (this.#held && this.#held.length + frame.length > MOST_JOINED_BYTES) this.#release();
    this.#held = this.#held ? Buffer.concat([this.#held, frame]) : frame;
    if (!holding && !Lane.#busy) this.#release();
    else if (Lane.#holding.push(this) === 1) process.nextTick(Lane.#releaseAll);
  }

  #isClear(): boolean {
    return this.#stream !== null && this.#backlog === 0 && this.#socket.conn.readyState === 'open';
  }

  /** Gives the system what it will take at once, which is nearly always everything, and leaves the rest to the stream. */
  #release(): void {
    const frame = this.#held;
    const stream = this.#stream;
    this.#held = null;
    if (!frame || !stream?.writable) return;
    let taken = 0;
    try {
      if (this.#descriptor >= 0 && stream.writableLength === 0) taken = writeSync(this.#descriptor, frame);
    } catch {
      // The socket is full or broken. The stream waits for the one, and reports the other.
    }
    if (taken === frame.length) return;
    if (stream.writableLength > MAX_BACKLOG_BYTES) stream.destroy();
    else stream.write(frame.subarray(taken));
  }

  static #releaseAll(): void {
    for (const lane of Lane.#holding.splice(0)) lane.#release();
  }
}
