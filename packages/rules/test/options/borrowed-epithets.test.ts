import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const help = { role: 'active', source: 'Polites' };
const gathering = () => ashore({ options: ['borrowed-epithets'] }).declare();
const helped = () => gathering().on('South', 'conflict.help', help);
const loan = (table, dice = 1) => ({ role: 'active', source: table.character('Polites').epithets[0].id, dice });
const borrow = (table, dice) => table.on('South', 'option.borrow-epithet', loan(table, dice));

test('a helping mariner’s epithet applies to the side that they help, for good or ill', () => {
  expect(borrow(helped(), 1).pools).toEqual([6, 3]);
  expect(borrow(helped(), -1).pools).toEqual([4, 3]);
});

test('it is one die, however often it is borrowed', () => {
  expect(borrow(borrow(helped())).pools).toEqual([6, 3]);
});

test('nothing is borrowed from a mariner who is not helping that side', () => {
  const reason = 'That is not the epithet of a mariner who is helping this side.';
  const table = helped();

  expect(() => borrow(gathering())).toThrow(reason);
  expect(table.refusalOn('North', 'option.borrow-epithet', { ...loan(table), role: 'resisting' })).toBe(reason);
});

test('Odysseus lends no epithet when he helps', () => {
  const table = ashore({ options: ['borrowed-epithets'] }).declare('Polites');
  table.on('East', 'conflict.help', { role: 'active', source: 'odysseus' });

  expect(table.refusalOn('East', 'option.borrow-epithet', { role: 'active', source: 'wily', dice: 1 })).toMatch(
    /^That is not/,
  );
});

test('the epithet goes when the helper withdraws, or is ruled out', () => {
  expect(borrow(helped()).on('South', 'conflict.withdraw', help).pools).toEqual([4, 3]);
  expect(borrow(helped()).on('North', 'conflict.rule', { ...help, allowed: false }).pools).toEqual([4, 3]);
});
