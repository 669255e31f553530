import { need } from '@wine-dark-sea/rules/core';
import { actionOf, fighterOf, type Repertoire, type Stance, type Statement } from '@wine-dark-sea/rules/war-of-words';
import { mariner } from './samples';
import { inPort, type Voyage } from './voyage';

/** Everyone in these tests has this sheet. */
export const SHEET: Repertoire = {
  actions: { fire: 4, water: 3, air: 3, earth: 2 },
  verbs: ['interrogate', 'strike', 'taunt', 'refine', 'climb', 'excavate'],
  specialty: 'taunt',
  adverbs: ['angrily', 'carefully', 'diligently'],
  equipment: [
    { name: 'bronze sword', quality: 'typical', damaged: false },
    { name: 'mixing bowl', quality: 'high', damaged: true },
    { name: 'spade', quality: 'poor', damaged: false },
  ],
  relationships: ['Penelope', 'my crew'],
};

export const PLAIN = { text: '', fixes: {}, misused: false, doubled: false, drawsFire: false, task: null };

type Setup = { boxes?: number; weighed?: boolean };

/** Odysseus (East) and Elpenor (South) against Circe and the Wolf (North, the GM). A tie goes to the first of them. */
export class Quarrel {
  readonly game: Voyage;
  #faces: number[] = [];

  constructor() {
    this.game = inPort(3, (below) => {
      const face = this.#faces.shift() ?? 1;
      if (face > below) throw new Error(`A d${below} cannot show ${face}.`);
      return face - 1;
    });
    const { game } = this;
    game.naming('Elpenor').by('South', 'crew.make-mariner', { sheet: mariner('Elpenor') });
    game
      .by('North', 'crew.fill')
      .by('North', 'crew.set-sail')
      .landfall()
      .figure('Circe', 'divine')
      .figure('Wolf', 'mortal');
    if (game.character('Elpenor').seat !== 'South')
      game.by('North', 'character.move', { character: 'Elpenor', seat: 'South' });
  }

  begin({ boxes = 8, weighed = false }: Setup = {}): this {
    const sides = [
      ['odysseus', 'Elpenor'],
      ['Circe', 'Wolf'],
    ].map((characters) => ({ characters, aim: '', boxes }));
    this.game.by('North', 'words.begin', { goal: 'The crew’s own shapes', sides, weighed });
    return this;
  }

  get war() {
    return need(this.game.table, 'war');
  }
  get phase() {
    return this.war.phase;
  }
  /** Who is to act, or else what the war waits for. */
  get turn() {
    return this.phase.at === 'action' ? this.phase.character : this.phase.at;
  }
  get boxes() {
    return this.war.sides.map(({ marked }) => marked);
  }
  get step() {
    return { contest: need(this.game.table, 'contest').contest, step: this.war.step };
  }
  get terms() {
    return { contest: this.step.contest, terms: this.war.terms };
  }
  get deeds() {
    return this.game.entries.filter((entry) => entry.kind === 'deed');
  }
  /** The lines of the latest deed. */
  get told() {
    return this.deeds.at(-1)?.workings.map(({ text }) => text) ?? [];
  }

  fighter(character: string) {
    return fighterOf(this.war, character);
  }

  seat(character: string): string {
    return this.game.character(character).seat;
  }

  /** The next dice to be drawn, ties included. Any more come up ones. */
  dice(...faces: number[]): this {
    this.#faces = faces;
    return this;
  }

  atStep(actor: string, type: string, args: object = {}): this {
    this.game.by(actor, `words.${type}`, { ...this.step, ...args });
    return this;
  }

  onTerms(actor: string, type: string, args: object = {}): this {
    this.game.by(actor, `words.${type}`, { ...this.terms, ...args });
    return this;
  }

  pick(character: string, stance: Stance): this {
    return this.atStep(this.seat(character), 'stance', { picks: [{ character, stance }] });
  }

  /** Odysseus stands in fire and the rest in earth, unless it says otherwise. */
  stances(picks: Record<string, Stance> = {}): this {
    for (const { id } of this.war.fighters) this.pick(id, picks[id] ?? (id === 'odysseus' ? 'fire' : 'earth'));
    return this;
  }

  read(text: string, said: Partial<Statement> = {}) {
    return actionOf(this.game.table, this.war, { ...PLAIN, character: 'odysseus', text, ...said });
  }

  refusal(character: string, text: string, said: Partial<Statement> = {}) {
    return this.game.refusal(this.seat(character), 'words.declare', {
      ...this.step,
      ...PLAIN,
      character,
      text,
      ...said,
    });
  }

  declare(character: string, text: string, said: Partial<Statement> = {}): this {
    return this.atStep(this.seat(character), 'declare', { ...PLAIN, character, text, ...said });
  }

  /** Declares and rolls. */
  say(character: string, text: string, faces: number[], said: Partial<Statement> = {}): this {
    const { step } = this.war;
    this.dice(...faces).declare(character, text, said);
    return this.war.step === step ? this.onTerms(this.seat(character), 'roll') : this;
  }

  pass(): this {
    return this.atStep(this.seat(this.turn), 'pass');
  }

  letStand(seat = 'North'): this {
    return this.atStep(seat, 'let-stand');
  }

  buy(buys: object, seat = 'East'): this {
    return this.atStep(seat, 'buy', { buys });
  }

  /** Sets a character's points directly, where earning them is not what is being tested. */
  holding(character: string, points: { advantages?: number; disadvantages?: number }): this {
    const fighters = this.war.fighters.map((one) => (one.id === character ? { ...one, ...points } : one));
    this.game.table = { ...this.game.table, war: new Map([['war', { ...this.war, fighters }]]) };
    return this;
  }
}

export function picking(setup: Setup = {}): Quarrel {
  const quarrel = new Quarrel();
  for (const character of ['odysseus', 'Elpenor', 'Circe', 'Wolf'])
    quarrel.game.by('North', 'words.write-sheet', { character, sheet: SHEET });
  return quarrel.begin(setup);
}

/** It is Odysseus's turn, with four actions against the others' two. */
export function quarrelling(setup: Setup = {}): Quarrel {
  return picking(setup).stances();
}
