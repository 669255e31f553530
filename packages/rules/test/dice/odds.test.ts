import { describe, expect, test } from 'vitest';
import { counsel, legalPlacements, type Role, resolveCombat, resolveConflict } from '../../src/index';
import { chancesWith, oddsOf } from '../../src/model/odds/chances';
import { adviceFrom, drawnFrom } from '../../src/model/odds/counsel';
import { solve } from '../../src/model/odds/solver';
import { examine } from './best-reply';

const SIZES = [1, 2, 3, 4, 6, 11, 40];

describe('counsel', () => {
  test.each(SIZES)('gives a perfect opponent at most 0.02, with %i active dice', (active) => {
    for (const resisting of [0, ...SIZES]) {
      const { gap, mass } = examine(active, resisting);
      expect(mass).toBeCloseTo(1, 9);
      expect(gap, `against ${resisting}`).toBeGreaterThan(-1e-9);
      expect(gap, `against ${resisting}`).toBeLessThanOrEqual(0.02);
    }
  });

  test.each([
    [3, 1, 7.057],
    [4, 3, 4.182],
    [5, 5, 3.26],
  ])('makes %i dice against %i worth %f', (active, resisting, value) => {
    expect(Math.abs(examine(active, resisting).value - value)).toBeLessThan(0.0015);
  });

  test('gives legal placements, whose probabilities sum to 1, in whatever order the dice fell', () => {
    const seat = { role: 'active', activePool: 4, resistingPool: 3 } as const;
    const advice = counsel({ ...seat, rolled: [2, 6, 1, 4] });
    expect(legalPlacements('active', [6, 4, 2])).toEqual(expect.arrayContaining(advice.map((a) => a.placement)));
    expect(advice.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
    expect(counsel({ ...seat, rolled: [6, 4, 2, 2] })).toEqual(advice);
  });

  test('leaves every slot empty for a pool of none', () => {
    expect(counsel({ role: 'resisting', rolled: [], activePool: 3, resistingPool: 0 })).toEqual([
      { placement: { action: null, result: null, narration: null }, probability: 1 },
    ]);
  });

  test.each([
    [{ activePool: 0 }, 'The active pool must be a whole number from 1 to 40, not 0.'],
    [{ activePool: 2.5 }, 'The active pool must be a whole number from 1 to 40, not 2.5.'],
    [{ resistingPool: 41 }, 'The resisting pool must be a whole number from 0 to 40, not 41.'],
    [{ resistingPool: Number.NaN }, 'not NaN.'],
    [{ role: 'gm' }, 'The role must be "active" or "resisting", not "gm".'],
    [{ rolled: [6, 7, 1] }, 'A die shows a whole number from 1 to 6, not 7.'],
    [{ rolled: [6, 1] }, 'The active pool is 3, but the roll has 2.'],
    [{ rolled: '651' }, 'The roll must be an array of faces.'],
  ])('refuses %o', (change, message) => {
    const seat = { role: 'active', rolled: [6, 5, 1], activePool: 3, resistingPool: 1, ...change };
    expect(() => counsel(seat)).toThrow(message);
  });

  test('keeps each answer, as plain data', () => {
    const solution = solve({ active: 4, resisting: 3 });
    expect(solve({ active: 4, resisting: 3 })).toBe(solution);
    expect(adviceFrom(JSON.parse(JSON.stringify(solution)), 'resisting', [5, 3, 2])).toEqual(
      counsel({ role: 'resisting', rolled: [5, 3, 2], activePool: 4, resistingPool: 3 }),
    );
  });
});

describe('the odds', () => {
  const ROLLS = 60_000;

  function simulation(activePool: number, resistingPool: number) {
    let state = 1 + activePool * 41 + resistingPool;
    function random() {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    }
    return (role: Role) => {
      const length = role === 'active' ? activePool : resistingPool;
      const rolled = Array.from({ length }, () => 1 + Math.floor(random() * 6));
      return drawnFrom(counsel({ role, rolled, activePool, resistingPool }), random());
    };
  }

  function expectToAgree(chances: Record<string, number>, active, resisting) {
    const counts: Record<string, number> = {};
    for (let roll = 0; roll < ROLLS; roll++) {
      const [attempt, answer] = [active(), resisting()];
      const { outcome, twist, momentum } = resolveConflict(attempt, answer);
      for (const event of [outcome, resolveCombat(attempt, answer), twist && 'twist', momentum && 'momentum'])
        if (event) counts[event] = (counts[event] ?? 0) + 1;
    }
    expect(Object.keys(chances)).toEqual(expect.arrayContaining(Object.keys(counts)));
    for (const [event, chance] of Object.entries(chances)) {
      const deviation = Math.sqrt(Math.abs(chance * (1 - chance)) / ROLLS);
      expect(Math.abs((counts[event] ?? 0) / ROLLS - chance), event).toBeLessThanOrEqual(4 * deviation + 1e-9);
    }
  }

  test.each([
    [4, 3],
    [3, 1],
    [2, 0],
    [5, 9],
  ])('for %i dice against %i agree with 60,000 conflicts', (active, resisting) => {
    const play = simulation(active, resisting);
    expectToAgree(
      oddsOf(solve({ active, resisting })),
      () => play('active'),
      () => play('resisting'),
    );
  });

  test.each(['active', 'resisting'] as const)('for one %s arrangement agree with 60,000 conflicts', (role) => {
    const play = simulation(4, 3);
    const placement = { action: 5, result: 2, narration: 4 };
    const side = (which: Role) => () => (which === role ? placement : play(which));
    expectToAgree(chancesWith(solve({ active: 4, resisting: 3 }), role, placement), side('active'), side('resisting'));
  });
});
