import { type Message, msg, type Refusal, refuse } from '@wine-dark-sea/rules/core';
import ipaddr from 'ipaddr.js';
import { COMMAND_WINDOW_S, type ServerLimits } from './limits';

export const HOUR_S = 3600;

/** How much of a key's allowance is used, and the seconds until it is whole again. */
type Count = { used: number; wait: number };

/** Adds to what a key has used in its hour. */
export type Tally = (key: string, uses: number) => Count | Promise<Count>;

/** What one server tells the others that have a table open, of a rate that is counted at that table. */
export type Usage = { rate: 'commands' | 'points'; key: string; uses: number };

/** What to count a visitor's address under. With IPv6, one home or machine has a whole /64 to choose from. */
export function networkOf(address = ''): string {
  // Some proxies add the port.
  const bare = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/.exec(address)?.slice(1).join('') ?? address;
  if (!ipaddr.isValid(bare)) return address;
  return ipaddr.process(bare).toByteArray().slice(0, 8).join('.');
}

/** Counts in memory. A key's window opens with its first use. */
function windowsOf(seconds: number): (key: string, uses: number) => Count {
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

  return (key, uses) => {
    const now = performance.now();
    const found = windows.get(key);
    const window = found && found.closes > now ? found : open(key, now);
    window.used += uses;
    if (window.used <= 0) windows.delete(key);
    return { used: window.used, wait: Math.ceil((window.closes - now) / 1000) };
  };
}

type Reason = (seconds: number) => Message;

/** Other servers are told as each twentieth of an allowance goes, so that ordinary play costs no notices. */
const STEPS = 20;

/** A rate for what happens at a table, which never waits for the database. */
function quick(points: number, reason: Reason, tell?: (key: string, uses: number) => void) {
  const add = windowsOf(COMMAND_WINDOW_S);
  const untold = windowsOf(COMMAND_WINDOW_S);

  /** Counts one more use under `key`, or `share` of the whole allowance. A use that it refuses is not counted. */
  function count(key: string, share = 0): Refusal | null {
    const cost = Math.max(1, Math.floor(points * share));
    const { used, wait } = add(key, cost);
    if (used > points) {
      add(key, -cost);
      return refuse(reason(wait));
    }
    const uses = tell ? untold(key, cost).used : 0;
    if (uses >= points / STEPS) {
      untold(key, -uses);
      tell?.(key, uses);
    }
    return null;
  }

  return Object.assign(count, { add });
}

/** A rate for what an address does. */
function hourly(name: string, points: number, tally: Tally, reason: Reason) {
  /** Takes back one use that came to nothing. */
  const refund = async (key: string) => void (await tally(`${name} ${key}`, -1));

  async function count(key: string): Promise<Refusal | null> {
    const { used, wait } = await tally(`${name} ${key}`, 1);
    if (used <= points) return null;
    await refund(key);
    return refuse(reason(wait));
  }

  return Object.assign(count, { refund });
}

const POINTS = 10;
const SEAT_REQUESTS = 20;
const WRONG_PASSWORDS = 20;

export type Rates = ReturnType<typeof ratesFor>;

/** Commands are counted by seat and not by address, so that friends on one network do not share an allowance. */
export function ratesFor(
  { commands, newTables }: ServerLimits,
  tally: Tally = windowsOf(HOUR_S),
  tell?: (usage: Usage) => void,
) {
  const telling = (rate: Usage['rate']) => tell && ((key: string, uses: number) => tell({ rate, key, uses }));
  const tooManyMoves: Reason = (wait) =>
    msg('more-than-moves', 'That is more than {commands} moves in {s} seconds. Wait {wait} s.', {
      commands,
      s: COMMAND_WINDOW_S,
      wait,
    });
  return {
    commands: quick(commands, tooManyMoves, telling('commands')),
    // Not told, since that would say who had paused.
    pauses: quick(commands, tooManyMoves),
    points: quick(
      POINTS,
      (wait) => msg('lot-pointing-wait', 'That is a lot of pointing. Wait {wait} s.', { wait }),
      telling('points'),
    ),
    seatRequests: hourly('seat', SEAT_REQUESTS, tally, (wait) =>
      msg('many-seat-requests', 'This address has asked for many seats. Wait {wait} min.', {
        wait: Math.ceil(wait / 60),
      }),
    ),
    passwords: hourly('password', WRONG_PASSWORDS, tally, (wait) =>
      msg('many-wrong-passwords', 'This address has tried many wrong passwords. Wait {wait} min.', {
        wait: Math.ceil(wait / 60),
      }),
    ),
    newTables: hourly('table', newTables, tally, (wait) =>
      msg('address-started-tables', 'This address has started {newTables} tables within an hour. Wait {wait} min.', {
        newTables,
        wait: Math.ceil(wait / 60),
      }),
    ),
  };
}
