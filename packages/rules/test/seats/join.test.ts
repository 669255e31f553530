import { epithet, mariner } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

test('whoever begins the table is its keeper and first GM', () => {
  expect(inPort().table.offices.get('offices')).toMatchObject({ gm: 'North', keeper: 'North' });
});

test('a table seats eight', () => {
  const table = inPort(5).join('Six').join('Seven').join('Eight');

  expect(table.joinRefusal('Nine')).toBe('All 8 seats are taken. Ask for the spectator link to watch.');
});

test('two players cannot share a name, however it is written', () => {
  for (const name of ['east', 'Ｅast']) {
    expect(inPort().joinRefusal(name)).toBe(
      'Someone at this table is already called East. Choose another name. If that is you, ask for your seat back.',
    );
  }
});

test('a newcomer sits last, and changes no score and no part', () => {
  const table = ashore();
  const { cast } = table;
  table.join('West');

  expect(table.seats).toEqual(['North', 'East', 'South', 'West']);
  expect(table.notices).toEqual(['West comes aboard.']);
  expect(table.scores('odysseus')).toEqual([6, 6]);
  expect(table.cast).toEqual(cast);
});

test('a newcomer makes one mariner, whatever the others made', () => {
  const table = inPort().by('North', 'crew.set-mariners', { each: 3 }).by('North', 'crew.fill');
  table.by('North', 'crew.set-sail').join('West');
  table.naming('Antiphus').by('West', 'crew.make-mariner', { sheet: mariner('Antiphus') });

  expect(table.cast.Antiphus).toBe('West');
  expect(table.refusal('West', 'crew.make-mariner', { sheet: mariner('Eurybates') })).toBe(
    'You have made your share of the mariners.',
  );
});

test('a newcomer may add one epithet and one motivation', () => {
  const table = ashore().join('West');

  expect(table.by('West', 'crew.give-epithet', { epithet: epithet('grey') }).notices).toEqual([
    'West names him grey Odysseus.',
  ]);
  expect(table.by('West', 'crew.give-motivation', { words: 'gold' }).odysseus.motivations).toHaveLength(4);
  expect(table.refusal('West', 'crew.give-epithet', { epithet: epithet('old') })).toBe(
    'You have already given Odysseus your share of his epithets.',
  );
});

test('a newcomer who sits down after the GM, between islands, holds Odysseus', () => {
  expect(atSea().by('North', 'gm.hand-on', { seat: 'South' }).join('West').odysseus.seat).toBe('West');
});

test('a newcomer has no points in a reckoning that began without them', () => {
  const pledge = { character: 'odysseus', fate: 'mortality', direction: 1 };

  expect(ashore().reckon().join('West').refusal('West', 'reckoning.pledge', pledge)).toBe(
    'You have no Mortality point left.',
  );
});

test('the links are for players, and the keys for nobody', () => {
  const table = inPort();

  expect([table.seenBy('East').table.links.size, table.seenBy('East').table.key.size]).toEqual([1, 0]);
  expect([table.seenBy(null).table.links.size, table.seenBy(null).table.key.size]).toEqual([0, 0]);
});
