import type { Entry } from '../src/chronicle/entries';
import { FIGHTING_STAKES } from '../src/combat/blows';
import { liveConflict, openConflicts } from '../src/conflict/list';
import { tellerOf } from '../src/conflict/outcomes';
import { type Placement, SLOTS } from '../src/conflict/placement';
import { ROLES, type Role } from '../src/conflict/pool';
import { poolOf } from '../src/conflict/sides';
import { castOf, odysseusOf } from '../src/crew/characters';
import type { Status } from '../src/crew/records';
import { debtorOf, firstDebt } from '../src/fate/debts';
import { FATES, type Fate, type Scores } from '../src/fate/scores';
import { solve } from '../src/odds/solver';
import type { OptionId } from '../src/options/records';
import { PORTABLE_HASHES } from '../src/proof/hashes';
import { checkJoin, decideJoin } from '../src/seats/joining';
import { gmOf, seatsOf } from '../src/seats/seats';
import { type News, visibleNews, visibleRecords } from '../src/table/audience';
import { beginTable } from '../src/table/begin';
import { type Command, check, checkPast, decide, parseCommand, wantOf } from '../src/table/commands';
import { type Moment, NO_PAST, type Past } from '../src/table/past';
import { type Attendance, DEFAULT_LIMITS, type Env, type Scene } from '../src/table/scene';
import { all, apply, byOrder, EMPTY_TABLE, need, tableOf } from '../src/table/table';

export const PLAYERS = ['North', 'East', 'South', 'West', 'Zenith'];
/** Each is made by the player in the same place of `PLAYERS`. */
const MARINERS = ['Elpenor', 'Perimedes', 'Polites', 'Eurybates', 'Antiphus'];

/** Each side's dice, as it places them on Action, Result and Narration. */
type Dice = Record<Role, string>;

export const FAILED = { active: '2 2 2', resisting: '5 5 5' };
export const TIED = { active: '4 4 4', resisting: '4 4 4' };
export const PARTIAL = { active: '6 2 4', resisting: '3 5 4' };
export const PINNED = { active: '6 4 4', resisting: '3 4 4' };
export const FULL = { active: '6 6 4', resisting: '3 3 4' };
export const FULL_WITH_MOMENTUM = { active: '6 6 6', resisting: '3 3 3' };
export const FULL_WITH_TWIST = { active: '6 5 1', resisting: '2 2 6' };

/** "5 3 –" */
export function placed(dice: string): Placement {
  const [action = null, result = null, narration = null] = dice.split(' ').map((face) => Number(face) || null);
  return { action, result, narration };
}

export function epithet(words: string) {
  return { words, place: 'before', traits: [{ text: 'quick', advantage: true }] };
}

export function mariner(name: string) {
  return { name, epithet: epithet('salt-stained'), profession: 'rower', gender: '', life: '' };
}

/** A table that is played through commands. Seats, and whatever is made after `naming`, have their name as their id. */
export class Voyage {
  table = EMPTY_TABLE;
  presence: Record<string, Attendance> = {};
  limits = DEFAULT_LIMITS;
  entries: Entry[] = [];
  news: News = { changes: [], entries: [] };
  before = EMPTY_TABLE;
  /** Newest first. */
  #moments: Moment[] = [];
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

  #store(news: News): this {
    this.before = this.table;
    this.#moments.unshift({ before: this.table, entries: news.entries });
    this.table = apply(this.table, news.changes);
    this.entries.push(...news.entries);
    this.news = news;
    return this;
  }

  // Any command.

  sceneOf(actor: string): Scene {
    return { table: this.table, actor, presence: this.presence, limits: this.limits };
  }

  refusal(actor: string, type: string, args: unknown = {}): string | null {
    const { value, refusal } = parseCommand(type, args);
    if (!value) return refusal.reason;
    const scene = this.sceneOf(actor);
    return (check(scene, value) ?? checkPast(scene, value, this.#recall(scene, value)))?.reason ?? null;
  }

  #recall(scene: Scene, command: Command): Past {
    const want = wantOf(scene, command);
    if (!want) return NO_PAST;
    if ('entry' in want) return { ...NO_PAST, entry: this.entries.find(({ id }) => id === want.entry) ?? null };
    const last = this.#moments.findIndex((moment) => want.until(moment));
    return { ...NO_PAST, moments: last < 0 ? this.#moments : this.#moments.slice(0, last + 1) };
  }

  by(actor: string, type: string, args: unknown = {}): this {
    const { value } = parseCommand(type, args);
    const reason = this.refusal(actor, type, args);
    if (reason !== null || !value) throw new Error(`${actor} was refused ${type}: ${reason}`);
    const scene = this.sceneOf(actor);
    return this.#store(decide(scene, value, this.#env, this.#recall(scene, value)));
  }

  naming(id: string): this {
    this.#name = id;
    return this;
  }

  // Seats.

  joinRefusal(name: string): string | null {
    return checkJoin(this.sceneOf(''), { name, hash: 'hash' })?.reason ?? null;
  }

  join(name: string): this {
    const reason = this.joinRefusal(name);
    if (reason) throw new Error(`${name} was refused a seat: ${reason}`);
    return this.naming(name).#store(decideJoin(this.sceneOf(''), { name, hash: 'hash' }, this.#env));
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

  // What the table shows.

  get seats() {
    return seatsOf(this.table).map(({ id }) => id);
  }
  get gm() {
    return gmOf(this.table);
  }
  get voyage() {
    return need(this.table, 'voyage');
  }
  get odysseus() {
    return odysseusOf(this.table);
  }
  get reveal() {
    return need(this.table, 'reveal');
  }
  get reckoning() {
    return need(this.table, 'reckoning');
  }
  get live() {
    const live = liveConflict(this.table);
    if (!live) throw new Error('No conflict is live.');
    return live;
  }
  get pools() {
    return ROLES.map((role) => poolOf(this.live[role], role));
  }
  /** Every conflict's stage, by its id. */
  get stages() {
    return Object.fromEntries(all(this.table, 'conflict').map(({ id, stage }) => [id, stage]));
  }
  get list() {
    return openConflicts(this.table).map(({ id }) => id);
  }
  /** Who plays whom. */
  get cast() {
    return Object.fromEntries(castOf(this.table).map(({ id, seat }) => [id, seat]));
  }
  get readiness() {
    return [...ROLES.filter((role) => this.live[role].ready), ...(this.live.gmReady ? ['gm'] : [])];
  }
  /** What the last command told the chronicle. */
  get notices() {
    return this.news.entries.flatMap((entry) => (entry.kind === 'notice' ? entry.text : []));
  }

  /** What the table is waiting to have chosen, in order. */
  get owed() {
    return all(this.table, 'debt')
      .sort(byOrder)
      .map(({ owing }) => owing.type);
  }
  get debt() {
    const debt = firstDebt(this.table);
    if (!debt) throw new Error('No choice is owed.');
    return debt;
  }

  /** The chronicle's entries of one kind. */
  told(kind: Entry['kind']) {
    return this.entries.filter((entry) => entry.kind === kind);
  }

  character(id: string) {
    return need(this.table, 'character', id);
  }

  /** Mortality, then Wanderlust. */
  scores(id: string) {
    const character = this.character(id);
    return character.type === 'figure' ? [] : FATES.map((fate) => character.scores[fate]);
  }

  purse(seat: string) {
    return FATES.map((fate) => need(this.table, 'purse', seat).points[fate]);
  }

  // The game's own steps, each taken by whoever owes it.

  choose(...options: OptionId[]): this {
    return this.by(this.gm, 'voyage.set-options', { options });
  }

  /** Makes the first choice that is owed. */
  answer(type: string, args: object): this {
    return this.by(debtorOf(this.table, this.debt), type, { debt: this.debt.id, ...args });
  }

  landfall(name = 'Aeaea'): this {
    return this.by(this.gm, 'island.landfall', { name, text: '' });
  }

  figure(name: string, status: Status): this {
    return this.naming(name).by(this.gm, 'figure.add', { sheet: { name, status, epithets: [] } });
  }

  correct(character: string, fate: Fate, score: number): this {
    return this.by(this.gm, 'sheet.correct-score', { character, fate, score });
  }

  declare(active = 'odysseus', resisting = 'Cyclops', { id = 'fight', ...terms }: Record<string, unknown> = {}): this {
    const actor = this.character(active).seat;
    return this.naming(String(id)).by(actor, 'conflict.declare', { ...declaration(active, resisting), ...terms });
  }

  attack(active = 'odysseus', resisting = 'Cyclops', terms: Record<string, unknown> = {}): this {
    return this.declare(active, resisting, { goal: 'Strike', stakes: FIGHTING_STAKES, combat: true, ...terms });
  }

  faceDeath(cheats: boolean): this {
    return this.on(this.live.resisting.seat, 'combat.face-death', { cheats });
  }

  /** A command about the live conflict. */
  on(actor: string, type: string, args: object = {}): this {
    return this.by(actor, type, { conflict: this.live.id, ...args });
  }

  refusalOn(actor: string, type: string, args: object = {}): string | null {
    return this.refusal(actor, type, { conflict: this.live.id, ...args });
  }

  spend(fate: Fate, points: number, toTheLast = false): this {
    return this.on(this.live.resisting.seat, 'conflict.spend', { fate, points, toTheLast });
  }

  ready(...seats: string[]): this {
    for (const seat of seats) this.on(seat, 'conflict.ready', { pools: this.live.pools });
    return this;
  }

  script(dice: Dice): this {
    this.#dice = dice;
    return this;
  }

  roll(dice: Dice): this {
    this.script(dice);
    for (const role of ROLES) if (!this.live[role].ready) this.ready(this.live[role].seat);
    if (this.live.stage === 'gathering') this.ready(this.gm);
    this.#dice = null;
    return this;
  }

  lock(role: Role, dice: string): this {
    return this.by(this.live[role].seat, 'conflict.lock', { roll: this.live.roll, placement: placed(dice) });
  }

  /** Rolls and reveals the live conflict, or else one of Odysseus against the Cyclops. */
  conflict(dice: Dice): this {
    if (!liveConflict(this.table)) this.declare();
    return this.roll(dice).lock('active', dice.active).lock('resisting', dice.resisting);
  }

  narrate(text = '', vulnerability: string | null = null): this {
    return this.by(tellerOf(this.reveal), 'conflict.narrate', { roll: this.reveal.roll, text, vulnerability });
  }

  twist(fate: Fate | null, text = ''): this {
    return this.by(tellerOf(this.reveal), 'conflict.twist', { roll: this.reveal.roll, text, fate });
  }

  startAgain(character: string, conflict = 'fight', text = ''): this {
    const { roll } = need(this.table, 'conflict', conflict);
    return this.by(this.character(character).seat, 'conflict.start-again', { conflict, roll, character, text });
  }

  reckon(): this {
    return this.by(this.gm, 'reckoning.call', { island: this.voyage.island });
  }

  pledge(seat: string, character: string, fate: Fate, points: number): this {
    for (let made = 0; made < Math.abs(points); made++) {
      this.by(seat, 'reckoning.pledge', { character, fate, direction: Math.sign(points) });
    }
    return this;
  }

  consent(character: string, fate: Fate, ...seats: string[]): this {
    for (const seat of seats) this.by(seat, 'reckoning.consent', { seat, character, fate, agrees: true });
    return this;
  }

  settle(): this {
    return this.by(this.gm, 'reckoning.settle', { pledges: this.reckoning.pledges });
  }
}

export function declaration(active: string, resisting: string) {
  return {
    active,
    resisting,
    goal: 'Get past',
    stakes: { harm: true, detention: true },
    onMomentum: false,
    combat: false,
  };
}

type Setup = { players?: number; odysseus?: Partial<Scores>; points?: number; options?: OptionId[] };

/** North is the keeper and the GM. */
export function inPort(players = 3, pick?: Env['pick']): Voyage {
  return PLAYERS.slice(1, players).reduce((table, name) => table.join(name), new Voyage(pick));
}

/** Odysseus is `wily` and sails for `glory`. With three players East has him and Perimedes, and South the other two. */
export function atSea({ players = 3, odysseus = {}, points = 1, options = [] }: Setup = {}): Voyage {
  const table = inPort(players);
  table.naming('wily').by('North', 'crew.give-epithet', { epithet: epithet('wily') });
  table.naming('glory').by('North', 'crew.give-motivation', { words: 'glory' });
  for (const [place, name] of MARINERS.slice(0, players).entries()) {
    table.naming(name).by(PLAYERS[place] ?? '', 'crew.make-mariner', { sheet: mariner(name) });
  }
  for (const [fate, score] of Object.entries(odysseus)) table.by('North', 'crew.set-score', { fate, score });
  return table
    .choose(...options)
    .by('North', 'voyage.set-points', { each: points })
    .by('North', 'crew.fill')
    .by('North', 'crew.set-sail');
}

/** On Aeaea, where North plays the Cyclops, a hero. */
export function ashore(setup: Setup = {}): Voyage {
  return atSea(setup).landfall().figure('Cyclops', 'hero');
}
