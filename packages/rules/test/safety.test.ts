import { FULL, FULL_WITH_TWIST, placed } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const lift = ({ table }) => ({ pause: table.pause.get('pause').pause });

test('a pause stops play, even a lock-in, until any player lifts it', () => {
  const table = ashore().declare().roll(FULL).by('South', 'safety.pause');
  const lock = { roll: table.live.roll, placement: placed(FULL.active) };

  expect(table.refusal('East', 'conflict.lock', lock)).toBe('Play is paused. Any player can lift the pause.');
  expect(table.refusal('North', 'story.tell', { text: 'On.' })).toContain('paused');
  expect(table.refusal('East', 'talk.say', { text: 'All right?', as: null, to: null })).toBeNull();
  expect(table.refusal('North', 'keeper.remove-seat', { seat: 'East' })).toBeNull();
  expect(table.by('East', 'safety.lift', lift(table)).refusal('East', 'conflict.lock', lock)).toBeNull();
});

test('a lift that was on its way does not undo a second call', () => {
  const table = ashore().by('South', 'safety.pause');
  const first = lift(table);

  expect(table.by('East', 'safety.pause').refusal('North', 'safety.lift', first)).toContain('called a pause again');
});

test('players see lines and veils come and go, and spectators do not', async () => {
  const table = ashore().naming('spiders').by('South', 'safety.add', { type: 'line', words: 'Spiders' });

  expect(['North', null].map((seat) => table.seenBy(seat).table.boundary.size)).toEqual([1, 0]);
  expect(table.told('aside')).toMatchObject([{ text: 'A line is added: “Spiders”.' }]);
  await table.byLedger('East', 'safety.remove', { boundary: 'spiders' });
  expect(table.told('aside').map(({ text }) => text)).toEqual(['A line is added.', 'A line is removed.']);
  expect(table.seenBy(null).news).toEqual({ changes: [], entries: [] });
});

test('an onlooker’s twist waits for the teller, and goes with the conflict', () => {
  const table = ashore().declare().on('South', 'conflict.suggest-twist', { words: 'Rain' });

  expect(table.refusalOn('East', 'conflict.suggest-twist', { words: 'Sun' })).toContain('outside the conflict');
  expect(table.conflict(FULL_WITH_TWIST).narrate().table.suggestion.get('South').words).toBe('Rain');
  expect(table.twist('mortality').table.suggestion.size).toBe(0);
});
