import { randomInt } from 'node:crypto';
import { hashOf } from '../env/system-env';
import type { Guest } from './broadcast';

/** A sender chooses a command's id, and a browser's begins with its own clock. Either could say whose it was. */
export function unsignedId(id: string): string {
  return hashOf('command', id);
}

type Return = { entered: number; over: Promise<void>; end(): void };

/**
 * Guests who have come back with something unsigned to send. They count as away for a random while longer, or their
 * return would point at them. With a minute to an absence, that is from 7.5 to 20 seconds.
 */
export class QuietReturns {
  readonly #returns = new Map<Guest, Return>();

  constructor(
    private readonly absentAfterMs: number,
    private readonly onEnd: () => void,
  ) {}

  has(guest: Guest): boolean {
    return this.#returns.has(guest);
  }

  begin(guest: Guest): void {
    let release = () => {};
    const over = new Promise<void>((resolve) => {
      release = resolve;
    });
    const end = () => {
      clearTimeout(timer);
      this.#returns.delete(guest);
      this.onEnd();
      release();
    };
    const timer = setTimeout(end, randomInt(Math.floor(this.absentAfterMs / 8), Math.ceil(this.absentAfterMs / 3) + 1));
    timer.unref();
    this.#returns.set(guest, { entered: performance.now(), over, end });
  }

  end(guest: Guest): void {
    this.#returns.get(guest)?.end();
  }

  /**
   * What a signed command must wait for, if anything. One that was waiting with the unsigned one comes in the first
   * moments, and stays back with its sender. A later one is their own choice to be seen.
   */
  waitFor(guest: Guest): Promise<void> | undefined {
    const quiet = this.#returns.get(guest);
    if (quiet && performance.now() - quiet.entered > this.absentAfterMs / 20) quiet.end();
    return quiet?.over;
  }
}
