import type { Company } from '@wine-dark-sea/protocol/socket';
import { Throttle } from './throttle';

/** Up to this many spectators, each one's coming and going is told at once. */
const FEW = 10;
const WAIT_MS = 1000;

/** Decides when a room is told who is there. A change among the seats is told at once, and a crowd's size once a second. */
export class CompanyNews {
  #latest: Company = { presence: {}, watching: 0 };
  #told: Company | null = null;
  readonly #later = new Throttle(WAIT_MS, () => this.#tell());
  #newcomer: string | undefined;

  /** `newcomer` is the id of a client to leave out, because its view is about to say the same. */
  constructor(private readonly send: (company: Company, newcomer?: string) => void) {}

  update(company: Company, newcomer?: string): void {
    const [was, told] = [this.#latest, this.#told];
    this.#latest = company;
    this.#newcomer = newcomer;
    if (!told || JSON.stringify(company.presence) !== JSON.stringify(was.presence)) this.#tell();
    else if (company.watching !== was.watching) {
      if (Math.max(company.watching, was.watching, told.watching) <= FEW) this.#tell();
      else this.#later.ask();
    }
    this.#newcomer = undefined;
  }

  stop(): void {
    this.#later.stop();
  }

  #tell(): void {
    this.#told = this.#latest;
    this.send(this.#latest, this.#newcomer);
  }
}
