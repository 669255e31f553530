import { ashore, atSea, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { OPTIONS, PRESETS } from '../../src/features/options/options.queries';
import { OPTION_IDS } from '../../src/model/records/options';

const refusal = (table, seat, ...options) => table.refusal(seat, 'voyage.set-options', { options });

test('there are three presets, and the designer’s draft is the default', () => {
  expect(PRESETS).toEqual([
    { name: 'The designer’s draft', options: [] },
    { name: 'The playtest', options: ['metrical-epithets'] },
    { name: 'After Dante', options: ['borrowed-epithets', 'take-the-blow', 'sacrifice', 'dantes-crew', 'stripping'] },
  ]);
  expect(inPort().voyage.options).toEqual([]);
});

test.each([...PRESETS, { name: 'Every option', options: OPTION_IDS }])('a table can sail with $name', ({ options }) => {
  const table = inPort()
    .choose(...options)
    .by('North', 'crew.fill')
    .by('North', 'crew.set-sail');

  expect(table.voyage).toMatchObject({ phase: 'sea', options });
});

test('the GM or the keeper sets the options', () => {
  const table = inPort().by('North', 'keeper.hand-on', { seat: 'East' });

  expect(table.seats.filter((seat) => !refusal(table, seat, 'sacrifice'))).toEqual(['North', 'East']);
});

test('options are not set on an island, or at the reckoning', () => {
  for (const table of [ashore(), ashore().reckon()]) {
    expect(refusal(table, 'North', 'sacrifice')).toBe('Options are set before sailing, or between islands.');
  }
});

test('the two that shape the crew are set only before sailing', () => {
  const table = atSea();

  expect(OPTION_IDS.filter((id) => refusal(table, 'North', id))).toEqual(['dantes-crew', 'metrical-epithets']);
  expect(refusal(atSea({ options: ['dantes-crew'] }), 'North')).toBe(
    '“Dante’s crew” shapes the crew, so it is set only before sailing.',
  );
});

test('a change between islands is told in the chronicle', () => {
  expect(atSea({ options: ['sacrifice'] }).choose('countering').notices).toEqual([
    'North turns “Sacrifice” off and “Countering” on.',
  ]);
});

const die = { conflict: 'fight', role: 'active', source: 'wily' };

test.each([
  ['borrowed-epithets', 'option.borrow-epithet', { ...die, dice: 1 }],
  ['take-the-blow', 'option.pass-blow', { debt: 'debt', mariner: null }],
  ['sacrifice', 'option.sacrifice', { conflict: 'fight', victim: null }],
  ['dantes-crew', 'option.lose-mariner', { debt: 'debt', mariner: 'Polites', fate: 'mortality' }],
  ['countering', 'option.counter', { ...die, against: 'wily' }],
  ['epithets-at-stake', 'option.stake-epithet', { conflict: 'fight', epithet: 'wily' }],
  ['epithets-at-stake', 'option.rewrite-epithet', { debt: 'debt', epithet: null }],
  ['bestowing', 'option.bestow', { character: 'odysseus', epithet: 'wily', object: 'oar' }],
  ['bestowing', 'option.pass-object', { epithet: 'wily', to: 'Polites' }],
  ['stripping', 'option.pick-epithet', { debt: 'debt', epithet: 'wily' }],
])('while %s is off, %s is refused', (option, type, args) => {
  expect(ashore().declare().refusal('East', type, args)).toBe(
    `This table does not play with “${OPTIONS[option].name.text}”.`,
  );
});
