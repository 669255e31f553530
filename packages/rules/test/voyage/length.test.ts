import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const sailing = (length) =>
  inPort(4).by('East', 'voyage.set-length', { length }).by('North', 'crew.fill').by('North', 'crew.set-sail');
const lastReckoning = () =>
  sailing('evening').landfall().reckon().settle().landfall().reckon().settle().landfall().reckon();

test.each([
  ['evening', 4],
  ['sessions', 8],
  ['open', 8],
])('four players who choose “%s” start on %i', (length, score) => {
  expect(sailing(length).scores('odysseus')).toEqual([score, score]);
});

test('only the last island is announced', () => {
  const table = lastReckoning();
  const kinds = table.entries.flatMap(({ kind, text }) =>
    kind === 'landfall' ? kind : /last island/.test(text) ? 'last' : [],
  );
  expect(kinds).toEqual(['landfall', 'landfall', 'landfall', 'last']);
});

test.each([
  ['mortality', -1, 'mortality'],
  ['mortality', 1, 'wanderlust'],
])('at the last reckoning, %s moved by %i ends it by %s, the lower score', (fate, points, ending) => {
  expect(lastReckoning().pledge('East', 'odysseus', fate, points).settle().voyage).toMatchObject({
    phase: 'ended',
    ending,
  });
});

test('level scores at the last reckoning leave the ending to his player', () => {
  expect(lastReckoning().settle().voyage.phase).toBe('crossroads');
});

test('a voyage that is bounded late ends at this island, and one that is opened again sails on', () => {
  const table = ashore();
  for (let island = 1; island < 5; island++) table.reckon().settle().landfall();
  expect(table.refusal('South', 'voyage.set-length', { length: 'evening' })).toMatch(/^Only the GM or the keeper/);
  expect(table.by('North', 'voyage.set-length', { length: 'evening' }).voyage.bound.lastIsland).toBe(5);
  expect(table.by('North', 'voyage.set-length', { length: 'open' }).reckon().settle().voyage.phase).toBe('sea');
});

test('each player leaves one line at a reckoning', () => {
  const table = ashore().reckon().by('East', 'reckoning.remember', { text: 'The bees.' });
  expect(table.entries.at(-1)).toMatchObject({ voice: 'remember', text: 'The bees.' });
  expect(table.refusal('East', 'reckoning.remember', { text: 'More.' })).toBe('You have left your line.');
  expect(table.settle().landfall().reckon().refusal('East', 'reckoning.remember', { text: 'More.' })).toBeNull();
});
