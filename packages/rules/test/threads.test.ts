import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { MAX_THREADS, openThreads, threadsOf } from '../src/features/threads/threads.queries';

const RAM = { type: 'debt', words: 'A ram to Hermes' };
const thread = 'ram';
const owing = () => ashore().naming(thread).by('East', 'thread.open', RAM);

test('any player opens a thread, which everyone sees, with the place where it began', () => {
  const game = owing();

  expect(threadsOf(game.seenBy(null).table)).toMatchObject([{ ...RAM, where: 'Aeaea', closed: null }]);
  expect(game.news.entries).toMatchObject([{ topic: 'thread', text: 'East records a debt: “A ram to Hermes”.' }]);
});

test('a thread outlasts its island, and says where it was closed until it is reopened', () => {
  const game = owing().reckon().settle().landfall('Noon').by('South', 'thread.close', { thread });

  expect(threadsOf(game.table)).toMatchObject([{ where: 'Aeaea', closed: 'Noon' }]);
  expect(openThreads(game.table)).toEqual([]);
  expect(game.refusal('North', 'thread.close', { thread })).toBe('That thread is already closed.');
  expect(openThreads(game.by('North', 'thread.reopen', { thread }).table)).toHaveLength(1);
  expect(game.refusal('North', 'thread.reopen', { thread })).toBe('That thread is already open.');
});

test('a reworded thread keeps its place', () => {
  const game = owing().by('North', 'thread.open', { type: 'oath', words: 'To return' });
  expect(game.refusal('South', 'thread.reword', { thread, ...RAM })).toBe('Nothing has changed.');
  game.by('South', 'thread.reword', { thread, type: 'curse', words: 'Hermes waits.' });

  expect(threadsOf(game.table).map(({ type }) => type)).toEqual(['curse', 'oath']);
  expect(game.notices).toEqual(['South rewords a curse: “Hermes waits.”']);
});

test('a removal is final, and says only what sort of thread has gone', async () => {
  const game = owing().by('South', 'thread.remove', { thread });
  expect(game.refusal('East', 'thread.close', { thread })).toBe('There is no such thread.');

  expect(game.table.act.size).toBe(0);
  expect((await game.stored()).entries.slice(-2)).toMatchObject([
    { text: 'East records a debt.' },
    { text: 'South removes a debt.' },
  ]);
});

test('a thread needs words, and a voyage holds only so many', () => {
  const game = ashore();
  expect(game.refusal('East', 'thread.open', { ...RAM, words: ' ' })).toBe('The wording of a thread is needed.');
  for (let made = 0; made < MAX_THREADS; made++) game.by('East', 'thread.open', RAM);

  expect(game.refusal('East', 'thread.open', RAM)).toBe('A voyage holds at most 200 threads. Remove one first.');
});
