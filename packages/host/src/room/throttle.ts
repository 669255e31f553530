/** Acts at once if it has been idle. Otherwise, however often it is asked, it acts once when the wait is over. */
export class Throttle {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wanted = false;
  #stopped = false;

  constructor(
    private readonly waitMs: number,
    private readonly act: () => void,
  ) {}

  ask(): void {
    if (this.#stopped) return;
    this.#wanted = this.#timer !== undefined;
    if (this.#wanted) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#wanted) this.ask();
    }, this.waitMs);
    this.act();
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }
}
