import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

/** Polites attacks Odysseus, with his epithet in the pool. */
function contest(dice = 1) {
  const table = ashore({ options: ['countering'] }).declare('Polites', 'odysseus');
  return table.on('South', 'conflict.propose', { ...theirs(table), dice });
}
const theirs = (table) => ({ role: 'active', source: table.character('Polites').epithets[0].id });
const wily = { role: 'resisting', source: 'wily' };
const counter = (table, source = 'wily', seat = 'East') =>
  table.on(seat, 'option.counter', { ...wily, source, against: theirs(table).source });

test('an epithet cancels one of the other side’s, whichever way that one counts', () => {
  expect([contest(1).pools, counter(contest(1)).pools]).toEqual([
    [4, 3],
    [3, 3],
  ]);
  expect([contest(-1).pools, counter(contest(-1)).pools]).toEqual([
    [2, 3],
    [3, 3],
  ]);
});

test('it does so in place of its own die', () => {
  const table = counter(contest().on('East', 'conflict.propose', { ...wily, dice: 1 }));

  expect(table.pools).toEqual([3, 3]);
  expect(table.refusalOn('East', 'conflict.propose', { ...wily, dice: 1 })).toBe(
    'That epithet is countering, in place of its own die.',
  );
});

test('an epithet is cancelled only once', () => {
  const table = counter(contest());

  expect(() => counter(table, table.odysseus.epithets[1].id)).toThrow('That epithet is already cancelled.');
});

test('only a side’s own epithet counters, at the word of that side or the GM', () => {
  expect(() => counter(contest(), 'glory')).toThrow('That is not one of this side’s epithets.');
  expect(() => counter(contest(), 'wily', 'South')).toThrow('Only that side or the GM can counter');
});

test('an epithet that has been cancelled is spent, and cannot counter in its turn', () => {
  const table = contest();
  const other = table.odysseus.epithets[1].id;
  counter(table.on('East', 'conflict.propose', { role: 'resisting', source: other, dice: 1 }));

  expect(table.refusalOn('South', 'option.counter', { ...theirs(table), against: other })).toBe(
    'This epithet has been cancelled.',
  );
});

test('the counter goes with the epithet that it cancelled', () => {
  const table = counter(contest());
  table.on('South', 'conflict.withdraw', theirs(table));

  expect([table.pools, table.live.active.modifiers]).toEqual([[3, 3], []]);
});

test('the GM can deny a counter, which frees the epithet for its own die', () => {
  const table = counter(contest()).on('North', 'conflict.rule', { role: 'active', source: 'wily', allowed: false });

  expect(table.on('East', 'conflict.propose', { ...wily, dice: 1 }).pools).toEqual([4, 4]);
});
