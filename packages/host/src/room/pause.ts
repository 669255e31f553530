import type { Answer } from '@wine-dark-sea/protocol/socket';
import { apply, type Change, msg, refuse, type Table } from '@wine-dark-sea/rules/core';
import type { Ledger } from '../ledger/ledger';
import { logError } from '../store/log-error';
import type { Host } from './host';

/** A pause that is stored within this time is told like any other news. */
const PATIENCE_MS = 100;
const RETRY_MS = 250;

export const NOT_YET_STORED = {
  ok: false,
  ...refuse(msg('play-paused-server', 'Play is paused, and the server is waiting for its database.')),
  resend: true,
} as const;

function putting(pause: string): Change {
  return { put: { kind: 'pause', id: 'pause', pause } };
}

/** `late` says that it has been too long in the storing to wait for. */
type Call = { pause: string; late: boolean; answer: Promise<Answer> };

/**
 * The pauses that have been called and are not yet stored. A pause is the one thing that does not wait for the store: it
 * stops play as it arrives, and is offered to the store until it is taken, whether or not its caller stays.
 */
export class PendingPauses {
  /** By command id. */
  readonly #calls = new Map<string, Call>();
  /** The unstored pause that the clients have been shown. */
  #shown: string | undefined;
  #stopped = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly host: Host,
    private readonly room: { tell(change: Change): void; onLate(): void },
  ) {}

  /** What the other servers should show. */
  get late(): string | undefined {
    return [...this.#calls.values()].findLast(({ late }) => late)?.pause;
  }

  get isShown(): boolean {
    return this.#shown !== undefined;
  }

  /** The table as the rules must see it. */
  inForce(table: Table): Table {
    const pause = this.#shown ?? (this.#calls.size ? [...this.#calls.values()].at(-1)?.pause : undefined);
    return pause ? apply(table, [putting(pause)]) : table;
  }

  /** The table as the clients have been told it. */
  asShown(table: Table): Table {
    return this.#shown ? apply(table, [putting(this.#shown)]) : table;
  }

  /** Answers once the pause is stored, or once the first attempt has failed. */
  call(id: string): Promise<Answer> {
    const earlier = this.#calls.get(id);
    if (earlier) return earlier.answer;
    const pause = this.host.env.newId();
    const call = { pause, late: false, answer: this.#offer(id, pause) };
    this.#calls.set(id, call);
    void this.#persist(id, call);
    return call.answer;
  }

  /** Shows the clients this server's late pause or another's, and takes it down once there is none. */
  review(): void {
    const wanted = this.#wanted();
    if (wanted === this.#shown) return;
    if (wanted) {
      this.#shown = wanted;
      this.room.tell(putting(wanted));
    } else {
      // Another server may have stored it, so its row is read first. If that fails, the next row or command tries again.
      this.ledger.read(() => this.#takeDown()).catch(() => {});
    }
  }

  /** A row's news may have overwritten what was shown. */
  afterRow(before: Table): void {
    if (!this.#shown) return;
    const { pause } = this.ledger.table;
    if (pause !== before.pause && pause.get('pause')?.pause !== this.#shown) this.room.tell(putting(this.#shown));
    this.review();
  }

  stop(): void {
    this.#stopped = true;
  }

  #wanted(): string | undefined {
    return this.late ?? this.host.cluster?.presenceAt(this.ledger.id).find(({ pause }) => pause)?.pause;
  }

  #takeDown(): void {
    if (!this.#shown || this.#wanted()) return;
    const stored = this.ledger.table.pause.get('pause');
    if (stored?.pause !== this.#shown)
      this.room.tell(stored ? { put: stored } : { remove: { kind: 'pause', id: 'pause' } });
    this.#shown = undefined;
  }

  async #offer(id: string, pause: string): Promise<Answer> {
    const decide = () => ({ changes: [putting(pause)], entries: [] });
    try {
      const answer = await this.ledger.write({ id, admit: () => null, check: () => null, decide });
      if (answer.ok) return answer;
    } catch (error) {
      logError(this.host.log, error, 'commit failed', this.ledger.id);
    }
    return NOT_YET_STORED;
  }

  async #persist(id: string, call: Call): Promise<void> {
    const giveUpWaiting = () => {
      call.late = true;
      this.room.onLate();
    };
    const patience = setTimeout(giveUpWaiting, PATIENCE_MS);
    while (!(await call.answer).ok) {
      giveUpWaiting();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (this.#stopped || this.host.closing.aborted) break;
      call.answer = this.#offer(id, call.pause);
    }
    clearTimeout(patience);
    this.#calls.delete(id);
    if (!call.late) return;
    // At once, so that a lift which follows the answer is not put off.
    this.#takeDown();
    this.room.onLate();
  }
}
