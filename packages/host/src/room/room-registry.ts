import type { Answer } from '@wine-dark-sea/protocol/socket';
import type { News, Table } from '@wine-dark-sea/rules/core';
import { type Message, msg } from '@wine-dark-sea/rules/core';
import { Ledger, type LedgerTools } from '../ledger/ledger';
import { logError } from '../store/log-error';
import { type Checkpoint, FOUNDING } from '../store/store';
import type { Host } from './host';
import type { ClusterEvents } from './peers';
import { Room } from './room';

const WATCH_MS = 1000;

const DELETED = msg('table-deleted', 'This table has been deleted.');

/** `behind` says that another process has written since the table was last read. */
type OpenRoom = { opening: Promise<Room | null>; room: Room | null; used: number; behind?: boolean; reading?: boolean };

/** The tables that are in memory. One opens when it is asked for, and leaves when nobody has been there for a while. */
export class RoomRegistry {
  readonly #rooms = new Map<string, OpenRoom>();
  readonly #tools: LedgerTools;
  readonly #sweeper: ReturnType<typeof setTimeout>;
  readonly #watcher = setInterval(() => void this.#catchUp(), WATCH_MS);

  constructor(private readonly host: Host) {
    this.#sweeper = setInterval(() => this.#sweep(), 200 * host.limits.idleSeconds);
    this.#tools = { store: host.store, log: host.log, now: host.env.now };
  }

  get size(): number {
    return this.#rooms.size;
  }

  has(id: string): boolean {
    return this.#rooms.has(id);
  }

  /** What to do about the other servers' doings. A table that is still opening hears of them once it is open. */
  events(): ClusterEvents {
    const atTable = (id: string, act: (room: Room, open: OpenRoom) => unknown) => {
      const open = this.#rooms.get(id);
      open?.opening
        .then((room) => room && this.#rooms.get(id) === open && act(room, open))
        .catch((error) => logError(this.host.log, error, 'catching up failed', id));
    };
    return {
      onRows: (id) => atTable(id, (room, open) => this.#follow(room, open)),
      onErased: (id) => atTable(id, (room) => this.#abandon(room, DELETED)),
      onRewound: (id) => atTable(id, (room) => this.#abandon(room, null)),
      onPresence: (id) => atTable(id, (room) => room.recount()),
      onSignal: (id, signal) => atTable(id, (room) => room.showSignal(signal)),
    };
  }

  async open(id: string): Promise<Room | null> {
    const open = this.#rooms.get(id) ?? { opening: this.#load(id), room: null, used: 0 };
    open.used = performance.now();
    this.#rooms.set(id, open);
    try {
      open.room = await open.opening;
      return open.room;
    } finally {
      // Neither a missing table nor a failure to open one is remembered.
      if (!open.room && this.#rooms.get(id) === open) this.#release(id);
    }
  }

  /** Makes a table, from nothing or from what has been staged. Doing so twice under one id makes it once. */
  create(
    id: string,
    decide: (table: Table) => News,
    staged: Checkpoint = { seq: 0, bytes: 0, records: [] },
  ): Promise<Answer> {
    return new Ledger(id, staged, this.#tools).write({ id: FOUNDING, admit: () => null, check: () => null, decide });
  }

  async erase(room: Room, confirm: (table: Table) => void): Promise<void> {
    await room.ledger.erase(confirm);
    this.#abandon(room, DELETED);
  }

  /** Waits for every write in flight. */
  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    clearInterval(this.#watcher);
    await Promise.allSettled([...this.#rooms.values()].map(async ({ opening }) => (await opening)?.ledger.settled()));
  }

  /** Stops every timer, once the clients have gone. */
  retireAll(): void {
    for (const { room } of this.#rooms.values()) room?.retire();
  }

  async #load(id: string): Promise<Room | null> {
    await this.host.store.wake?.(id);
    const ledger = await Ledger.open(id, this.#tools);
    if (ledger) await this.host.cluster?.watch(id);
    return ledger && new Room(ledger, this.host);
  }

  #release(id: string): void {
    this.#rooms.delete(id);
    this.host.cluster?.forget(id);
  }

  #abandon(room: Room, reason: Message | null): void {
    this.#release(room.ledger.id);
    room.close(reason);
    room.retire();
  }

  /** However many notices arrive during one read, one more read answers them all. */
  async #follow(room: Room, open: OpenRoom): Promise<void> {
    open.behind = true;
    if (open.reading) return;
    open.reading = true;
    try {
      while (open.behind && !this.host.closing.aborted) {
        open.behind = false;
        await room.ledger.read(() => {});
      }
    } finally {
      open.reading = false;
    }
  }

  /** The host's commands write from another process, and a link that they replace, or a table that they delete, must be cut off here. */
  async #catchUp(): Promise<void> {
    const { store, log } = this.host;
    const report = (error: unknown) => logError(log, error, 'catching up failed');
    if (!(await store.changedElsewhere?.().catch(report))) return;
    for (const { room } of this.#rooms.values())
      room?.ledger
        .read(() => store.hasCommand(room.ledger.id, FOUNDING))
        .then((exists) => exists || this.#abandon(room, DELETED))
        .catch(report);
  }

  #sweep(): void {
    const now = performance.now();
    for (const [id, open] of this.#rooms) {
      if (open.room?.isInUse) open.used = now;
      else if (now - open.used > 1000 * this.host.limits.idleSeconds) {
        this.#release(id);
        open.room?.retire();
      }
    }
  }
}
