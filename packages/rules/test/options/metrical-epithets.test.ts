import { epithet, mariner } from '@wine-dark-sea/testkit/rules/samples';
import { inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { checkTraits, fitted } from '../../src/features/options/options.queries';
import { BASICS } from '../../src/model';

const port = () => inPort().choose('metrical-epithets');
const made = (words, signs) => ({
  words,
  place: 'before',
  traits: [...signs].map((sign, index) => ({ text: `trait ${index}`, advantage: sign === '+' })),
});
const give = (table, epithet) => table.refusal('East', 'crew.give-epithet', { epithet });
const EXAMPLES = [
  ...BASICS.of('en').epithets,
  ...BASICS.of('en').marinerEpithets,
  ...BASICS.of('en').figures.flatMap(({ epithets }) => epithets),
];

test('each player gives Odysseus two epithets', () => {
  const givers = port()
    .by('North', 'crew.fill')
    .odysseus.epithets.map(({ by }) => by);

  expect(givers).toEqual(['North', 'North', 'East', 'East', 'South', 'South']);
});

test.each([
  ['wily', '+−'],
  ['sacker of cities', '++−'],
  ['man of many devices', '+++−'],
])('the length of “%s” sets its traits at %s', (words, signs) => {
  const table = port();

  expect(['+', '+−', '++', '++−', '+−−', '+++−', '++−−'].filter((tried) => !give(table, made(words, tried)))).toEqual([
    signs,
  ]);
});

test('the player can correct the count', () => {
  expect(give(port(), { ...made('wily', '+++−'), syllables: 7 })).toBeNull();
  expect(give(port(), { ...made('wily', '+−'), syllables: 4 })).toBe(
    '“wily” is medium, so it needs 2 advantages and 1 disadvantage.',
  );
});

test('the rule holds for mariners and figures too', () => {
  const table = port().by('North', 'crew.fill').by('North', 'crew.set-sail').landfall();
  const sheet = { name: 'Circe', status: 'divine', epithets: [epithet('wily')] };

  expect(port().refusal('East', 'crew.make-mariner', { sheet: mariner('Kleon') })).toMatch(/^“salt-stained” is short/);
  expect(table.refusal('North', 'figure.add', { sheet })).toMatch(/^“wily” is short/);
});

test('an epithet that was given earlier must be brought into metre before sailing', () => {
  const table = inPort()
    .by('East', 'crew.give-epithet', { epithet: epithet('wily') })
    .choose('metrical-epithets');

  expect(table.by('North', 'crew.fill').refusal('North', 'crew.set-sail')).toMatch(/^“wily” is short/);
});

test('every ready-made epithet, mariner and figure fits the metre', () => {
  const { table } = port();

  expect(EXAMPLES.flatMap((example) => checkTraits(table, [fitted(table, example)]) ?? [])).toEqual([]);
});

test('while the option is off, length sets nothing and the examples are as they were', () => {
  const table = port().by('North', 'crew.fill').choose();

  expect(table.odysseus.epithets).toMatchObject(BASICS.of('en').epithets.slice(0, 6));
  expect(give(inPort(), made('man of many devices', '+'))).toBeNull();
  expect(give(inPort(), made('man of many devices', '+++−'))).toBe(
    '“man of many devices” can have at most three traits.',
  );
});

test('an epithet keeps its length when the keeper withdraws words from it', () => {
  const table = port()
    .by('East', 'crew.give-epithet', { epithet: made('man of many devices', '+++−') })
    .by('North', 'keeper.withdraw-words', { words: 'many devices' });

  expect(table.odysseus.epithets).toMatchObject([{ words: 'man of …' }]);
  expect(checkTraits(table.table, table.odysseus.epithets)).toBeNull();
});
