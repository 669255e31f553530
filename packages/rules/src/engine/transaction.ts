import { type Message, msg, timedId } from '../lib';
import {
  type Entry,
  type EntryBody,
  type Kind,
  type RecordOf,
  sealOf,
  showsDraw,
  type TableRecord,
  type Topic,
} from '../model';
import type { News } from './audience';
import type { Env, Limits, Presence, RuleContext } from './context';
import type { OpenDraw } from './dice';
import { type Erasure, erasuresOfReplaced } from './erasure';
import { type History, NO_HISTORY } from './history';
import { type Address, addressOf, apply, type Change, need, type Table } from './table';

/** What comes of a command: its news, and what must go from all that was stored before it. */
export type Decision = News & { erasures?: readonly Erasure[] };

/** A context that a command writes to. `table` shows what has been written so far; the caller's table is untouched. */
export class Transaction implements RuleContext {
  table: Table;
  actor: string;
  readonly presence: Presence;
  readonly limits: Limits;
  /** What this command has told the chronicle so far. */
  readonly entries: Entry[] = [];
  /** A command that erases cannot be taken back. */
  readonly erasures: Erasure[] = [];
  /** The conflicts that this command has settled in the active side's favour. Never stored. */
  readonly wins: { conflict: string; winner: string; outcome: 'partial' | 'full' }[] = [];
  /** How many of its entries the table's options have already followed. */
  followed = 0;
  /** Whether it has drawn a die, after which it cannot be taken back. */
  drawn = false;
  /** The sender's share in any dice that are drawn. */
  nonce: string | null = null;
  /** Whose seed they are drawn from, even while the Fates act. */
  readonly #sender: string;
  #draw: OpenDraw | undefined;
  /** How many of the entries and of the dice belong to earlier proofs. */
  #proven = { entries: 0, dice: 0 };
  readonly #before: Table;
  /** Only a record's last state is news. */
  readonly #changes = new Map<string, Change>();

  constructor(
    ctx: RuleContext,
    readonly env: Env,
    /** What the command asked for from the store. */
    readonly history: History,
  ) {
    this.#before = ctx.table;
    this.table = ctx.table;
    this.actor = ctx.actor;
    this.#sender = ctx.actor;
    this.presence = ctx.presence;
    this.limits = ctx.limits;
  }

  #change(batch: Change[]): void {
    for (const change of batch) {
      const { kind, id } = addressOf(change);
      const key = `${kind} ${id}`;
      // A record that came and went is no news.
      if ('remove' in change && !this.#before[kind].has(id)) this.#changes.delete(key);
      else this.#changes.set(key, change);
    }
    this.table = apply(this.table, batch);
  }

  put(...records: TableRecord[]): void {
    this.#change(records.map((put) => ({ put })));
  }

  patch<K extends Kind>(kind: K, id: string, fields: Partial<RecordOf[K]>): void {
    this.put({ ...need(this.table, kind, id), ...fields });
  }

  remove({ kind, id }: Address): void {
    if (this.table[kind].has(id)) this.#change([{ remove: { kind, id } }]);
  }

  clear(...kinds: Kind[]): void {
    const removals: Change[] = [];
    for (const kind of kinds) for (const id of this.table[kind].keys()) removals.push({ remove: { kind, id } });
    if (removals.length) this.#change(removals);
  }

  log(entry: EntryBody): void {
    const at = this.env.now();
    this.entries.push({ ...entry, id: timedId(at, this.env.newId()), at });
  }

  notice(topic: Topic, message: Message): void {
    this.log({ kind: 'notice', topic, ...message });
  }

  /** Draws a die in the open. A seat from format 1 has no sealed seed until it has drawn once. */
  die(sides: number): number {
    this.drawn = true;
    this.#draw ??= this.env.dice.open(this.table.nextSeed.get(this.#sender)?.seed ?? this.env.newSecret(), this.nonce);
    return this.#draw.die(sides);
  }

  /** Binds the server to the seed of a seat's next open dice. Neither record is story, so no rewind revives a known seed. */
  sealNextSeed(seat: string): void {
    const seed = this.env.newSecret();
    const { holder } = need(this.table, 'seat', seat);
    this.put(
      { kind: 'nextSeed', id: seat, seed },
      { kind: 'nextSeal', id: seat, holder, seal: sealOf(seed, this.env.dice.hashes) },
    );
  }

  /** Puts the proof of the dice so far on their entry. A command that makes several moves does this between them. */
  proveDice(): void {
    const proof = this.#draw?.proof();
    const dice = proof?.dice ?? [];
    const [earlier, own] = [dice.slice(0, this.#proven.dice), dice.slice(this.#proven.dice)];
    if (proof && own.length > 0) {
      if (this.entries.length === this.#proven.entries) this.notice('conflict', msg('lot-drawn', 'A lot is drawn.'));
      const entries = this.entries.slice(this.#proven.entries);
      const entry = entries.find(showsDraw) ?? entries[0];
      const after = earlier.map(({ sides }) => sides);
      if (entry) entry.draw = { ...proof, dice: own, ...(after.length > 0 && { after }) };
    }
    this.#proven = { entries: this.entries.length, dice: dice.length };
  }

  /** Does part of the command as another actor. */
  as<T>(actor: string, act: () => T): T {
    const own = this.actor;
    this.actor = actor;
    const result = act();
    this.actor = own;
    return result;
  }

  outcome(): Decision {
    this.proveDice();
    if (this.#draw && this.table.seat.has(this.#sender)) this.sealNextSeed(this.#sender);
    const news = { changes: [...this.#changes.values()], entries: this.entries };
    const erasures = [...this.erasures, ...erasuresOfReplaced(this.#before, news.changes)];
    return erasures.length ? { ...news, erasures } : news;
  }
}

export function transact(ctx: RuleContext, env: Env, write: (tx: Transaction) => void, history = NO_HISTORY): Decision {
  const tx = new Transaction(ctx, env, history);
  write(tx);
  return tx.outcome();
}
