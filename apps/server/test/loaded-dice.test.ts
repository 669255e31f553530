import { facesOf, loadedDice } from '@wine-dark-sea/testkit/server/dice';
import { expect, test } from 'vitest';
import { SYSTEM_ENV } from '../src/env/system-env';

function rolled(script: string, pool: number) {
  const dice = loadedDice(SYSTEM_ENV);
  dice.next({ active: script, resisting: '1' });
  const seeds = dice.env.dice.newSeeds({ active: pool, resisting: 1 }, { active: null, resisting: null });
  return facesOf(seeds.active, [null, null], pool).sort().reverse().join(' ');
}

test('scripted dice come up, and the rest of the pool is ones', () => {
  expect(rolled('6 5 3', 5)).toBe('6 5 3 1 1');
  expect(rolled('6 6 6 5 5 4 4 3 3 2 1', 11)).toBe('6 6 6 5 5 4 4 3 3 2 1');
});

test('a script that would take long to find, or for ever, is refused every time', () => {
  expect(() => rolled('6 6 6', 11)).toThrow('comes up once in 2198770 rolls');
  expect(() => rolled('7 6 6', 3)).toThrow('is not a list of faces from 1 to 6');
});
