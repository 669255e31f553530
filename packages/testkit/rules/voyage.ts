import {
  all,
  byOrder,
  castOf,
  chooserOf,
  type Entry,
  type Env,
  FATES,
  type Fate,
  firstPendingChoice,
  gmOf,
  liveConflict,
  need,
  type OptionId,
  odysseusOf,
  openConflicts,
  ROLES,
  type Role,
  type Scores,
  type Status,
  seatsOf,
} from '@wine-dark-sea/rules/core';
import { FIGHTING_STAKES, poolOf, tellerOf } from '@wine-dark-sea/rules/features';
import { Driver } from './driver';
import { type Dice, declaration, epithet, mariner, placed } from './samples';

export const PLAYERS = ['North', 'East', 'South', 'West', 'Zenith'];
/** Each is made by the player in the same place of `PLAYERS`. */
const MARINERS = ['Elpenor', 'Perimedes', 'Polites', 'Eurybates', 'Antiphus'];

/** A driven table in the game's own terms: what it shows, and the steps that players take. */
export class Voyage extends Driver {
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
    const debt = firstPendingChoice(this.table);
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

  byPost(seconds = 86_400): this {
    return this.by(this.gm, 'voyage.set-pace', { seconds });
  }

  /** Nobody answers the next reminder. */
  miss(): this {
    return this.wait().wait();
  }

  /** Makes the first choice that is owed. */
  answer(type: string, args: object): this {
    return this.by(chooserOf(this.table, this.debt), type, { debt: this.debt.id, ...args });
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

  roll(dice: Dice): this {
    this.script(dice);
    for (const role of ROLES) if (!this.live[role].ready) this.ready(this.live[role].seat);
    if (this.live.stage === 'gathering') this.ready(this.gm);
    return this.script(null);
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
