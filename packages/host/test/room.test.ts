import { memoryStore } from '@wine-dark-sea/testkit/memory-store';
import { expect, test } from 'vitest';
import { hosted } from './hosted';

test('news goes out once for each audience', async () => {
  const { give, news } = await hosted();
  await give('a', 'story.tell', { text: 'For all.' });
  await give('b', 'note.write', { text: 'For me.' });
  await give('c', 'story.roll', { dice: 'd6' });

  expect(news().map(({ to }) => to)).toEqual([['north', 'one', 'two'], ['north'], ['north'], ['one', 'two']]);
});

test('a command that is sent twice has one effect', async () => {
  const { give, news } = await hosted();
  const answers = await Promise.all([1, 2].map(() => give('a', 'story.tell', { text: 'Once.' })));

  expect([answers, news().length]).toEqual([[{ ok: true }, { ok: true }], 1]);
});

test('nobody hears of a command that was not stored', async () => {
  const store = memoryStore();
  const { give, news } = await hosted(store);
  store.append = () => Promise.reject(new Error('Broken.'));

  expect(await give('a', 'story.tell', { text: 'Lost?' })).toMatchObject({ ok: false, reason: /could not store/ });
  expect(news()).toEqual([]);
});
