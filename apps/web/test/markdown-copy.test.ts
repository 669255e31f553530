import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { markdownOf } from '../src/features/book/copies/markdown';

const run = (text, tone?) => ({ text, tone });
const block = (look, ...lines) => ({ id: look, look, lines });
const passage = (text) => block('passage', [run(text, 'prose')]);

/** The blocks as a full Markdown reader shows them. */
function read(blocks, { chapters = [], plates = [] } = {}) {
  const options = { remarkPlugins: [remarkGfm], urlTransform: (url) => url };
  const shown = renderToStaticMarkup(createElement(Markdown, options, markdownOf({ blocks, chapters }, plates)));
  return shown.replace(/\n|<link [^>]*>/g, '');
}

test.each([
  '<img src=x onerror=alert(1)>',
  '<b>& &amp; ]]>',
  '![seen](x.png) [link](javascript:alert(1))',
  'a\n# b\n===\n---\n***\n_ _ _',
  '- b\n* c\n+ d\n1. e\n> f\n\n    g',
  'a\n```\nb\n~~~\nc',
  'a | b\n:- | -\nc | d',
  'a\r[x]: y\r[^1]: z',
  '2*3*4 for $5 or $6',
  'שלום 🌊',
])('%j stays text, in a passage, a name and a heading', (text) => {
  const typed = renderToStaticMarkup(text).replace(/\s/g, '');
  const words = (one) => read([one]).replace(/<\/?(p|br|h2)\/?>|\s/g, '');

  expect(words(passage(text))).toBe(typed);
  expect(words(block('person', [run(text, 'name')]))).toBe(`<strong>${typed}</strong>`);
  expect(words(block('heading', [], [run(text)]))).toBe(typed);
});

test('a passage keeps its emphasis, and none is read into a name', () => {
  const line = [run('_x_ <b>:', 'teller'), run(' '), run('*So* **be** ~~it~~', 'prose')];

  expect(read([block('passage', line)])).toBe(
    '<p><em>_x_ &lt;b&gt;:</em> <em>So</em> <strong>be</strong> <del>it</del></p>',
  );
});

test('emphasis closes before a space, and does not run into its neighbour', () => {
  const spaced = block('person', [run('Met on the way: ', 'teller'), run('The Queen')]);

  expect(markdownOf({ blocks: [spaced], chapters: [] })).toBe('*Met on the way:* The Queen\n');
  expect(read([block('passage', [run('A', 'teller'), run('*b*', 'prose')])])).toBe('<p><em>Ab</em></p>');
});

test.each(['One\ntwo\n\n\nThree\n', 'One\ntwo\n \nThre\\e'])('%j keeps its lines and paragraphs', (text) => {
  expect(read([passage(text)]).replace('\\', '')).toBe('<p>One<br/>two</p><p>Three</p>');
});

test('only an address on the web is a link', () => {
  expect(read([passage('https://example.org/a_b <javascript:alert(1)>')])).toBe(
    '<p><a href="https://example.org/a_b">https://example.org/a_b</a> javascript:alert(1)</p>',
  );
});

test('control characters and halves of pairs are left out', () => {
  expect(read([passage('a\u0000\u0008b\ud83dc')])).toBe('<p>abc</p>');
});

test('a margin is quoted after its block, and an unknown look is a paragraph', () => {
  const margin = [[run('6 5 4')]];

  expect(
    read([{ ...block('unheard-of', [run('Words')]), margin }, passage('More'), { ...block('passage'), margin }]),
  ).toBe('<p>Words</p><blockquote><p>6 5 4</p></blockquote><p>More</p><blockquote><p>6 5 4</p></blockquote>');
});

test('the contents follow the title, and the pictures are in the file', () => {
  const url = 'data:image/png;base64,AAAA';
  const blocks = [
    block('title', [run('')], [run('Home')]),
    block('heading', [run('Canto I')], [run('Noon')]),
    block('figure', [run('A cove')]),
  ];

  expect(read(blocks, { chapters: [{ at: 1 }], plates: [[], [], [{ alt: 'A ](x) cove', url }]] })).toBe(
    `<h1>Home</h1><h2>Contents</h2><ul><li>Canto I: Noon</li></ul><h2>Canto I: Noon</h2><p><img src="${url}" alt="A ](x) cove"/></p><p>A cove</p>`,
  );
});
