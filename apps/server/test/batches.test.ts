import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batches } from '../src/storage/sqlite/batches';

test('a busy turn is handed over together, and after a quiet one the first item goes at once', async () => {
  const handled = [];
  const { add } = batches((items) => handled.push(items.join('')));
  for (const turn of ['ab', 'c', 'd', 'efg', 'hi']) {
    for (const item of turn) add(item);
    handled.push('|');
    await nextTurn();
  }
  expect(handled.join(' ')).toBe('| ab | c d | e | fg | hi');
});
