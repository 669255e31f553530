import { FULL } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

test('a player renames their seat, but not to another’s name or the game’s', () => {
  const table = ashore();
  expect(table.refusal('East', 'seat.rename', { name: 'SOUTH' })).toBe(
    'Someone at this table is already called South.',
  );
  expect(table.refusal('East', 'seat.rename', { name: 'the fates' })).toMatch(/The game itself goes by that name/);
  expect(table.by('East', 'seat.rename', { name: 'Dawn' }).notices).toEqual(['East is now called Dawn.']);
});

test('a keeper and GM who leaves hands both roles to the next player who is here', () => {
  const table = ashore().mark('absent', 'East').by('North', 'seat.leave');
  expect(table.table.offices.get('offices')).toMatchObject({ gm: 'South', keeper: 'South' });
  expect([table.seats, table.cast.Cyclops, table.table.key.has('North')]).toEqual([['East', 'South'], 'South', false]);
});

test('leaving with dice in hand voids the roll unseen', () => {
  const table = ashore().declare().roll(FULL).by('East', 'seat.leave');
  expect([table.table.hand.size, table.told('roll')]).toEqual([0, []]);
});

test('the only player cannot leave', () => {
  expect(inPort(1).refusal('North', 'seat.leave')).toMatch(/^You are the only player/);
});
