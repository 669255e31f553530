import type { Logger, Write } from '@wine-dark-sea/host';
import { commandWrite, Ledger } from '@wine-dark-sea/host';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import type { OpenDraw } from '@wine-dark-sea/rules/core';
import {
  type Attendance,
  apply,
  checkableDice,
  DEFAULT_LIMITS,
  type Decision,
  deriveFaces,
  EMPTY_TABLE,
  type Entry,
  type Env,
  type News,
  need,
  openDraw,
  type Plan,
  type Role,
  type RuleContext,
  refuseIf,
  SLOTS,
  solve,
  tableOf,
  visibleNews,
  visibleRecords,
} from '@wine-dark-sea/rules/core';
import { nextAlarmOf } from '@wine-dark-sea/rules/features';
import type { ArgsOf, CommandType } from '@wine-dark-sea/rules/game';
import {
  beginTable,
  check,
  checkJoin,
  decide,
  decideAlarms,
  decideJoin,
  decideSeatRequest,
  parseCommand,
} from '@wine-dark-sea/rules/game';
import { memoryStore } from '../memory-store';
import { LIBRARIES } from './library';
import { type Dice, placed } from './samples';

function pickedDraw(seed: string, pick: Env['pick']): OpenDraw {
  const proof = openDraw(seed, null).proof();
  function die(sides: number): number {
    const face = 1 + pick(sides);
    proof.dice.push({ sides, face });
    return face;
  }
  return { die, proof: () => proof };
}

const THROWING_LOG: Logger = {
  info() {},
  warn() {},
  error(fields) {
    throw new Error('The ledger failed.', { cause: fields });
  },
};

/**
 * A table that is played through commands. Seats, and whatever is made after `naming`, have their name as their id.
 * `by` only checks, decides and applies, so that tests can chain it. Reading history and erasing it are the ledger's work,
 * so for those await `byLedger` or `stored`.
 */
export class Driver {
  table = EMPTY_TABLE;
  presence: Record<string, Attendance> = {};
  limits = DEFAULT_LIMITS;
  now = 0;
  entries: Entry[] = [];
  news: News = { changes: [], entries: [] };
  before = EMPTY_TABLE;
  readonly #store = memoryStore();
  readonly #ledger = new Ledger(
    'table',
    { seq: 0, bytes: 0, records: [] },
    { store: this.#store, log: THROWING_LOG, now: () => 0 },
  );
  /** What has been decided, and not yet given to the ledger. */
  #unstored: Decision[] = [];
  #writes = 0;
  #ids = 0;
  #name: string | null = null;
  #dice: Dice | null = null;
  #env: Env;
  #checkable = false;

  /** With a `pick`, all chance comes from it. Without one, every roll must be scripted. */
  constructor(pick?: Env['pick']) {
    const faces = (role: Role, size: number) =>
      pick ? Array.from({ length: size }, () => 1 + pick(6)) : this.#scripted(role, size);
    this.#env = {
      now: () => this.now,
      newId: () => {
        const id = this.#name ?? `id-${++this.#ids}`;
        this.#name = null;
        return id;
      },
      newSecret: () => `secret-${++this.#ids}`,
      hashKey: (key) => `hash-${key}`,
      pick: pick ?? (() => 0),
      solution: solve,
      library: LIBRARIES,
      dice: {
        ...checkableDice(() => ''),
        newSeeds: () => ({ active: `active-${this.#ids}`, resisting: `resisting-${this.#ids}` }),
        hand: (seed, contributions, size) =>
          this.#checkable
            ? deriveFaces(seed, contributions, size)
            : faces(seed.startsWith('active') ? 'active' : 'resisting', size),
        open: (seed, nonce) => (this.#checkable ? openDraw(seed, nonce) : pickedDraw(seed, pick ?? (() => 0))),
      },
    };
    this.naming('North').#apply(beginTable({ name: 'North', hash: 'hash' }, this.#env));
  }

  /** The rest of the pool comes up ones, so the scripted dice are the highest. */
  #scripted(role: Role, size: number): number[] {
    if (!this.#dice) throw new Error('The dice were rolled, and the test scripted none.');
    const faces = SLOTS.flatMap((slot) => placed(this.#dice?.[role] ?? '')[slot] ?? []);
    if (faces.length !== Math.min(3, size)) throw new Error(`The ${role} side rolls ${size}, not ${this.#dice[role]}.`);
    return [...Array(size - faces.length).fill(1), ...faces];
  }

  #apply(decision: Decision): this {
    const { changes, entries } = decision;
    this.before = this.table;
    this.table = apply(this.table, changes);
    this.entries.push(...entries);
    this.news = { changes, entries };
    this.#unstored.push(decision);
    return this;
  }

  #write(write: Pick<Write, 'decide'> & Partial<Write>): Promise<Answer> {
    return this.#ledger.write({ id: `write-${++this.#writes}`, admit: () => null, check: () => null, ...write });
  }

  /** Gives the ledger all that has been decided, and reads the chronicle back, without whatever was erased. */
  async stored(): Promise<this> {
    for (const decision of this.#unstored.splice(0)) await this.#write({ decide: () => decision });
    this.entries = await this.#store.entriesAfter('table', null, Infinity);
    return this;
  }

  // Any command.

  ruleContextOf(actor: string): RuleContext {
    return { table: this.table, actor, presence: this.presence, limits: this.limits };
  }

  refusal<Type extends CommandType>(actor: string, type: Type, args: ArgsOf<Type> = {}): string | null {
    const { value, refusal } = parseCommand(type, args);
    return (refusal ?? check(this.ruleContextOf(actor), value))?.reason ?? null;
  }

  by<Type extends CommandType>(actor: string, type: Type, args: ArgsOf<Type> = {}): this {
    const { value } = parseCommand(type, args);
    const reason = this.refusal(actor, type, args);
    if (reason !== null || !value) throw new Error(`${actor} was refused ${type}: ${reason}`);
    if (value.rule.history) throw new Error(`${type} reads history, so it needs byLedger.`);
    return this.#apply(decide(this.ruleContextOf(actor), value, this.#env));
  }

  /** The ledger's refusal of a command, or else null. With `dry`, nothing is written. */
  async #throughLedger(actor: string, type: string, args: unknown, dry: boolean): Promise<string | null> {
    const { value, refusal } = parseCommand(type, args);
    if (refusal) return refusal.reason;
    await this.stored();
    const write = commandWrite(value, (table) => ({ ...this.ruleContextOf(actor), table }), this.#env);
    const decide: Write['decide'] = (...input) => {
      const decision = write.decide(...input);
      this.#apply(decision).#unstored.pop();
      return decision;
    };
    const answer = await this.#write({ ...write, decide, checkStore: async () => refuseIf(dry, '') });
    return answer.ok ? null : answer.reason || null;
  }

  refusalByLedger<Type extends CommandType>(actor: string, type: Type, args: ArgsOf<Type>): Promise<string | null> {
    return this.#throughLedger(actor, type, args, true);
  }

  async byLedger<Type extends CommandType>(actor: string, type: Type, args: ArgsOf<Type>): Promise<this> {
    const reason = await this.#throughLedger(actor, type, args, false);
    if (reason !== null) throw new Error(`${actor} was refused ${type}: ${reason}`);
    return this.stored();
  }

  /** Stores what a rule decides outside any command. */
  deciding(decide: (env: Env) => Decision): this {
    return this.#apply(decide(this.#env));
  }

  /** Lets time run on to the table's next reminder, deadline or return. */
  wait(): this {
    const alarm = nextAlarmOf(this.table);
    if (alarm === null) throw new Error('Nothing is due.');
    this.now = Math.max(this.now, alarm);
    return this.deciding((env) => decideAlarms(this.ruleContextOf(''), env));
  }

  /** From now on, dice come from their seeds, and not from a script or `pick`. */
  withCheckableDice(): this {
    this.#checkable = true;
    return this;
  }

  /** From now on the packs hold only these islands. */
  withIslands(...plans: (Plan & { source: string })[]): this {
    const islands = new Map(plans.map((plan) => [plan.source, plan]));
    this.#env.library = (language) => ({ ...LIBRARIES(language), islands });
    return this;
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
    return this.naming(name).#apply(decideJoin(this.ruleContextOf(''), { name, hash: 'hash' }, this.#env));
  }

  /** Someone with the player link asks for this seat. The request's id is `hash`. */
  askFor(seat: string, hash = 'asker'): this {
    return this.#apply(decideSeatRequest(this.ruleContextOf(''), { seat, hash }, this.#env));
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
