import { ashore, atSea } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { clipped } from '../../src/lib/lengths';

test.each(['🌊', '❤️', '👍🏽', '🇬🇷', 'e\u0301'])('%s is one character, in a passage and in a name', (character) => {
  const tell = (times: number) => ashore().refusal('East', 'story.tell', { text: character.repeat(times) });
  const land = (times: number) =>
    atSea().refusal('North', 'island.landfall', { name: character.repeat(times), text: '' });

  expect([tell(8000), tell(8001)]).toEqual([null, 'That text is 8001 characters long, and the limit is 8000.']);
  expect([land(80), land(81)]).toEqual([null, 'A name for the island can be at most 80 characters long.']);
});

test('characters of very many parts are refused for what they are', () => {
  expect(ashore().refusal('East', 'story.tell', { text: '👨‍👩‍👧'.repeat(4000) })).toMatch('too many accents or joined');
  expect(atSea().refusal('North', 'island.landfall', { name: `a${'\u0301'.repeat(200)}`, text: '' })).toBe(
    'A name for the island has too many accents or joined emoji.',
  );
});

test('a text is never clipped in mid-character', () => {
  expect(clipped('a👍🏽🌊b', 2)).toBe('a👍🏽');
});
