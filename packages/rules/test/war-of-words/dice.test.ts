import { expect, test } from 'vitest';
import { equipmentDie, scoreRoll, verbDie } from '../../src';

test.each([
  ['a known fire verb, in air, a step down', { verbStance: 'fire', stance: 'air', known: true, steps: -1 }, 0],
  ['a known fire verb, in water, two steps up', { verbStance: 'fire', stance: 'water', known: true, steps: 2 }, null],
  ['a known verb in its stance', { verbStance: 'air', stance: 'air', known: true, steps: 0 }, 8],
  ['a known verb next door', { verbStance: 'earth', stance: 'water', known: true, steps: 0 }, 4],
  ['a known air verb in earth', { verbStance: 'air', stance: 'earth', known: true, steps: 0 }, null],
  ['an unknown verb in its stance', { verbStance: 'fire', stance: 'fire', known: false, steps: 0 }, 4],
  ['an unknown verb next door', { verbStance: 'fire', stance: 'air', known: false, steps: 3 }, null],
  ['an unknown verb in the opposing stance', { verbStance: 'fire', stance: 'water', known: false, steps: 0 }, null],
  ['a general verb', { verbStance: null, stance: 'earth', known: false, steps: 0 }, 6],
  ['a general verb that is known', { verbStance: null, stance: 'fire', known: true, steps: 1 }, 8],
  ['a die stepped past d12', { verbStance: 'fire', stance: 'fire', known: true, steps: 5 }, 12],
] as const)('the verb die for %s', (_, use, sides) => {
  expect(verbDie(use)).toBe(sides);
});

test.each([
  ['poor', false, false, 4],
  ['typical', false, false, 6],
  ['high', false, false, 8],
  ['optimum', false, false, 10],
  ['optimum', true, false, 8],
  ['poor', false, true, 0],
  ['high', true, true, 4],
] as const)('%s equipment, misused %s and damaged %s, has %i sides', (quality, misused, damaged, sides) => {
  expect(equipmentDie({ quality, misused, damaged })).toBe(sides);
});

test.each([
  [[8, 3], 1, [3, 1, 1]],
  [[4, 7], 0, [2, 1, 1]],
  [[11, 12], 0, [4, 1, 1]],
  [[], 2, [2, 0, 0]],
  [[2], -2, [0, 1, 0]],
])('faces %j with %i automatic score %j', (faces, automatic, [successes, advantages, disadvantages]) => {
  expect(scoreRoll(faces, automatic)).toEqual({ successes, advantages, disadvantages });
});
