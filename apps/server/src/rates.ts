import { type Refusal, refuse } from '@wine-dark-sea/rules/table/refusal';
import { COMMAND_WINDOW_S, type ServerLimits } from './limits';

/** Counts one more use under `key`, or `share` of the whole allowance. */
type Rate = (key: string, share?: number) => Refusal | null;

/** A key's window opens with its first use. */
function rate(points: number, seconds: number, reason: (seconds: number) => string): Rate {
  /** In the order in which they close. */
  const windows = new Map<string, { used: number; closes: number }>();

  function open(key: string, now: number) {
    for (const [old, { closes }] of windows) {
      if (closes > now) break;
      windows.delete(old);
    }
    const window = { used: 0, closes: now + 1000 * seconds };
    windows.set(key, window);
    return window;
  }

  return (key, share = 0) => {
    const now = performance.now();
    const found = windows.get(key);
    const window = found && found.closes > now ? found : open(key, now);
    window.used += Math.max(1, Math.floor(points * share));
    return window.used > points ? refuse(reason(Math.ceil((window.closes - now) / 1000))) : null;
  };
}

const POINTS = 10;

export type Rates = ReturnType<typeof ratesFor>;

/** Commands are counted by seat and not by address, so that friends on one network do not share an allowance. */
export function ratesFor({ commands, newTables }: ServerLimits) {
  return {
    commands: rate(
      commands,
      COMMAND_WINDOW_S,
      (wait) => `That is more than ${commands} moves in ${COMMAND_WINDOW_S} seconds. Wait ${wait} s.`,
    ),
    points: rate(POINTS, COMMAND_WINDOW_S, (wait) => `That is a lot of pointing. Wait ${wait} s.`),
    newTables: rate(
      newTables,
      3600,
      (wait) => `This address has started ${newTables} tables within an hour. Wait ${Math.ceil(wait / 60)} min.`,
    ),
  };
}
