export const STANCES = ['fire', 'water', 'air', 'earth'] as const;
export type Stance = (typeof STANCES)[number];

export const OPPOSITE: Record<Stance, Stance> = { fire: 'water', water: 'fire', air: 'earth', earth: 'air' };

export const QUALITIES = ['poor', 'typical', 'high', 'optimum'] as const;
type Quality = (typeof QUALITIES)[number];

const EQUIPMENT_DICE: Record<Quality, number> = { poor: 4, typical: 6, high: 8, optimum: 10 };

/** Along d4, d6, d8, d10 and d12. A die that falls off the bottom has no sides. */
function stepped(sides: number, steps: number): number {
  const moved = sides + 2 * steps;
  return moved < 4 ? 0 : Math.min(moved, 12);
}

/** The sides of a verb's die: 0 if it has shrunk away, or null if this stance forbids the verb. `verbStance` is null for a general one. */
export function verbDie(use: {
  verbStance: Stance | null;
  stance: Stance;
  known: boolean;
  steps: number;
}): number | null {
  const { verbStance, stance, known, steps } = use;
  if (verbStance === null) return stepped(6, steps);
  if (verbStance === stance) return stepped(known ? 8 : 4, steps);
  return known && verbStance !== OPPOSITE[stance] ? stepped(4, steps) : null;
}

/** The sides of an item's die, or 0 when it is dropped. */
export function equipmentDie(item: { quality: Quality; misused: boolean; damaged: boolean }): number {
  return stepped(EQUIPMENT_DICE[item.quality], -Number(item.misused) - Number(item.damaged));
}

export function successesOn(face: number): number {
  return Number(face >= 4) + Number(face >= 8);
}

/** `automatic` may be below 0. Advantages and disadvantages are counted before they cancel. */
export function scoreRoll(
  faces: readonly number[],
  automatic: number,
): { successes: number; advantages: number; disadvantages: number } {
  const advantages = faces.filter((face) => face % 2 === 0).length;
  const successes = faces.reduce((sum, face) => sum + successesOn(face), automatic);
  return { successes: Math.max(0, successes), advantages, disadvantages: faces.length - advantages };
}
