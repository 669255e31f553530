import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterEvents, PeerPresence, Peers, Signal } from '@wine-dark-sea/host';
import { type SharedStore, type Store, StoreUnavailable } from '@wine-dark-sea/host';
import type { Notice, PubSub } from './notices';
import { ReadPositions } from './read-position';

const BEAT_MS = 2000;
const POLL_MS = 25;

/** Counted in this process's own beats, so that a pause here does not make the others seem dead. */
const SILENT_BEATS = 4;

/** `stale` says that the link has broken since it last told who is with it. */
type Peer = { silence: number; stale: boolean; presences: Map<string, PeerPresence> };

/** The other processes that share the store: which are alive, and who is at each table through them. */
export class Cluster implements Peers {
  /** The shared store, as far as this process has read it. */
  readonly store: Store;
  readonly #positions: ReadPositions;
  readonly #peers = new Map<string, Peer>();
  readonly #own = new Map<string, PeerPresence>();
  #events: ClusterEvents | null = null;
  #beat: NodeJS.Timeout | undefined;
  #polling = false;

  constructor(
    private readonly shared: SharedStore,
    private readonly pubsub: PubSub,
    private readonly beatMs = BEAT_MS,
  ) {
    this.#positions = new ReadPositions(shared);
    this.store = this.#positions.store;
  }

  /** How many this process hears. */
  get peers(): number {
    return this.isLinked ? this.#peers.size : 0;
  }

  get isLinked(): boolean {
    return this.pubsub.isLinked();
  }

  async join(events: ClusterEvents): Promise<void> {
    this.#events = events;
    await this.pubsub.open({ onLinked: () => this.#linked(), onNotice: (from, notice) => this.#hear(from, notice) });
    this.#beat = setInterval(() => this.#heartbeat(), this.beatMs).unref();
  }

  async leave(): Promise<void> {
    clearInterval(this.#beat);
    this.#events = null;
    this.pubsub.send({ type: 'gone' });
    await this.pubsub.close();
  }

  presenceAt(table: string): PeerPresence[] {
    return [...this.#peers.values()].flatMap(({ presences }) => presences.get(table) ?? []);
  }

  /** Whether another process has clients at this table, and might be holding a pause that this one has not heard of. */
  isOutOfTouch(table: string): boolean {
    for (const { stale, presences } of this.#peers.values())
      if (presences.has(table) && (stale || !this.isLinked)) return true;
    return false;
  }

  /** Waits until that is over. While the database is down, or if it takes long, this is an outage like any other. */
  async regainTouch(table: string): Promise<void> {
    await this.shared.heads([table]);
    for (let waited = 0; this.isOutOfTouch(table); waited += POLL_MS) {
      if (waited >= BEAT_MS) throw new StoreUnavailable('Another server has not been heard from since the link broke.');
      await sleep(POLL_MS);
    }
  }

  /** Says who is at a table through this process. Null is nobody. */
  report(table: string, presence: PeerPresence | null): void {
    if (JSON.stringify(presence) === JSON.stringify(this.#own.get(table) ?? null)) return;
    if (presence) this.#own.set(table, presence);
    else this.#own.delete(table);
    this.pubsub.send({ type: 'presence', table, presence });
  }

  signal(table: string, signal: Signal): void {
    if (this.presenceAt(table).length) this.pubsub.send({ table, ...signal });
  }

  /** The table has left this process's memory. */
  forget(table: string): void {
    this.#positions.forget(table);
    this.report(table, null);
  }

  #linked(): void {
    for (const peer of this.#peers.values()) Object.assign(peer, { silence: 0, stale: true });
    this.#resendPresence();
    this.pubsub.send({ type: 'ask', of: null });
    void this.#poll();
  }

  #resendPresence(): void {
    this.pubsub.send({ type: 'reset' });
    for (const [table, presence] of this.#own) this.pubsub.send({ type: 'presence', table, presence });
  }

  #hear(from: string, notice: Notice): void {
    // These two also come from the host's commands, which have no clients.
    if (notice.type === 'row') this.#events?.onRows(notice.table);
    else if (notice.type === 'erased') this.#events?.onErased(notice.table);
    else if (notice.type === 'gone') this.#dismiss(from);
    else {
      if (notice.type === 'reset') this.#dismiss(from);
      // One that was given up for dead, or whose answer was lost, has to say again who is with it.
      else if (this.#peers.get(from)?.stale ?? true) this.pubsub.send({ type: 'ask', of: from });
      const { stale = false, presences = new Map<string, PeerPresence>() } = this.#peers.get(from) ?? {};
      this.#peers.set(from, { silence: 0, stale, presences });

      if (notice.type === 'ask' && (notice.of ?? this.pubsub.origin) === this.pubsub.origin) this.#resendPresence();
      if (notice.type === 'point' || notice.type === 'writing') this.#events?.onSignal(notice.table, notice);
      if (notice.type === 'presence') {
        if (notice.presence) presences.set(notice.table, notice.presence);
        else presences.delete(notice.table);
        this.#events?.onPresence(notice.table);
      }
    }
  }

  #dismiss(peer: string): void {
    const tables = [...(this.#peers.get(peer)?.presences.keys() ?? [])];
    this.#peers.delete(peer);
    // Put off, so that clients who are named again in the same breath never seem to have left.
    setImmediate(() => {
      for (const table of tables) this.#events?.onPresence(table);
    });
  }

  #heartbeat(): void {
    // While this process is the one that is cut off, the others' silence says nothing of them.
    if (this.pubsub.isLinked()) {
      this.pubsub.send({ type: 'alive' });
      for (const [id, peer] of this.#peers) if (++peer.silence > SILENT_BEATS) this.#dismiss(id);
    }
    void this.#poll();
  }

  /** Compares every open table with the store, so that a lost notice costs only delay. */
  async #poll(): Promise<void> {
    const read = this.#positions.snapshot();
    if (this.#polling || read.size === 0) return;
    this.#polling = true;
    // The pub/sub connection logs an outage once, and the next poll makes up for this one.
    const heads = await this.shared.heads([...read.keys()]).catch(() => null);
    this.#polling = false;
    if (!heads) return;
    const readSince = this.#positions.snapshot();
    for (const [table, seq] of read) {
      const head = heads.get(table);
      if (head === undefined) this.#events?.onErased(table);
      else if (head < seq) this.#events?.onRewound(table);
      else if (head > (readSince.get(table) ?? head)) this.#events?.onRows(table);
    }
  }
}
