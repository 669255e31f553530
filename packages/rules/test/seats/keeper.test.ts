import { FULL, FULL_WITH_TWIST } from '@wine-dark-sea/testkit/rules/samples';
import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { need } from '../../src/engine/table';

const KEY = 'k'.repeat(22);
const remove = (table, seat) => table.by('North', 'keeper.remove-seat', { seat });

test('the keeper’s role is apart from the GM’s, and can be handed on', () => {
  const table = inPort().by('North', 'keeper.hand-on', { seat: 'East' });
  expect(need(table.table, 'offices')).toMatchObject({ gm: 'North', keeper: 'East' });
  expect(table.refusal('North', 'keeper.remove-seat', { seat: 'South' })).toBe('Only the keeper can remove a seat.');
  expect(table.refusal('East', 'keeper.remove-seat', { seat: 'East' })).toBe('That is your own seat.');
});

test('removing a seat renews an open player link, and leaves a closed one closed', () => {
  const table = inPort(4);
  const before = need(table.table, 'links');
  const after = need(remove(table, 'East').table, 'links');
  expect(after.player).not.toBe(before.player);
  expect(after.spectator).toBe(before.spectator);

  table.by('North', 'keeper.set-link', { link: 'player', open: false });
  expect(need(remove(table, 'South').table, 'links').player).toBeNull();
});

test('a removed seat’s characters go to the others, and its roll is voided with the points returned', () => {
  const table = remove(ashore().declare('Cyclops', 'odysseus').spend('mortality', 2).roll(FULL), 'East');
  expect(table.seats).toEqual(['North', 'South']);
  expect(table.cast).toMatchObject({ odysseus: 'South', Perimedes: 'South' });
  expect([table.stages, table.table.hand.size, table.scores('odysseus')]).toEqual([{}, 0, [6, 6]]);
});

test('a roll that the removed seat did not hold goes on', () => {
  expect(remove(ashore().declare().roll(FULL), 'South').stages).toEqual({ fight: 'placing' });
});

test('what a removed seat had still to tell falls to whoever now plays its character', () => {
  const table = remove(ashore().conflict(FULL_WITH_TWIST), 'East');
  expect(table.reveal.active.seat).toBe('South');
  expect(table.narrate().twist('mortality').stages).toEqual({});
});

test('when the GM is removed the keeper takes over, and the rotation goes on from the empty seat', () => {
  const table = remove(ashore({ players: 4 }).reckon().settle().landfall('Noon'), 'East');
  expect(table.gm).toBe('North');
  expect(Object.values(table.cast)).not.toContain('North');
  expect(table.reckon().settle().gm).toBe('South');
});

test('a removed seat’s pledges go with it', () => {
  const table = ashore().reckon().pledge('East', 'odysseus', 'mortality', -1);
  expect(remove(table, 'East').settle().scores('odysseus')).toEqual([6, 6]);
});

test('a new seat link is announced, voids that seat’s roll, and gives the seat a new holder', () => {
  const table = ashore().by('East', 'note.write', { text: 'Mine.' }).declare().roll(FULL);
  const { holder } = need(table.table, 'seat', 'East');
  table.by('North', 'keeper.reissue-seat', { seat: 'East', key: KEY });

  expect(table.notices).toEqual(['North makes a new link to East’s seat.', 'The roll is voided, unseen: “Get past”.']);
  expect(need(table.table, 'seat', 'East').holder).not.toBe(holder);
  expect(need(table.table, 'key', 'East').hash).toBe(`hash-${KEY}`);
  expect(table.seenBy('East').table.note.size).toBe(0);
});
