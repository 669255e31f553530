import { inEnglish, need } from '@wine-dark-sea/rules/core';
import { aimsOf, type Chosen, type Particulars, type Terms, USUAL_TERMS } from '@wine-dark-sea/rules/feats';
import { mariner } from './samples';
import { inPort, type Voyage } from './voyage';

type Who = string | (Partial<Chosen> & { character: string });

export const foe = (character: string): Who => ({ character, foe: true });

export function setting(terms: Partial<Terms>, ...entrants: Who[]) {
  return {
    goal: 'Win the tripod',
    terms: { ...USUAL_TERMS, ...terms },
    entrants: entrants.map((who) => ({
      foe: false,
      advantages: 0,
      disadvantages: 0,
      mount: 12,
      ...(typeof who === 'string' ? { character: who } : who),
    })),
    method: 'status',
  };
}

/**
 * Feats on Aeaea, with every die scripted. By status Odysseus has Strength 5 and the rest 4, for Body 13; the Cyclops
 * has 4s, for Body 12; and the mariners have 3s, for Body 9.
 */
class Games {
  #faces: number[] = [];
  voyage = inPort(3, (sides) => {
    const face = this.#faces.shift() ?? 1;
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face - 1;
  });

  constructor() {
    const { voyage } = this;
    for (const [seat, name] of Object.entries({ North: 'Elpenor', East: 'Perimedes', South: 'Polites' }))
      voyage.naming(name).by(seat, 'crew.make-mariner', { sheet: mariner(name) });
    voyage.by('North', 'crew.fill').by('North', 'crew.set-sail').landfall().figure('Cyclops', 'hero');
  }

  get feat() {
    return need(this.voyage.table, 'feat');
  }
  get verdict() {
    return this.feat.verdict && inEnglish(this.feat.verdict);
  }
  get progress() {
    return this.feat.entrants.map(({ progress }) => progress);
  }
  /** Advantages, then disadvantages. */
  get edges() {
    return this.feat.entrants.map(({ advantages, disadvantages }) => [advantages, disadvantages]);
  }
  /** What the last command told, titles and workings together. */
  get told() {
    const deeds = this.voyage.news.entries.filter((entry) => entry.kind === 'deed');
    return deeds.flatMap(({ title, workings }) => [inEnglish(title), ...workings.map(({ text }) => text)]);
  }

  sheet(who: string) {
    return need(this.voyage.table, 'bodySheet', who);
  }

  entrant(who: string) {
    const entrant = this.feat.entrants.find(({ character }) => character === who);
    if (!entrant) throw new Error(`${who} has no part in the feat.`);
    return entrant;
  }

  /** Gives a command that must draw these dice, all of them. */
  drawing(faces: number[], command: (voyage: Voyage) => unknown): this {
    this.#faces = [...faces];
    command(this.voyage);
    if (this.#faces.length) throw new Error(`${this.#faces.join(', ')} was never rolled.`);
    return this;
  }

  give(character: string, changes: Partial<Particulars>): this {
    const { voyage } = this;
    if (!voyage.table.bodySheet.has(character))
      voyage.by(voyage.gm, 'feat.make-sheet', { character, method: 'status', again: false });
    voyage.by(voyage.gm, 'feat.revise-sheet', { character, changes });
    return this;
  }

  set(terms: Partial<Terms>, ...entrants: Who[]): this {
    this.voyage.by(this.voyage.gm, 'feat.begin', setting(terms, ...entrants));
    return this;
  }

  turn(character: string) {
    return { contest: this.feat.contest, character, turn: this.entrant(character).turn };
  }

  #own(character: string, type: string, args: object): this {
    this.voyage.by(this.voyage.character(character).seat, type, args);
    return this;
  }

  roll(who: string, ...faces: number[]): this {
    const target = aimsOf(this.feat, this.entrant(who))[0]?.character ?? null;
    return this.drawing(faces, () => this.#own(who, 'feat.roll', { ...this.turn(who), target }));
  }

  stop(who: string): this {
    return this.#own(who, 'feat.stop', this.turn(who));
  }

  guard(who: string, knit: number): this {
    return this.#own(who, 'feat.guard', { ...this.turn(who), knit });
  }

  faceDeath(character: string, cheats: boolean): this {
    return this.#own(character, 'feat.face-death', { contest: this.feat.contest, character, cheats });
  }

  close(): this {
    this.voyage.by(this.voyage.gm, 'feat.end', { contest: this.feat.contest });
    return this;
  }
}

export const games = () => new Games();
