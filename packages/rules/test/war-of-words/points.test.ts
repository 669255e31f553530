import { type Quarrel, quarrelling } from '@wine-dark-sea/testkit/rules/war-of-words';
import { expect, test } from 'vitest';
import { total } from '../../src/features/war-of-words/action.queries';

/** The die and the automatic successes of a general verb, for Odysseus, his ally and an opponent. */
function prospects(quarrel: Quarrel) {
  return ['odysseus', 'Elpenor', 'Circe'].map((character) => {
    const { verb, automatic } = quarrel.read('I pray', { character });
    return `d${verb?.sides} ${total(automatic)}`;
  });
}

test.each([
  [[2, 2], 2, 0],
  [[1, 3], 0, 2],
  [[2, 3], 0, 0],
])('dice of %j leave %i advantages and %i disadvantages', (faces, advantages, disadvantages) => {
  const quarrel = quarrelling().say('odysseus', 'I strike with my sword', faces);
  expect(quarrel.fighter('odysseus')).toMatchObject({ advantages, disadvantages });
});

test.each([
  ['spend', 'step', 1, ['d8 0', 'd6 0', 'd6 0']],
  ['spend', 'success', 2, ['d6 1', 'd6 0', 'd6 0']],
  ['spend', 'side-step', 2, ['d8 0', 'd8 0', 'd6 0']],
  ['spend', 'side-success', 3, ['d6 1', 'd6 1', 'd6 0']],
  ['hinder', 'step', 1, ['d4 0', 'd6 0', 'd6 0']],
  ['hinder', 'success', 2, ['d6 -1', 'd6 0', 'd6 0']],
  ['hinder', 'side-step', 2, ['d4 0', 'd4 0', 'd6 0']],
  ['hinder', 'side-success', 3, ['d6 -1', 'd6 -1', 'd6 0']],
])('to %s for a %s costs %i', (type, use, cost, after) => {
  const [seat, purse] = type === 'spend' ? ['East', 'advantages'] : ['North', 'disadvantages'];
  const args = { character: 'odysseus', use, reason: 'The wind turns.' };
  const holding = (points: number) => quarrelling().holding('odysseus', { [purse]: points });
  expect(() => holding(cost - 1).onTerms(seat, type, args)).toThrow(`That costs ${cost}`);

  const quarrel = holding(cost).onTerms(seat, type, args);
  expect(prospects(quarrel)).toEqual(after);
  expect(quarrel.fighter('odysseus')).toMatchObject({ [purse]: 0 });
});

test('an effect on a whole side needs a reason, which is told', () => {
  const quarrel = quarrelling().holding('odysseus', { advantages: 2 });
  const spend = (reason: string) =>
    quarrel.onTerms('East', 'spend', { character: 'odysseus', use: 'side-step', reason });
  expect(() => spend(' ')).toThrow('needs a reason');
  expect(spend('I call out the stroke.').told).toEqual(['I call out the stroke.']);
});

test('steps are summed before the die moves, and last for one roll', () => {
  const quarrel = quarrelling().holding('odysseus', { advantages: 3, disadvantages: 2 });
  const step = { character: 'odysseus', use: 'step', reason: '' };
  quarrel.onTerms('North', 'hinder', step).onTerms('North', 'hinder', step);
  expect(prospects(quarrel)[0]).toBe('d0 0');
  for (const _ of [1, 2, 3]) quarrel.onTerms('East', 'spend', step);
  expect(prospects(quarrel)[0]).toBe('d8 0');
  expect(prospects(quarrel.say('odysseus', 'I pray', [1]))[0]).toBe('d6 0');
});

test('points cannot be spent on a roll that has been made', () => {
  const quarrel = quarrelling()
    .holding('odysseus', { advantages: 2 })
    .say('odysseus', 'I strike', [1, 2], { doubled: true });
  expect(() => quarrel.onTerms('East', 'spend', { character: 'odysseus', use: 'success', reason: '' })).toThrow(
    'before a roll',
  );
});

test('drawing fire costs a success, never below none, and gives every ally a step', () => {
  const drawn = (face: number) => quarrelling().say('odysseus', 'I strike Circe', [face], { drawsFire: true });
  expect(drawn(8).phase).toMatchObject({ attempt: { successes: 1 } });
  expect(drawn(2).told).toContain('In all, 0 successes and 1 advantage.');
  expect(prospects(drawn(2))).toEqual(['d6 0', 'd8 0', 'd6 0']);
});

test('points lapse with the war', () => {
  const quarrel = quarrelling().say('odysseus', 'I strike', [2]);
  quarrel.game.by('North', 'words.end', { contest: quarrel.step.contest, winner: 0 });
  expect(quarrel.begin().fighter('odysseus').advantages).toBe(0);
});
