import {
  type Contributions,
  type Draw,
  deriveFaces,
  dieFrom,
  type Hashes,
  PORTABLE_HASHES,
  type Pools,
  type Role,
  sealOf,
} from '../model';

/** The dice of one command, drawn one after another. */
export type OpenDraw = { die(sides: number): number; proof(): Draw };

/** Where dice come from. Tests replace its parts to choose the faces. */
export type DiceSource = {
  hashes: Hashes;
  /** A fresh secret for each side of a roll. It is told what is known by then, so that a test can search for faces. */
  newSeeds(pools: Pools, commitments: Record<Role, string | null>): Record<Role, string>;
  /** A hidden hand, to which both sides' browsers have contributed. */
  hand(seed: string, contributions: Contributions, count: number): number[];
  open(seed: string, nonce: string | null): OpenDraw;
};

export function openDraw(seed: string, nonce: string | null, hashes = PORTABLE_HASHES): OpenDraw {
  const next = dieFrom(seed, { active: nonce, resisting: null }, hashes);
  const dice: Draw['dice'] = [];
  return {
    die(sides) {
      const face = next(sides);
      dice.push({ sides, face });
      return face;
    },
    proof: () => ({ seed, seal: sealOf(seed, hashes), nonce, dice }),
  };
}

/** The dice of docs/dice.md. */
export function checkableDice(newSecret: () => string, hashes = PORTABLE_HASHES): DiceSource {
  return {
    hashes,
    newSeeds: () => ({ active: newSecret(), resisting: newSecret() }),
    hand: (seed, contributions, count) => deriveFaces(seed, contributions, count, hashes),
    open: (seed, nonce) => openDraw(seed, nonce, hashes),
  };
}
