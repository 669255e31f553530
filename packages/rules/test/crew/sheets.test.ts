import { epithet } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { waypointsOf } from '../../src/state/scores.effects';

const reworded = { character: 'odysseus', replaces: 'wily', epithet: epithet('grey') };

test('in port, an epithet is changed by its author or the GM, off the record', () => {
  const table = inPort()
    .naming('wily')
    .by('East', 'crew.give-epithet', { epithet: epithet('wily') });

  expect(table.refusal('South', 'sheet.revise-epithet', reworded)).toBe('Only East or the GM can change that.');
  expect(table.refusal('North', 'sheet.revise-epithet', reworded)).toBeNull();
  expect(table.by('East', 'sheet.revise-epithet', reworded).notices).toEqual([]);
  expect(table.odysseus.epithets).toMatchObject([{ id: 'wily', by: 'East', words: 'grey' }]);
});

test.each([
  ['sheet.revise-epithet', reworded, 'Odysseus: “wily Odysseus (+ quick)” becomes “grey Odysseus (+ quick)”'],
  ['sheet.revise-epithet', { ...reworded, epithet: null }, 'Odysseus: strikes the epithet “wily Odysseus (+ quick)”'],
  ['sheet.revise-motivation', { replaces: 'glory', words: 'gold' }, 'Odysseus: “glory” becomes “gold”'],
  ['sheet.revise-motivation', { replaces: null, words: 'gold' }, 'Odysseus: adds the motivation “gold”'],
  [
    'sheet.revise-figure',
    { character: 'Cyclops', name: 'Cyclops', status: 'divine' },
    'Cyclops: “hero” becomes “divine”',
  ],
  [
    'sheet.revise-mariner',
    { character: 'Perimedes', name: 'Perimedes', profession: 'cook', gender: '', life: '' },
    'Perimedes: “rower” becomes “cook”',
  ],
])('at sea, %s is the GM’s, and the chronicle shows it (%#)', (type, args, shown) => {
  const table = ashore();

  expect(table.refusal('East', type, args)).toMatch(/^Only the GM can (correct|add to) a sheet\.$/);
  expect(table.by('North', type, args).notices).toEqual([`North corrects ${shown}.`]);
});

test('a mariner keeps an epithet, and the crew’s epithets keep a trait', () => {
  const table = ashore();
  const [{ id }] = table.character('Polites').epithets;
  const revise = (next) =>
    table.refusal('North', 'sheet.revise-epithet', { character: 'Polites', replaces: id, epithet: next });

  expect(revise(null)).toBe('A mariner needs an epithet. Reword it instead.');
  expect(revise({ ...epithet('grey'), traits: [] })).toBe('An epithet needs at least one trait.');
});

test('the GM may correct any score, and the chronicle and the graph show it', () => {
  const table = ashore().correct('odysseus', 'wanderlust', 9);
  const [from, to] = [6, 9].map((wanderlust) => ({ mortality: 6, wanderlust }));

  expect(table.news.entries).toMatchObject([{ kind: 'scores', cause: 'correction', from, to }]);
  expect(waypointsOf(table.table)).toEqual([from, to]);
  expect(table.refusal('East', 'sheet.correct-score', { character: 'odysseus', fate: 'mortality', score: 9 })).toBe(
    'Only the GM can correct a score.',
  );
});

test('the graph keeps its latest 300 steps', () => {
  const table = ashore();
  for (let step = 1; step <= 310; step++) table.correct('odysseus', 'mortality', 7 + (step % 20));

  expect(waypointsOf(table.table)).toHaveLength(300);
  expect(waypointsOf(table.table).at(-1)).toEqual({ mortality: 17, wanderlust: 6 });
});

test.each([
  ['Polites', 4, 'Polites’s Mortality cannot pass 3.'],
  ['odysseus', 31, 'Odysseus’s Mortality cannot pass 30.'],
  ['Cyclops', 1, 'A figure has no scores.'],
])('%s cannot be corrected to %i', (character, score, reason) => {
  expect(ashore().refusal('North', 'sheet.correct-score', { character, fate: 'mortality', score })).toBe(reason);
});

test('a vulnerability lasts from island to island until the GM mends it', () => {
  const lame = { character: 'Polites', vulnerability: 'lame' };
  const table = ashore().naming('lame').by('North', 'sheet.add-vulnerability', { character: 'Polites', words: 'lame' });
  expect(table.reckon().settle().character('Polites').vulnerabilities).toEqual([{ id: 'lame', words: 'lame' }]);
  expect(table.refusal('South', 'sheet.mend', lame)).toBe('Only the GM can mend a vulnerability.');

  expect(table.by('East', 'sheet.mend', lame).character('Polites').vulnerabilities).toEqual([]);
  expect(table.refusal('East', 'sheet.mend', lame)).toBe('That is already mended.');
});
