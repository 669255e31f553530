import { FAILED, FULL, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const quarrel = () => ashore().declare('Polites', 'odysseus');
const again = (table, seat, character, fields = {}) =>
  table.refusal(seat, 'conflict.start-again', {
    conflict: 'fight',
    roll: table.reveal.roll,
    character,
    text: '',
    ...fields,
  });

test('a tie is settled with fresh dice', () => {
  const table = ashore().conflict(TIED).narrate().startAgain('odysseus').conflict(FULL);

  expect(table.reveal.active.rolled).toEqual([1, 6, 6, 4]);
  expect(table.narrate().stages).toEqual({});
});

test('whoever starts it again is active', () => {
  const table = quarrel().conflict(TIED).narrate().startAgain('odysseus');

  expect(table.live.active.character).toBe('odysseus');
  expect(table.pools).toEqual([4, 1]);
});

test('only a side starts it again, by its own player, and only after a tie', () => {
  const table = quarrel().conflict(TIED).narrate();

  expect(again(table, 'North', 'Cyclops')).toBe('That character is not a side of this conflict.');
  expect(again(table, 'South', 'odysseus')).toBe('That is for East to do.');
  expect(again(table, 'East', 'odysseus', { roll: 'earlier' })).toBe('That conflict has been rolled again since.');
  expect(again(quarrel().conflict(FAILED), 'South', 'Polites')).toBe('Only a tied conflict can be started again.');
});

test('a tie waits while another roll is live', () => {
  const table = quarrel().conflict(TIED).narrate().declare('Cyclops', 'Elpenor', { id: 'other' });

  expect(again(table, 'South', 'Polites')).toBe('One roll is live at a time.');
});

test('the same pools need no new word from the GM', () => {
  const table = quarrel().on('East', 'conflict.propose', { role: 'resisting', source: 'wily', dice: 1 });
  table.spend('mortality', 1).conflict(TIED).narrate().startAgain('Polites');

  expect(table.pools).toEqual([3, 6]);
  expect(table.readiness).toEqual(['active', 'gm']);
  expect(table.script(FULL).ready('East').live.stage).toBe('placing');
});

test('different pools do need the GM’s word', () => {
  const struck = quarrel().on('East', 'conflict.propose', { role: 'resisting', source: 'glory', dice: 1 });
  struck.conflict(TIED).narrate().by('North', 'sheet.revise-motivation', { replaces: 'glory', words: null });

  expect(struck.startAgain('Polites').readiness).toEqual(['active']);
  expect(quarrel().conflict(TIED).startAgain('odysseus').readiness).toEqual(['active']);
});

test('bought dice stay with the character, in either role, and are paid for once', () => {
  const table = quarrel().spend('mortality', 2).conflict(TIED).startAgain('Polites').spend('wanderlust', 1);
  expect(table.pools).toEqual([3, 9]);
  table.conflict(TIED).startAgain('odysseus');

  expect(table.pools).toEqual([10, 1]);
  expect(table.conflict({ active: '6 6 6', resisting: '1 – –' }).scores('odysseus')).toEqual([4, 5]);
});

test('bought dice do not carry into another conflict', () => {
  const table = quarrel().spend('mortality', 2).conflict(TIED).narrate();

  expect(table.declare('Cyclops', 'odysseus', { id: 'other' }).pools).toEqual([4, 3]);
});

test('the narrator can tell the tie and start again in one move', () => {
  const table = quarrel().conflict(TIED);
  expect(again(table, 'South', 'Polites', { text: 'Neither gives way.' })).toBe('This tie is not yours to tell.');
  table.startAgain('odysseus', 'fight', 'Neither gives way.');

  expect(table.news.entries).toMatchObject([{ voice: 'outcome', by: 'East', text: 'Neither gives way.' }]);
  expect(table.reveal.owes).toBeNull();
});

test('the narrator can still tell a tie that the other side has started again', () => {
  expect(quarrel().conflict(TIED).startAgain('Polites').narrate('Neither gives way.').stages).toEqual({
    fight: 'gathering',
  });
});

test('a tie is dropped only when both sides agree', () => {
  const table = quarrel().conflict(TIED).narrate();
  const drop = (seat, character, agrees) => table.by(seat, 'conflict.drop', { conflict: 'fight', character, agrees });
  drop('East', 'odysseus', true);
  drop('East', 'odysseus', false);

  expect(drop('South', 'Polites', true).stages).toEqual({ fight: 'open' });
  expect(drop('East', 'odysseus', true).stages).toEqual({});
});

test('the goal is the active side’s: it changes when the sides turn about, and returns when they turn back', () => {
  const table = ashore().conflict(TIED).startAgain('Cyclops');
  expect(table.live.goal).toBe('Turn the tables on Odysseus');
  expect(table.conflict(TIED).startAgain('odysseus').live.goal).toBe('Get past');
  expect(table.on('North', 'conflict.make-active', { character: 'Cyclops' }).live.goal).toBe(
    'Turn the tables on Odysseus',
  );
});

test('a GM who starts a tie again gives the GM’s word in the same click, though the pools have changed', () => {
  expect(ashore().conflict(TIED).startAgain('Cyclops').readiness).toEqual(['active', 'gm']);
});
