import { snapshotAfter } from '@wine-dark-sea/rules/book';
import { expect, test } from 'vitest';
import { nextPageSize } from '../src/features/book/page-size';
import { piecesOf, search } from '../src/features/book/search';
import { momentsOf } from '../src/features/replay/moments';

function marked(text, query) {
  const block = { id: 'p', look: 'passage', lines: [[{ text, tone: 'prose' }]] };
  const pieces = piecesOf(block, query)?.flat(2) ?? [];
  const marks = pieces.filter(({ nth }) => nth !== null);
  expect(new Set(marks.map(({ nth }) => nth)).size).toBe(search([block], query).length);
  return marks.map(({ text }) => text);
}

test.each([
  ['Kírkē and KIRKE', 'kirke', ['Kírkē', 'KIRKE']],
  ['cafe\u0301 🌊 café', 'CAFÉ', ['cafe\u0301', 'café']],
  ['Ὀδυσσεύς', 'ΟΔΥΣΣΕΥΣ', ['Ὀδυσσεύς']],
  ['die Straße der Æneis', 'strasse der aeneis', ['Straße der Æneis']],
  ['the Queen’s *own* pilot', "queen's own pilot", ['Queen’s own pilot']],
  ['why (not)?', '(not)?', ['(not)?']],
  ['aaaaa', 'aa', ['aa', 'aa']],
  ['anything', '  ', []],
])('searching %j for %j marks %j', (text, query, marks) => {
  expect(marked(text, query)).toEqual(marks);
});

test('each moment knows only the islands, spots, scores and rolls that came before it', () => {
  const scores = (mortality) => ({ mortality, wanderlust: 4 });
  const side = { name: 'A', placement: { action: 1, result: null, narration: null } };
  const story = [
    { kind: 'notice', topic: 'seats', text: 'East comes aboard.' },
    { kind: 'scores', cause: 'start', character: 'odysseus', name: 'Odysseus', from: scores(4), to: scores(4) },
    { kind: 'landfall', island: 'i', order: 1, name: 'Noon', text: '', spot: { lon: 1, lat: 30 } },
    { kind: 'roll', goal: 'Win', active: side, resisting: side, verdict: { outcome: 'unresolved' }, combat: null },
    { kind: 'scores', cause: 'twist', character: 'odysseus', name: 'Odysseus', from: scores(4), to: scores(3) },
    { kind: 'charting', island: 'i', spot: { lon: 9, lat: 30 } },
  ];
  const seen = momentsOf(story).map(({ told, entry, covered }) => {
    const { islands, path } = snapshotAfter(story.slice(0, told), []);
    return [islands[0]?.spot.lon, path.at(-1).mortality, covered ? 'covered' : entry.kind];
  });

  expect(seen).toEqual([
    [undefined, 4, 'scores'],
    [1, 4, 'landfall'],
    [1, 4, 'covered'],
    [1, 4, 'roll'],
    [1, 3, 'scores'],
    [9, 3, 'charting'],
  ]);
});

test('the story is fetched in pages that a slow link can carry between pings', () => {
  // Entries of 400 bytes, at 256 kbit/s.
  const msFor = (size) => (size * 400 * 8) / 256;
  let size = 50;
  for (let page = 0; page < 10; page++) {
    expect(msFor(size)).toBeLessThanOrEqual(2000);
    size = nextPageSize(size, msFor(size));
  }
  expect([size, nextPageSize(800, 10), nextPageSize(50, Number.POSITIVE_INFINITY)]).toEqual([160, 1000, 5]);
});
