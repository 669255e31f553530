import { FAILED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const resisting = (active = 'Cyclops', terms = {}) =>
  ashore({ options: ['sacrifice'] }).declare(active, 'odysseus', terms);
const giveUp = (table, fate = 'mortality', mariner = 'Polites') =>
  table.on('East', 'option.sacrifice', { victim: { mariner, fate } });

test.each([
  ['mortality', 'sacrificed by Odysseus', [0, 2]],
  ['wanderlust', 'left behind by Odysseus', [2, 0]],
])('giving up a mariner spends their whole %s', (fate, how, scores) => {
  const table = giveUp(resisting(), fate);
  expect([table.pools, table.scores('Polites')]).toEqual([
    [4, 7],
    [2, 2],
  ]);

  table.conflict(FAILED).narrate();
  expect([table.scores('odysseus'), table.scores('Polites')]).toEqual([[6, 6], scores]);
  expect(table.character('Polites').lost).toEqual({ fate, where: 'Aeaea', how });
});

test('the dice follow the mariner’s score, and add to his own spending', () => {
  expect(giveUp(resisting()).correct('Polites', 'mortality', 3).spend('wanderlust', 1).pools).toEqual([4, 11]);
});

test('a mariner dies only against harm, and is left only against being held', () => {
  const stakes = { harm: false, detention: false };

  expect(() => giveUp(resisting('Cyclops', { stakes }))).toThrow('A mariner dies only against harm.');
  expect(() => giveUp(resisting('Cyclops', { stakes }), 'wanderlust')).toThrow('left behind only against being held.');
  expect(giveUp(resisting()).on('North', 'conflict.amend', { goal: 'Mock', stakes }).pools).toEqual([4, 3]);
});

test('only Odysseus sacrifices, when he resists, and never his opponent', () => {
  expect(() => giveUp(ashore({ options: ['sacrifice'] }).declare())).toThrow('Only Odysseus can give up a mariner');
  expect(() => giveUp(resisting('Polites'))).toThrow('That mariner cannot be given up.');
});

test('it is one mariner for a roll, and he can think better of it', () => {
  const table = giveUp(giveUp(resisting()), 'mortality', 'Elpenor');

  expect([table.pools, table.live.resisting.offering.character]).toEqual([[4, 7], 'Elpenor']);
  expect(table.on('East', 'option.sacrifice', { victim: null }).pools).toEqual([4, 3]);
});

test('the mariner returns if the roll is voided', () => {
  const table = giveUp(resisting()).roll(FAILED);
  expect(table.scores('Polites')).toEqual([0, 2]);

  table.on('North', 'conflict.void').by('East', 'conflict.answer-void', { roll: table.live.roll, agrees: true });
  expect(table.character('Polites')).toMatchObject({ scores: { mortality: 2 }, doom: null, lost: null });
});

test('the dice stay with him through a tie', () => {
  expect(giveUp(resisting()).conflict(TIED).narrate().startAgain('Cyclops').pools).toEqual([4, 7]);
});
