import { FAILED, FULL_WITH_MOMENTUM, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const won = (options = ['momentum-die']) => ashore({ options }).conflict(FULL_WITH_MOMENTUM).narrate();
const pressing = (options) => won(options).declare('odysseus', 'Cyclops', { onMomentum: true });
const die = { role: 'active', source: 'momentum' };

test('acting on momentum adds a die, and acting without it does not', () => {
  expect(pressing().pools).toEqual([5, 3]);
  expect(won().declare().pools).toEqual([4, 3]);
});

test('there is no such die while the option is off', () => {
  expect(pressing([]).pools).toEqual([4, 3]);
});

test('the die stays through a tie while the same side is active', () => {
  expect(pressing().conflict(TIED).startAgain('odysseus').pools).toEqual([5, 3]);
  expect(pressing().conflict(TIED).startAgain('Cyclops').pools).toEqual([4, 3]);
});

test('the die does not pass into a defender’s next attack', () => {
  const table = won().attack('odysseus', 'Cyclops', { onMomentum: true }).conflict(FAILED).narrate();

  expect(table.by('North', 'conflict.take-up', { conflict: table.list[0] }).pools).toEqual([4, 3]);
});

test('nobody withdraws the die, but the GM can deny it', () => {
  expect(pressing().refusalOn('East', 'conflict.withdraw', die)).toBe('The rules give that die. The GM can deny it.');
  expect(pressing().on('North', 'conflict.rule', { ...die, allowed: false }).pools).toEqual([4, 3]);
});
