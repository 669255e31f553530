import { FAILED, FULL_WITH_TWIST, mariner } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { marinersOf } from '../../src/state/characters.queries';

const options = ['dantes-crew'];
const mustered = () => inPort().choose('dantes-crew').by('North', 'crew.fill');
const twisted = (fate, table = ashore({ options })) => table.conflict(FULL_WITH_TWIST).narrate().twist(fate);
const spent = (points) => ashore({ options }).declare('Cyclops', 'odysseus').spend('mortality', points).roll(FAILED);

test('the crew starts at his Mortality less one, shared out among the players', () => {
  expect(marinersOf(mustered().table).map(({ maker }) => maker)).toEqual(['North', 'North', 'East', 'East', 'South']);
});

test('the ship does not sail with too many', () => {
  const table = mustered().by('North', 'crew.set-score', { fate: 'mortality', score: 4 });

  expect(table.refusal('North', 'crew.set-sail')).toBe(
    'Dante’s crew is 2 mariners too many. Remove some, or raise his Mortality.',
  );
});

test('nobody is recruited, and a newcomer makes no mariner', () => {
  const sheet = mariner('Kleon');

  expect(ashore({ options }).reckon().refusal('East', 'reckoning.recruit', { sheet })).toBe(
    'Dante’s crew takes no recruits.',
  );
  expect(ashore({ options }).join('West').refusal('West', 'crew.make-mariner', { sheet })).toMatch(
    /^You have made your share/,
  );
});

test.each([
  ['mortality', 'as Odysseus’s life ebbed'],
  ['wanderlust', 'deserting Odysseus'],
])('for a Mortality lost, his player picks a mariner, who runs out of %s', (fate, how) => {
  const table = twisted('mortality').answer('option.lose-mariner', { mariner: 'Polites', fate });

  expect([table.character('Polites').lost, table.owed]).toEqual([{ fate, where: 'Aeaea', how }, []]);
});

test('each point that he spends costs one, unless the roll is voided', () => {
  const table = spent(2);
  expect(table.owed).toEqual(['mariner', 'mariner']);
  expect(() => table.answer('option.lose-mariner', { mariner: 'Polites', fate: 'mortality' })).toThrow(
    'That waits until',
  );

  table.on('North', 'conflict.void').by('East', 'conflict.answer-void', { roll: table.live.roll, agrees: true });
  expect(table.owed).toEqual([]);
});

test('a point lost at the reckoning costs one, before the next landfall', () => {
  const table = ashore({ options }).reckon().pledge('East', 'odysseus', 'mortality', -1).settle();

  expect(table.owed).toEqual(['mariner']);
  expect(() => table.landfall()).toThrow('has a choice to make first.');
});

test('no more are owed than remain', () => {
  const table = ashore({ options }).correct('odysseus', 'mortality', 9);

  expect(table.declare('Cyclops', 'odysseus').spend('mortality', 7).roll(FAILED).owed).toHaveLength(5);
});

test('Wanderlust and the GM’s corrections cost none', () => {
  expect(twisted('wanderlust').correct('odysseus', 'mortality', 3).owed).toEqual([]);
});

test('a blow that a mariner takes for him costs no other', () => {
  const blow = () => twisted('mortality', ashore({ options: ['dantes-crew', 'take-the-blow'] }));

  expect(blow().answer('option.pass-blow', { mariner: 'Polites' }).owed).toEqual([]);
  expect(blow().answer('option.pass-blow', { mariner: null }).owed).toEqual(['mariner']);
});

test('while the option is off the crew is as the table agrees, and his losses are his own', () => {
  expect(marinersOf(inPort().choose('dantes-crew').choose().by('North', 'crew.fill').table)).toHaveLength(3);
  expect(twisted('mortality', ashore()).owed).toEqual([]);
});
