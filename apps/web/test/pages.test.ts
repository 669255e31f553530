import { EMPTY_TABLE } from '@wine-dark-sea/rules/core';
import { expect, test } from 'vitest';
import { afterEarlier, afterNews, afterView } from '../src/session/pages';

const passage = (id, text = id) => ({
  kind: 'passage',
  id,
  at: 0,
  seat: 's',
  by: 'North',
  voice: 'free',
  as: null,
  text,
});
const mending = (entry, text) => ({ kind: 'mending', id: `mends-${entry}`, at: 0, entry, text });
const SWEEP = { kind: 'notice', id: 'sweep', at: 0, topic: 'sweep', text: 'Swept.' };
const page = (...entries) => ({ entries, more: false });
const pages = (...entries) => ({ story: page(...entries), chat: page() });
const texts = ({ entries }) => entries.map(({ text }) => text);

test('news of a withdrawal blanks the copy that the browser holds', () => {
  const { story } = afterNews(
    pages(passage('a'), passage('b')),
    { changes: [], entries: [mending('a', '')] },
    EMPTY_TABLE,
  );
  expect(texts(story)).toEqual(['', 'b', '']);
});

test('so does one that was made while the connection was down', () => {
  const view = pages(passage('b'), mending('a', 'new'));
  expect(texts(afterView(pages(passage('a'), passage('b')), view, EMPTY_TABLE).story)).toEqual(['new', 'b', 'new']);
});

test('an earlier page that was read just before a withdrawal loses those words too', () => {
  expect(texts(afterEarlier(page(mending('a', '')), page(passage('a')), EMPTY_TABLE))).toEqual(['', '']);
});

test('after a sweep, heard or missed, nothing earlier is kept', () => {
  const held = pages(passage('a'), passage('b'));

  expect(afterNews(held, { changes: [], entries: [SWEEP] }, EMPTY_TABLE).story).toEqual({
    entries: [SWEEP],
    more: true,
  });
  expect(texts(afterView(held, pages(passage('b', '…'), SWEEP), EMPTY_TABLE).story)).toEqual(['…', 'Swept.']);
});
