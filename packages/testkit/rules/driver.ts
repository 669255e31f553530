import {
  type Attendance,
  apply,
  type Change,
  DEFAULT_LIMITS,
  type Decision,
  EMPTY_TABLE,
  type Entry,
  type Env,
  type Erasure,
  type History,
  type HistoryStep,
  type News,
  NO_HISTORY,
  need,
  PORTABLE_HASHES,
  type Role,
  type RuleContext,
  SLOTS,
  solve,
  strandOf,
  tableOf,
  visibleNews,
  visibleRecords,
} from '@wine-dark-sea/rules/core';
import { erasedOf, RowEraser } from '@wine-dark-sea/rules/features';
import {
  beginTable,
  type Command,
  check,
  checkHistory,
  checkJoin,
  decide,
  decideJoin,
  historyQueryOf,
  parseCommand,
} from '@wine-dark-sea/rules/game';
import { type Dice, placed } from './samples';

/** A table that is played through commands. Seats, and whatever is made after `naming`, have their name as their id. */
export class Driver {
  table = EMPTY_TABLE;
  presence: Record<string, Attendance> = {};
  limits = DEFAULT_LIMITS;
  entries: Entry[] = [];
  news: News = { changes: [], entries: [] };
  before = EMPTY_TABLE;
  /** Newest first. */
  #steps: (HistoryStep & { changes: Change[] })[] = [];
  #ids = 0;
  #name: string | null = null;
  #dice: Dice | null = null;
  #env: Env;

  /** With a `pick`, all chance comes from it. Without one, every roll must be scripted. */
  constructor(pick?: Env['pick']) {
    const faces = (role: Role, size: number) =>
      pick ? Array.from({ length: size }, () => 1 + pick(6)) : this.#scripted(role, size);
    this.#env = {
      now: () => 0,
      newId: () => {
        const id = this.#name ?? `id-${++this.#ids}`;
        this.#name = null;
        return id;
      },
      newSecret: () => `secret-${++this.#ids}`,
      hashKey: (key) => `hash-${key}`,
      pick: pick ?? (() => 0),
      solution: solve,
      newSeeds: () => ({ active: 'active', resisting: 'resisting' }),
      hashes: PORTABLE_HASHES,
      faces: (seed, _, size) => faces(seed === 'active' ? 'active' : 'resisting', size),
    };
    this.naming('North').#store(beginTable({ name: 'North', hash: 'hash' }, this.#env));
  }

  /** The rest of the pool comes up ones, so the scripted dice are the highest. */
  #scripted(role: Role, size: number): number[] {
    if (!this.#dice) throw new Error('The dice were rolled, and the test scripted none.');
    const faces = SLOTS.flatMap((slot) => placed(this.#dice?.[role] ?? '')[slot] ?? []);
    if (faces.length !== Math.min(3, size)) throw new Error(`The ${role} side rolls ${size}, not ${this.#dice[role]}.`);
    return [...Array(size - faces.length).fill(1), ...faces];
  }

  #store({ erasures, ...news }: Decision): this {
    this.before = this.table;
    this.table = apply(this.table, news.changes);
    if (erasures) this.#erase(erasures, news);
    else this.#steps.unshift({ before: this.before, ...news });
    this.entries.push(...news.entries);
    this.news = news;
    return this;
  }

  /** As the server does, and then the history is replayed from what is left of it. */
  #erase(erasures: readonly Erasure[], news: News): void {
    for (const erasure of erasures.filter(({ entries }) => entries)) {
      const { strand, concerns, isOldest = () => false } = erasure.entries;
      const earlier = this.entries.filter((entry) => strandOf(entry) === strand);
      const reached = earlier.slice(Math.max(0, earlier.findLastIndex(isOldest))).filter(concerns);
      const left = new Map(erasedOf(erasure, reached, news.entries, this.table).map((entry) => [entry.id, entry]));
      this.entries = this.entries.map((entry) => left.get(entry.id) ?? entry);
    }
    const eraser = new RowEraser(erasures);
    const rows = this.#steps.map(({ changes, entries }, age) => ({ changes: eraser.row(changes, age), entries }));
    rows.unshift({ changes: eraser.ownChanges(news.changes, this.table), entries: news.entries });
    let table = EMPTY_TABLE;
    this.#steps = [];
    for (const row of rows.reverse()) {
      this.#steps.unshift({ before: table, ...row });
      table = apply(table, row.changes);
    }
  }

  /** The rows as a store would hold them, oldest first. */
  get history(): Change[][] {
    return this.#steps.map(({ changes }) => changes).reverse();
  }

  // Any command.

  ruleContextOf(actor: string): RuleContext {
    return { table: this.table, actor, presence: this.presence, limits: this.limits };
  }

  refusal(actor: string, type: string, args: unknown = {}): string | null {
    const { value, refusal } = parseCommand(type, args);
    if (!value) return refusal.reason;
    const ctx = this.ruleContextOf(actor);
    return (check(ctx, value) ?? checkHistory(ctx, value, this.#recall(ctx, value)))?.reason ?? null;
  }

  #recall(ctx: RuleContext, command: Command): History {
    const query = historyQueryOf(ctx, command);
    if (!query) return NO_HISTORY;
    if ('entry' in query) return { ...NO_HISTORY, entry: this.entries.find(({ id }) => id === query.entry) ?? null };
    const last = this.#steps.findIndex((step) => query.until(step));
    return { ...NO_HISTORY, steps: last < 0 ? this.#steps : this.#steps.slice(0, last + 1) };
  }

  by(actor: string, type: string, args: unknown = {}): this {
    const { value } = parseCommand(type, args);
    const reason = this.refusal(actor, type, args);
    if (reason !== null || !value) throw new Error(`${actor} was refused ${type}: ${reason}`);
    const ctx = this.ruleContextOf(actor);
    return this.#store(decide(ctx, value, this.#env, this.#recall(ctx, value)));
  }

  /** Stores what a rule decides outside any command. */
  deciding(decide: (env: Env) => Decision): this {
    return this.#store(decide(this.#env));
  }

  naming(id: string): this {
    this.#name = id;
    return this;
  }

  script(dice: Dice | null): this {
    this.#dice = dice;
    return this;
  }

  // Seats.

  joinRefusal(name: string): string | null {
    return checkJoin(this.ruleContextOf(''), { name, hash: 'hash' })?.reason ?? null;
  }

  join(name: string): this {
    const reason = this.joinRefusal(name);
    if (reason) throw new Error(`${name} was refused a seat: ${reason}`);
    return this.naming(name).#store(decideJoin(this.ruleContextOf(''), { name, hash: 'hash' }, this.#env));
  }

  mark(attendance: Attendance, ...seats: string[]): this {
    this.presence = { ...this.presence, ...Object.fromEntries(seats.map((seat) => [seat, attendance])) };
    return this;
  }

  /** A spectator has no seat. */
  seenBy(seat: string | null) {
    const viewer = { holder: seat && need(this.table, 'seat', seat).holder };
    return { table: tableOf(visibleRecords(viewer, this.table)), news: visibleNews(viewer, this.before, this.news) };
  }
}
