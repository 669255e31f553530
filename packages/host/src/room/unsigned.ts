import type { Client } from './host';

type Return = { entered: number; over: Promise<void>; end(): void };

/**
 * Clients who have come back with something unsigned to send. They count as away for a random while longer, or their
 * return would point at them. With a minute to an absence, that is from 7.5 to 20 seconds.
 */
export class QuietReturns {
  readonly #returns = new Map<Client, Return>();

  constructor(
    private readonly absentAfterMs: number,
    private readonly onEnd: () => void,
  ) {}

  has(client: Client): boolean {
    return this.#returns.has(client);
  }

  begin(client: Client): void {
    let release = () => {};
    const over = new Promise<void>((resolve) => {
      release = resolve;
    });
    const end = () => {
      clearTimeout(timer);
      this.#returns.delete(client);
      this.onEnd();
      release();
    };
    const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
    const timer = setTimeout(end, this.absentAfterMs * (1 / 8 + (1 / 3 - 1 / 8) * (chance / 2 ** 32)));
    this.#returns.set(client, { entered: performance.now(), over, end });
  }

  end(client: Client): void {
    this.#returns.get(client)?.end();
  }

  /**
   * What a signed command must wait for, if anything. One that was waiting with the unsigned one comes in the first
   * moments, and stays back with its sender. A later one is their own choice to be seen.
   */
  waitFor(client: Client): Promise<void> | undefined {
    const quiet = this.#returns.get(client);
    if (quiet && performance.now() - quiet.entered > this.absentAfterMs / 20) quiet.end();
    return quiet?.over;
  }
}
