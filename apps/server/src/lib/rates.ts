import { type Message, msg, type Refusal, refuse } from '@wine-dark-sea/rules/core';
import ipaddr from 'ipaddr.js';
import { COMMAND_WINDOW_S, type ServerLimits } from './limits';

type Rate = {
  /** Counts one more use under `key`, or `share` of the whole allowance. A use that it refuses is not counted. */
  (key: string, share?: number): Refusal | null;
  /** Takes back one use that came to nothing. */
  refund(key: string): void;
};

/** What to count a visitor's address under. With IPv6, one home or machine has a whole /64 to choose from. */
export function networkOf(address = ''): string {
  // Some proxies add the port.
  const bare = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/.exec(address)?.slice(1).join('') ?? address;
  if (!ipaddr.isValid(bare)) return address;
  return ipaddr.process(bare).toByteArray().slice(0, 8).join('.');
}

/** A key's window opens with its first use. */
function rate(points: number, seconds: number, reason: (seconds: number) => Message): Rate {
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

  function count(key: string, share = 0): Refusal | null {
    const now = performance.now();
    const found = windows.get(key);
    const window = found && found.closes > now ? found : open(key, now);
    const used = window.used + Math.max(1, Math.floor(points * share));
    if (used > points) return refuse(reason(Math.ceil((window.closes - now) / 1000)));
    window.used = used;
    return null;
  }

  function refund(key: string): void {
    const window = windows.get(key);
    if (window && --window.used <= 0) windows.delete(key);
  }

  return Object.assign(count, { refund });
}

const POINTS = 10;
const SEAT_REQUESTS = 20;
const WRONG_PASSWORDS = 20;

export type Rates = ReturnType<typeof ratesFor>;

/** Commands are counted by seat and not by address, so that friends on one network do not share an allowance. */
export function ratesFor({ commands, newTables }: ServerLimits) {
  return {
    commands: rate(commands, COMMAND_WINDOW_S, (wait) =>
      msg('more-than-moves', 'That is more than {commands} moves in {s} seconds. Wait {wait} s.', {
        commands,
        s: COMMAND_WINDOW_S,
        wait,
      }),
    ),
    points: rate(POINTS, COMMAND_WINDOW_S, (wait) =>
      msg('lot-pointing-wait', 'That is a lot of pointing. Wait {wait} s.', { wait }),
    ),
    seatRequests: rate(SEAT_REQUESTS, 3600, (wait) =>
      msg('many-seat-requests', 'This address has asked for many seats. Wait {wait} min.', {
        wait: Math.ceil(wait / 60),
      }),
    ),
    passwords: rate(WRONG_PASSWORDS, 3600, (wait) =>
      msg('many-wrong-passwords', 'This address has tried many wrong passwords. Wait {wait} min.', {
        wait: Math.ceil(wait / 60),
      }),
    ),
    newTables: rate(newTables, 3600, (wait) =>
      msg('address-started-tables', 'This address has started {newTables} tables within an hour. Wait {wait} min.', {
        newTables,
        wait: Math.ceil(wait / 60),
      }),
    ),
  };
}
