import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

test.each([
  ['*Zor*blax’s ship', '*…’s ship'],
  ['ZORBLAX and Zorblaxian', '… and Zorblaxian'],
])('the keeper’s sweep turns “%s” into “%s”', async (text, left) => {
  const game = ashore().by('East', 'story.tell', { text });
  await game.byLedger('North', 'keeper.withdraw-words', { words: 'zorblax' });

  expect(game.told('passage').at(-1).text).toBe(left);
});

test('the sweep reaches the plan of an island that has been landed on, and not one that is being prepared', async () => {
  const game = atSea();
  const plan = { ...rolledPlan(game.table, () => 0), name: 'Zorblax' };
  game.by('North', 'oracle.accept', plan).by('East', 'oracle.keep', plan);
  await game.byLedger('North', 'keeper.withdraw-words', { words: 'zorblax' });

  expect([...game.table.omen.values()].map(({ plan }) => plan.name)).toEqual(['…', 'Zorblax']);
});
