import { FULL_WITH_MOMENTUM } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const options = ['bestowing'];
const bestow = (table = ashore({ options })) =>
  table.by('East', 'option.bestow', { character: 'odysseus', epithet: 'wily', object: 'oar' });
const pass = (table, to, seat = 'East') => table.by(seat, 'option.pass-object', { epithet: 'wily', to });
const use = (table, who) =>
  table.declare(who).on('North', 'conflict.propose', { role: 'active', source: 'wily', dice: 1 });

test('whoever carries the object can use its epithet, and nobody else', () => {
  expect(use(bestow(), 'odysseus').live.active.modifiers).toMatchObject([{ label: 'wily oar', dice: 1 }]);
  expect(use(pass(bestow(), 'Polites'), 'Polites').pools).toEqual([4, 3]);
  expect(() => use(pass(bestow(), 'Polites'), 'odysseus')).toThrow('That is not on the character’s sheet.');
});

test('an object that is handed over takes its die out of the pool', () => {
  expect(pass(use(bestow(), 'odysseus'), 'Polites').pools).toEqual([4, 3]);
});

test('the carrier’s player or the GM hands it over', () => {
  expect(() => pass(bestow(), 'Polites', 'South')).toThrow('Only whoever carries oar, or the GM, can hand it over.');
  expect(pass(bestow(), 'Cyclops', 'North').notices).toEqual(['Cyclops now carries oar.']);
});

test('bestowing is an action: on an island, outside a conflict, and at the cost of momentum', () => {
  expect(() => bestow(atSea({ options }))).toThrow('The ship is at sea');
  expect(() => bestow(ashore({ options }).declare())).toThrow('Odysseus is in the middle of a conflict.');
  expect(bestow(ashore({ options }).conflict(FULL_WITH_MOMENTUM).narrate()).table.momentum.size).toBe(0);
});

test('an epithet is in one object at most', () => {
  expect(() => bestow(bestow())).toThrow('Odysseus does not have that epithet to give.');
});

test('the epithet returns when the island ends', () => {
  expect(pass(bestow(), 'Polites').reckon().table.shelved.size).toBe(0);
});
