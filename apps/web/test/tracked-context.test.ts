import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { trackReads } from '../src/session/tracked-context';

test('a context is new only once something that was read from it has changed', () => {
  const game = ashore();
  const read = trackReads(() => game.ruleContextOf('East'));
  const first = read();
  expect(first.table.conflict.size).toBe(0);

  game.by('East', 'note.write', { text: 'Unread.' }).mark('away', 'South');
  expect(read()).toBe(first);
  expect(first.table.note.size).toBe(1);

  game.declare();
  expect(read()).not.toBe(first);
});
