import type { Attendance } from '@wine-dark-sea/rules/table/scene';

/** Who is here. It is never stored, so a table that has just been opened counts everyone as newly away. */
export class RollCall {
  presence: Record<string, Attendance> = {};
  #timers = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly absentAfterMs: number,
    private readonly onAbsence: () => void,
  ) {}

  /** Takes the table's seats, and those of them that have a connection. */
  call(seats: readonly string[], connected: ReadonlySet<string | null>): void {
    const before = this.presence;
    this.presence = {};
    for (const seat of seats) {
      const was = before[seat] ?? 'here';
      if (connected.has(seat)) this.presence[seat] = 'here';
      else this.presence[seat] = was === 'here' ? this.#startWaiting(seat) : was;
    }
    for (const [seat, timer] of this.#timers) {
      if (this.presence[seat] === 'away') continue;
      clearTimeout(timer);
      this.#timers.delete(seat);
    }
  }

  #startWaiting(seat: string): Attendance {
    const timer = setTimeout(() => {
      this.presence = { ...this.presence, [seat]: 'absent' };
      this.onAbsence();
    }, this.absentAfterMs);
    this.#timers.set(seat, timer.unref());
    return 'away';
  }
}
