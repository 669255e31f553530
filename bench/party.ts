import type { Wire } from './wire';

export const PLAYERS = 4;
export const SPECTATORS = 2;

/** One table's clients, which have one command in flight at most. */
export class Party {
  readonly wires: Wire[] = [];
  /** How many entries play has added to the chronicle. */
  entries = 0;
  /** Sends the workload's next command. */
  act: () => void = () => {};
  #unheard = 0;
  #unanswered = false;
  readonly #unread: (() => void)[] = [];
  #sentAt = 0;
  #latency = 0;
  #failure: Error | null = null;
  #waiting: { resolve(latency: number): void; reject(error: Error): void } | null = null;

  /** With `acknowledges`, a command is not over until its sender has an answer as well. */
  constructor(private readonly acknowledges = false) {}

  get bytes(): number {
    return this.wires.reduce((sum, wire) => sum + wire.bytes, 0);
  }

  /** Adds a client, and resolves when it calls `seated`. */
  join(open: (seated: () => void) => Wire): Promise<Wire> {
    return new Promise((resolve, reject) => {
      const wire = open(() => resolve(wire));
      wire.onFailure = (error) => {
        this.#failure ??= error;
        this.#waiting?.reject(error);
        reject(error);
      };
      this.wires.push(wire);
    });
  }

  /** Resolves with the milliseconds from sending until the last client had the effect. A refusal rejects. */
  play(act = this.act): Promise<number> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#waiting = { resolve, reject };
      this.#unheard = this.wires.length;
      this.#unanswered = this.acknowledges;
      act();
    });
  }

  /** To be called just before a command is written, so that choosing it is not counted as latency. */
  sending(): void {
    this.#sentAt = performance.now();
  }

  /**
   * Decodes a message once every client has theirs. They share this process, where one's decoding would hold up the
   * others' receiving, and that would count against every server but the floor, whose clients decode nothing.
   */
  read(message: Buffer, decode: (message: Buffer) => void): void {
    const copy = Buffer.from(message);
    if (this.#unheard > 0) this.#unread.push(() => decode(copy));
    else decode(copy);
  }

  /** One client has the effect of the command in flight. */
  heard(): void {
    if (!this.#waiting) return;
    if (--this.#unheard === 0) {
      this.#latency = performance.now() - this.#sentAt;
      for (const decode of this.#unread.splice(0)) decode();
    }
    this.#settle();
  }

  answered(): void {
    this.#unanswered = false;
    this.#settle();
  }

  leave(): void {
    for (const wire of this.wires) wire.close();
  }

  #settle(): void {
    if (this.#unheard > 0 || this.#unanswered) return;
    this.#waiting?.resolve(this.#latency);
    this.#waiting = null;
  }
}
