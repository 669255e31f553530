import type { Attendance } from '@wine-dark-sea/rules/core';
import { ofSeat } from './peers';

/** Who is here. It is never stored, so a table that no other server has open counts everyone as newly away. */
export class PresenceTracker {
  presence: Record<string, Attendance> = {};
  /** When each seat that is not here was last here. */
  awaySince: Record<string, number> = {};
  #stopped = false;
  #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(
    private readonly absentAfterMs: number,
    private readonly onAbsence: () => void,
  ) {}

  /** Takes the table's seats, those of them that have a connection, and what other servers know of the rest. */
  update(
    seats: readonly string[],
    connected: ReadonlySet<string | null>,
    peerLastSeen: Record<string, number>[] = [],
  ): void {
    // Maps, since a saved file may call a seat `constructor` or `__proto__`.
    const [before, since] = [new Map(Object.entries(this.presence)), new Map(Object.entries(this.awaySince))];
    const [presence, awaySince] = [new Map<string, Attendance>(), new Map<string, number>()];
    for (const seat of seats) {
      const was = before.get(seat) ?? 'here';
      if (connected.has(seat)) {
        presence.set(seat, 'here');
        continue;
      }
      // Only for a seat that is new to this count. Of any other, what was seen here is fresher.
      const heard = before.has(seat) ? [] : peerLastSeen.flatMap((times) => ofSeat(times, seat) ?? []);
      const now = Date.now();
      const left = since.get(seat) ?? (heard.length ? Math.min(now, Math.max(...heard)) : now);
      awaySince.set(seat, left);
      presence.set(seat, was === 'here' ? this.#startWaiting(seat, this.absentAfterMs - (now - left)) : was);
    }
    this.presence = Object.fromEntries(presence);
    this.awaySince = Object.fromEntries(awaySince);
    for (const [seat, timer] of this.#timers) {
      if (presence.get(seat) === 'away') continue;
      clearTimeout(timer);
      this.#timers.delete(seat);
    }
  }

  /** Its timers would otherwise keep the table in memory, and the program running. */
  stop(): void {
    this.update([], new Set());
    this.#stopped = true;
  }

  #startWaiting(seat: string, ms: number): Attendance {
    if (ms < 0) return 'absent';
    if (this.#stopped) return 'away';
    const timer = setTimeout(() => {
      this.presence = { ...this.presence, [seat]: 'absent' };
      this.onAbsence();
    }, ms);
    this.#timers.set(seat, timer);
    return 'away';
  }
}
