import { setTimeout as sleep } from 'node:timers/promises';
import type { Pointing } from '@wine-dark-sea/protocol/socket';
import type { Muster, Notice, Relay } from '../storage/store/notices';
import { type SharedStore, type Store, Unreachable } from '../storage/store/store';
import { Horizon } from './read-position';

const BEAT_MS = 2000;
const GLANCE_MS = 25;

/** Counted in this process's own beats, so that a pause here does not make the others seem dead. */
const SILENT_BEATS = 4;

/** What the other processes can bring about at a table, which may not be open here. */
export type Tidings = {
  /** It has rows that have not been read here. */
  onRows(table: string): void;
  onErased(table: string): void;
  /** It has fewer rows than have been read here: the database has been restored. */
  onRewound(table: string): void;
  onMuster(table: string): void;
  onPoint(table: string, pointing: Pointing): void;
};

/** `stale` says that the link has broken since it last told its musters. */
type Peer = { silence: number; stale: boolean; musters: Map<string, Muster> };

/** The other processes that share the store: which are alive, and who is at each table through them. */
export class Fleet {
  /** The shared store, as far as this process has read it. */
  readonly store: Store;
  readonly #horizon: Horizon;
  readonly #peers = new Map<string, Peer>();
  readonly #own = new Map<string, Muster>();
  #tidings: Tidings | null = null;
  #beat: NodeJS.Timeout | undefined;
  #polling = false;

  constructor(
    private readonly shared: SharedStore,
    private readonly relay: Relay,
    private readonly beatMs = BEAT_MS,
  ) {
    this.#horizon = new Horizon(shared);
    this.store = this.#horizon.store;
  }

  /** How many this process hears. */
  get peers(): number {
    return this.isLinked ? this.#peers.size : 0;
  }

  get isLinked(): boolean {
    return this.relay.isLinked();
  }

  async join(tidings: Tidings): Promise<void> {
    this.#tidings = tidings;
    await this.relay.open({ onLinked: () => this.#linked(), onNotice: (from, notice) => this.#hear(from, notice) });
    this.#beat = setInterval(() => this.#keepWatch(), this.beatMs).unref();
  }

  async leave(): Promise<void> {
    clearInterval(this.#beat);
    this.#tidings = null;
    this.relay.send({ type: 'gone' });
    await this.relay.close();
  }

  mustersAt(table: string): Muster[] {
    return [...this.#peers.values()].flatMap(({ musters }) => musters.get(table) ?? []);
  }

  /** Whether another process has guests at this table, and might be holding a pause that this one has not heard of. */
  isOutOfTouch(table: string): boolean {
    for (const { stale, musters } of this.#peers.values())
      if (musters.has(table) && (stale || !this.isLinked)) return true;
    return false;
  }

  /** Waits until that is over. While the database is down, or if it takes long, this is an outage like any other. */
  async regainTouch(table: string): Promise<void> {
    await this.shared.heads([table]);
    for (let waited = 0; this.isOutOfTouch(table); waited += GLANCE_MS) {
      if (waited >= BEAT_MS) throw new Unreachable('Another server has not been heard from since the link broke.');
      await sleep(GLANCE_MS);
    }
  }

  /** Says who is at a table through this process. Null is nobody. */
  report(table: string, muster: Muster | null): void {
    if (JSON.stringify(muster) === JSON.stringify(this.#own.get(table) ?? null)) return;
    if (muster) this.#own.set(table, muster);
    else this.#own.delete(table);
    this.relay.send({ type: 'muster', table, muster });
  }

  point(table: string, pointing: Pointing): void {
    if (this.mustersAt(table).length) this.relay.send({ type: 'point', table, ...pointing });
  }

  /** The table has left this process's memory. */
  forget(table: string): void {
    this.#horizon.forget(table);
    this.report(table, null);
  }

  #linked(): void {
    for (const peer of this.#peers.values()) Object.assign(peer, { silence: 0, stale: true });
    this.#retell();
    this.relay.send({ type: 'ask', of: null });
    void this.#poll();
  }

  #retell(): void {
    this.relay.send({ type: 'afresh' });
    for (const [table, muster] of this.#own) this.relay.send({ type: 'muster', table, muster });
  }

  #hear(from: string, notice: Notice): void {
    // These two also come from the host's commands, which have no guests.
    if (notice.type === 'row') this.#tidings?.onRows(notice.table);
    else if (notice.type === 'erased') this.#tidings?.onErased(notice.table);
    else if (notice.type === 'gone') this.#dismiss(from);
    else {
      if (notice.type === 'afresh') this.#dismiss(from);
      // One that was given up for dead, or whose answer was lost, has to say again who is with it.
      else if (this.#peers.get(from)?.stale ?? true) this.relay.send({ type: 'ask', of: from });
      const { stale = false, musters = new Map<string, Muster>() } = this.#peers.get(from) ?? {};
      this.#peers.set(from, { silence: 0, stale, musters });

      if (notice.type === 'ask' && (notice.of ?? this.relay.origin) === this.relay.origin) this.#retell();
      if (notice.type === 'point') this.#tidings?.onPoint(notice.table, { spot: notice.spot, seat: notice.seat });
      if (notice.type === 'muster') {
        if (notice.muster) musters.set(notice.table, notice.muster);
        else musters.delete(notice.table);
        this.#tidings?.onMuster(notice.table);
      }
    }
  }

  #dismiss(peer: string): void {
    const tables = [...(this.#peers.get(peer)?.musters.keys() ?? [])];
    this.#peers.delete(peer);
    // Put off, so that guests who are named again in the same breath never seem to have left.
    setImmediate(() => {
      for (const table of tables) this.#tidings?.onMuster(table);
    });
  }

  #keepWatch(): void {
    // While this process is the one that is cut off, the others' silence says nothing of them.
    if (this.relay.isLinked()) {
      this.relay.send({ type: 'alive' });
      for (const [id, peer] of this.#peers) if (++peer.silence > SILENT_BEATS) this.#dismiss(id);
    }
    void this.#poll();
  }

  /** Compares every open table with the store, so that a lost notice costs only delay. */
  async #poll(): Promise<void> {
    const read = this.#horizon.survey();
    if (this.#polling || read.size === 0) return;
    this.#polling = true;
    // The relay logs an outage once, and the next poll makes up for this one.
    const heads = await this.shared.heads([...read.keys()]).catch(() => null);
    this.#polling = false;
    if (!heads) return;
    const readSince = this.#horizon.survey();
    for (const [table, seq] of read) {
      const head = heads.get(table);
      if (head === undefined) this.#tidings?.onErased(table);
      else if (head < seq) this.#tidings?.onRewound(table);
      else if (head > (readSince.get(table) ?? head)) this.#tidings?.onRows(table);
    }
  }
}
