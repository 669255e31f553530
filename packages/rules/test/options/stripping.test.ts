import { FAILED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { usableEpithets } from '../../src/state/epithets.queries';

const options = ['stripping'];
const usable = (table) => usableEpithets(table.table, table.odysseus).map(({ words }) => words);
const pick = (table, words) =>
  table.answer('option.pick-epithet', {
    epithet: table.odysseus.epithets.find((epithet) => epithet.words === words).id,
  });
const stripped = () => pick(pick(ashore({ options }).correct('odysseus', 'wanderlust', 1), 'wily'), 'honey-tongued');

test('he keeps as many epithets as his lower score, and his player picks which fall away', () => {
  const table = stripped();

  expect([usable(table), table.owed]).toEqual([['grey as the gull'], []]);
  expect(table.declare().refusalOn('East', 'conflict.propose', { role: 'active', source: 'wily', dice: 1 })).toBe(
    'That is not on the character’s sheet.',
  );
});

test('his player picks which return when the score rises', () => {
  const table = stripped().correct('odysseus', 'wanderlust', 2);

  expect(() => pick(table, 'grey as the gull')).toThrow('That epithet is not one to pick from.');
  expect([usable(pick(table, 'wily')), table.owed]).toEqual([['wily', 'grey as the gull'], []]);
});

test('there is nothing to pick when all return', () => {
  const table = stripped().correct('odysseus', 'wanderlust', 3);

  expect([usable(table).length, table.owed]).toEqual([3, []]);
});

test('the pick waits until the conflict is over', () => {
  const table = ashore({ options }).declare('Cyclops', 'odysseus').spend('mortality', 4).conflict(FAILED);

  expect(table.owed).toEqual([]);
  expect(table.narrate().owed).toEqual(['stripping']);
});

test('an epithet in an object still counts as his', () => {
  const table = ashore({ options: ['stripping', 'bestowing'] });
  table.by('East', 'option.bestow', { character: 'odysseus', epithet: 'wily', object: 'oar' });

  expect(table.correct('odysseus', 'mortality', 2).owed).toEqual(['stripping']);
  expect(pick(table, 'wily').table.shelved.get('wily').vessel).toBeNull();
});

test('a ship that sails with too many strips him before landfall', () => {
  expect(() => atSea({ options, odysseus: { mortality: 2 } }).landfall()).toThrow('East has a choice to make first.');
});

test('while the option is off he has them all', () => {
  expect(ashore().correct('odysseus', 'wanderlust', 1).owed).toEqual([]);
  expect(usable(stripped().reckon().settle().choose())).toHaveLength(3);
});
