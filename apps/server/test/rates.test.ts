import { afterEach, expect, test, vi } from 'vitest';
import { ratesFor } from '../src/lib/rates';

afterEach(() => vi.useRealTimers());

test('each key has a window of its own, which opens with its first use', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { commands } = ratesFor({ commands: 4, newTables: 1 });
  expect([commands('a', 0.75), commands('a')]).toEqual([null, null]);
  vi.advanceTimersByTime(6000);
  expect([commands('a')?.reason, commands('b', 1)]).toEqual([
    'That is more than 4 moves in 10 seconds. Wait 4 s.',
    null,
  ]);
  vi.advanceTimersByTime(4000);
  expect([commands('a', 1), commands('b')?.reason]).toEqual([null, expect.stringContaining('Wait 6 s')]);
  vi.advanceTimersByTime(6000);
  expect([commands('b'), commands('a')?.reason]).toEqual([null, expect.stringContaining('Wait 4 s')]);
});

test('a use that is refused takes nothing from the allowance', () => {
  const { commands } = ratesFor({ commands: 4, newTables: 1 });
  expect([commands('a'), commands('a', 1)?.reason, commands('a', 0.75)]).toEqual([null, expect.any(String), null]);
});
