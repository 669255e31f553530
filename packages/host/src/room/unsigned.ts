import { randomInt } from 'node:crypto';
import { hashOf } from '../../../../apps/server/src/env/system-env';
import type { Client } from './broadcast';

/** A sender chooses a command's id, and a browser's begins with its own clock. Either could say whose it was. */
export function unsignedId(id: string): string {
  return hashOf('command', id);
}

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
    const timer = setTimeout(end, randomInt(Math.floor(this.absentAfterMs / 8), Math.ceil(this.absentAfterMs / 3) + 1));
    timer.unref();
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
