import { setTimeout as sleep } from 'node:timers/promises';
import type { ClusterEvents, PeerPresence, Peers, Signal } from '@wine-dark-sea/host';
import { type SharedStore, type Store, StoreUnavailable } from '@wine-dark-sea/host';
import type { Usage } from '../lib/rates';
import type { Notice, PubSub } from './notices';
import { ReadPositions } from './read-position';

const BEAT_MS = 2000;
const POLL_MS = 25;

/** Counted in this process's own beats, so that a pause here does not make the others seem dead. */
const SILENT_BEATS = 4;

/** `stale` says that this process's link has broken since it last read who is with that one. */
type Peer = { silence: number; stale: boolean };

type Events = ClusterEvents & { onUsed(usage: Usage): void };

/** The other processes that share the store: which are alive, and who is at each table through them. */
export class Cluster implements Peers {
  /** The shared store, as far as this process has read it. */
  readonly store: Store;
  readonly #positions: ReadPositions;
  readonly #peers = new Map<string, Peer>();
  /** For each open table, the others' reports by their origin. Only those of living peers count. */
  readonly #reports = new Map<string, Map<string, PeerPresence>>();
  readonly #own = new Map<string, PeerPresence>();
  #events: Events | null = null;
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

  get received(): number {
    return this.pubsub.received();
  }

  get isLinked(): boolean {
    return this.pubsub.isLinked();
  }

  async join(events: Events): Promise<void> {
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

  async watch(table: string): Promise<void> {
    this.#reports.set(table, new Map());
    this.pubsub.watch(table);
    await this.#readReports([table]);
  }

  presenceAt(table: string): PeerPresence[] {
    return [...(this.#reports.get(table) ?? [])].flatMap(([peer, presence]) => (this.#peers.has(peer) ? presence : []));
  }

  /** Whether another process has clients at this table, and might be holding a pause that this one has not heard of. */
  isOutOfTouch(table: string): boolean {
    for (const origin of this.#reports.get(table)?.keys() ?? []) {
      const peer = this.#peers.get(origin);
      if (peer && (peer.stale || !this.isLinked)) return true;
    }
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
    this.pubsub.report(table, presence);
  }

  signal(table: string, signal: Signal): void {
    if (this.presenceAt(table).length) this.pubsub.send({ table, ...signal });
  }

  /** A key begins with its table's id. */
  tellUsage(usage: Usage): void {
    const [table = ''] = usage.key.split(' ');
    this.pubsub.send({ type: 'used', table, ...usage });
  }

  /** The table has left this process's memory. */
  forget(table: string): void {
    this.#positions.forget(table);
    this.report(table, null);
    if (this.#reports.delete(table)) this.pubsub.unwatch(table);
  }

  #linked(): void {
    for (const peer of this.#peers.values()) Object.assign(peer, { silence: 0, stale: true });
    for (const [table, presence] of this.#own) this.pubsub.report(table, presence);
    this.pubsub.send({ type: 'hello' });
    void this.#poll();
  }

  /** A stale peer may not have reported again yet, so its last word stands, unless it is the one that has just been `heard`. */
  async #readReports(tables: string[], heard?: Peer): Promise<void> {
    const found = await this.pubsub.reports(tables);
    if (heard) heard.stale = false;
    for (const table of tables) {
      const reports = this.#reports.get(table);
      for (const origin of reports?.keys() ?? []) if (!this.#peers.get(origin)?.stale) reports?.delete(origin);
    }
    for (const { table, origin, presence } of found) this.#reports.get(table)?.set(origin, presence);
  }

  /** It fails only with the link, and all is read again when that is back. */
  #refresh(tables: string[], heard?: Peer): void {
    this.#readReports(tables, heard).then(
      () => this.#recount(tables),
      () => {},
    );
  }

  #recount(tables: Iterable<string>): void {
    for (const table of tables) this.#events?.onPresence(table);
  }

  #hear(from: string, notice: Notice): void {
    // Rows and erasures also come from the host's commands, which have no clients.
    if (notice.type === 'row') this.#events?.onRows(notice.table);
    else if (notice.type === 'erased') this.#events?.onErased(notice.table);
    else if (notice.type === 'point' || notice.type === 'writing') this.#events?.onSignal(notice.table, notice);
    else if (notice.type === 'presence') this.#refresh([notice.table]);
    else if (notice.type === 'used') this.#events?.onUsed(notice);
    else if (notice.type === 'gone') this.#dismiss(from);
    else {
      const peer = Object.assign(this.#peers.get(from) ?? { stale: true }, { silence: 0 });
      this.#peers.set(from, peer);
      if (notice.type === 'hello') this.pubsub.send({ type: 'alive' });
      if (notice.type === 'hello' || peer.stale) this.#refresh([...this.#reports.keys()], peer);
    }
  }

  #dismiss(peer: string): void {
    this.#peers.delete(peer);
    this.#recount([...this.#reports].flatMap(([table, reports]) => (reports.delete(peer) ? table : [])));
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
