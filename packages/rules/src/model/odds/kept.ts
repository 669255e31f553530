import { highestFirst, SLOTS } from '../dice/placement';

export const FACES = [1, 2, 3, 4, 5, 6];

/** The dice that a roll keeps, highest first, as "651". Nothing else about a roll bears on how to place it. */
export function keptFrom(rolled: readonly number[]): string {
  return highestFirst(rolled).slice(0, SLOTS.length).join('');
}

export function diceIn(kept: string): number[] {
  return [...kept].map(Number);
}

const byPool: ReadonlyMap<string, number>[] = [new Map([['', 1]])];

/** The exact chance of each hand that a pool can keep, found by adding one die at a time. */
export function keptChances(pool: number): ReadonlyMap<string, number> {
  const known = byPool[pool];
  if (known) return known;
  const chances = new Map<string, number>();
  for (const [kept, chance] of keptChances(pool - 1)) {
    for (const face of FACES) {
      const next = keptFrom([...diceIn(kept), face]);
      chances.set(next, (chances.get(next) ?? 0) + chance / FACES.length);
    }
  }
  byPool[pool] = chances;
  return chances;
}
