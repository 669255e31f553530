import { legalPlacements, type Placement } from '../dice/placement';
import type { Role } from '../dice/pool';
import { diceIn, keptChances } from './kept';

/** For each kept hand, the probability of each of its legal placements, in their usual order. */
export type Mixes = Record<string, number[]>;

/** A share this small is left over from the first, blind passes, and would now and then be drawn as bad advice. */
const TRACE = 0.004;

type Choice = { placement: Placement; regret: number; weight: number; share: number; gain: number };
type Hand = { kept: string; chance: number; choices: Choice[] };

function sumOf(choices: Choice[], measure: (choice: Choice) => number): number {
  return choices.reduce((sum, choice) => sum + measure(choice), 0);
}

function mixOf({ choices }: Hand): number[] {
  const least = TRACE * sumOf(choices, ({ weight }) => weight);
  const total = sumOf(choices, ({ weight }) => (weight < least ? 0 : weight));
  return choices.map(({ weight }) => (weight < least ? 0 : weight / total));
}

/** One side, learning how to place each hand by regret matching. */
export class Learner {
  readonly placements: Placement[];
  readonly #hands: Hand[];
  readonly #choices: Choice[];

  constructor(role: Role, pool: number) {
    this.#hands = [...keptChances(pool)].map(([kept, chance]) => ({
      kept,
      chance,
      choices: legalPlacements(role, diceIn(kept)).map((placement, _, all) => ({
        placement,
        regret: 0,
        weight: 0,
        share: 1 / all.length,
        gain: 0,
      })),
    }));
    this.#choices = this.#hands.flatMap(({ choices }) => choices);
    this.placements = this.#choices.map(({ placement }) => placement);
  }

  /** How often the other side meets each of `placements`, as this side plays now. */
  latest(): Float64Array {
    const often = new Float64Array(this.#choices.length);
    let index = 0;
    for (const { chance, choices } of this.#hands) for (const { share } of choices) often[index++] = chance * share;
    return often;
  }

  /** The same for `mixes`. */
  settled(): Float64Array {
    return Float64Array.from(this.#hands.flatMap((hand) => mixOf(hand).map((share) => hand.chance * share)));
  }

  /** The average of its play so far. It is the average that nears best play: the latest play may circle for ever. */
  mixes(): Mixes {
    return Object.fromEntries(this.#hands.map((hand) => [hand.kept, mixOf(hand)]));
  }

  /** What it would gain on average by always making the best of `gains`, which has one for each of `placements`. */
  bestOf(gains: Float64Array): number {
    this.#note(gains);
    return this.#hands.reduce(
      (sum, { chance, choices }) => sum + chance * Math.max(...choices.map(({ gain }) => gain)),
      0,
    );
  }

  learn(gains: Float64Array, pass: number): void {
    this.#note(gains);
    // Regret is not scaled by a hand's chance, so the rarest hand is learnt as well as the commonest.
    for (const { choices } of this.#hands) {
      const gained = sumOf(choices, ({ share, gain }) => share * gain);
      for (const choice of choices) choice.regret = Math.max(0, choice.regret + choice.gain - gained);
      const regret = sumOf(choices, (choice) => choice.regret);
      for (const choice of choices) {
        if (regret > 0) choice.share = choice.regret / regret;
        choice.weight += pass * pass * choice.share;
      }
    }
  }

  #note(gains: Float64Array): void {
    this.#choices.forEach((choice, index) => {
      choice.gain = gains[index] ?? 0;
    });
  }
}
