import { blocksOf, snapshotAfter } from '@wine-dark-sea/rules/book';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { markdownOf } from '../src/features/book/markdown';
import { piecesOf, search } from '../src/features/book/search';
import { momentsOf } from '../src/features/replay/moments';

const passage = (text, by = 'North') => ({
  kind: 'passage',
  id: 'p',
  at: 0,
  voice: 'free',
  seat: 's',
  by,
  as: null,
  text,
});

function marked(text, query) {
  const [block] = blocksOf(passage(text));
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

/** The passage as a full Markdown reader shows it. */
function read(entry) {
  const blocks = [...blocksOf(passage('Before.')), ...blocksOf(entry)];
  const markdown = markdownOf({ blocks, chapters: [] }).split('## Contents')[1];
  return renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, markdown));
}

test.each([
  '<img src=x onerror=alert(1)>',
  '\\<b>bold\\</b> &amp;',
  '![seen](x.png) [link](javascript:alert(1))',
  'a\n# b\n===\n---\n***\n_ _ _',
  'a\n\n- b\n* c\n+ d\n1. e\n> f\n\n    g',
  'a\n```\nb\n~~~\nc',
  'a | b\n:- | -\nc | d',
  'a\r[x]: y\r[^1]: z',
])('%j stays text in the Markdown', (text) => {
  const shown = read(passage(text));
  const typed = renderToStaticMarkup(text);

  expect(shown.replace(/^<p><em>North:<\/em> |<br\/>|<\/p>$|\s/g, '')).toBe(typed.replace(/\s/g, ''));
});

test('the Markdown keeps a passage’s emphasis, and reads none into a name', () => {
  expect(read(passage('*So* **be** it', '_x_ <b>'))).toBe(
    '<p><em>_x_ &lt;b&gt;:</em> <em>So</em> <strong>be</strong> it</p>',
  );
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

test('the book gives a roll’s label, and Fate dice by their signs', () => {
  const groups = [[-1, -1, 0].map((face) => ({ face, kept: true }))];
  const thrown = { notation: '3dF', groups, total: -2, label: 'to keep the mast' };
  const [{ lines }] = blocksOf({ kind: 'throw', id: 't', at: 0, seat: 's', by: 'East', thrown });
  expect(lines[0].map(({ text }) => text).join('')).toBe('East rolls 3dF “to keep the mast” (−, −, 0): −2');
});
