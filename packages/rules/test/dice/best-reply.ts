import { counsel, legalPlacements, type Placement, type Role } from '../../src/index';

// A second opinion on the solver. It counts rolls, and reads the dice, in its own way.

function choose(n: number, k: number): number {
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

/** One roll for each hand that a pool can keep, with the hand's chance, by the binomial law from the sixes down. */
function rollsOf(pool: number): { rolled: number[]; chance: number }[] {
  const hands = new Map<string, { rolled: number[]; chance: number }>();
  function deal(face: number, dice: number[], chance: number) {
    const left = pool - dice.length;
    if (dice.length >= 3 || left === 0 || face === 1) {
      const rolled = [...Array(left).fill(1), ...dice.toReversed()];
      const key = rolled.slice(-3).join();
      hands.set(key, { rolled, chance: chance + (hands.get(key)?.chance ?? 0) });
      return;
    }
    for (let count = 0; count <= left; count++) {
      const odds = choose(left, count) * (1 / face) ** count * (1 - 1 / face) ** (left - count);
      deal(face - 1, [...dice, ...Array(count).fill(face)], chance * odds);
    }
  }
  deal(6, [], 1);
  return [...hands.values()];
}

function worth(active: Placement, resisting: Placement): number {
  const action = (active.action ?? 0) - (resisting.action ?? 0);
  const result = (active.result ?? 0) - (resisting.result ?? 0);
  const narration = (active.narration ?? 0) - (resisting.narration ?? 0);
  if (action <= 0) return action === 0 ? 2 : 0;
  const twist = narration < 0 ? 3 : 0;
  if (result <= 0) return (result === 0 ? 8 : 5) - twist;
  return (narration > 0 ? 11 : 10) - twist;
}

/** The worth of counsel against itself, and what perfect opponents could win from its two sides together. */
export function examine(activePool: number, resistingPool: number) {
  const rolls = { active: rollsOf(activePool), resisting: rollsOf(resistingPool) };
  const playOf = (role: Role) =>
    rolls[role].flatMap(({ rolled, chance }) =>
      counsel({ role, rolled, activePool, resistingPool }).map(({ placement, probability }) => ({
        placement,
        chance: chance * probability,
      })),
    );
  const mean = <T extends { chance: number }>(items: T[], of: (item: T) => number) =>
    items.reduce((sum, item) => sum + item.chance * of(item), 0);
  const [active, resisting] = [playOf('active'), playOf('resisting')];
  const attacking = (own: Placement) => mean(resisting, ({ placement }) => worth(own, placement));
  const defending = (own: Placement) => mean(active, ({ placement }) => worth(placement, own));
  const most = mean(rolls.active, ({ rolled }) => Math.max(...legalPlacements('active', rolled).map(attacking)));
  const least = mean(rolls.resisting, ({ rolled }) => Math.min(...legalPlacements('resisting', rolled).map(defending)));
  return {
    value: mean(active, ({ placement }) => attacking(placement)),
    gap: most - least,
    mass: mean(active, () => 1) * mean(resisting, () => 1),
  };
}
