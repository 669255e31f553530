import { FULL, PINNED, TIED } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';

const fight = { conflict: 'fight' };
const quarrel = () => ashore().declare('Polites', 'odysseus');
const asked = () => quarrel().spend('mortality', 2).roll(FULL).on('North', 'conflict.void');
const answer = (table, seat, agrees) => table.by(seat, 'conflict.answer-void', { roll: table.live.roll, agrees });

test('before the roll, the GM voids a conflict, or whoever declared it takes it back', () => {
  for (const seat of ['North', 'South']) {
    const table = quarrel().spend('mortality', 2).on(seat, 'conflict.void');

    expect(table.notices).toEqual(['The conflict is called off: “Get past”.']);
    expect(table.stages).toEqual({});
    expect(table.scores('odysseus')).toEqual([6, 6]);
  }
  expect(quarrel().refusalOn('East', 'conflict.void')).toBe('Only the GM can void a conflict.');
});

test('after the roll, only the GM can ask', () => {
  const table = quarrel().roll(FULL);

  expect(table.refusalOn('South', 'conflict.void')).toBe('Only the GM can void a conflict.');
  expect(table.refusal('South', 'conflict.answer-void', { roll: table.live.roll, agrees: true })).toBe(
    'Nobody is asking to void that roll.',
  );
});

test('after the roll it takes both holders’ consent; the points return, and the chronicle says so', () => {
  const table = answer(asked(), 'South', true);
  expect(table.stages).toEqual({ fight: 'placing' });
  expect(table.refusal('North', 'conflict.answer-void', { roll: table.live.roll, agrees: true })).toBe(
    'That is for the two sides to say.',
  );
  answer(table, 'East', true);

  expect(table.stages).toEqual({});
  expect(table.scores('odysseus')).toEqual([6, 6]);
  expect(table.notices).toEqual(['The roll is voided, unseen: “Get past”. The spent points return.']);
  expect(table.table.hand.size).toBe(0);
  expect(table.entries.filter(({ kind }) => kind === 'roll')).toEqual([]);
});

test('a GM who holds a side still needs the other’s consent', () => {
  const table = ashore().declare().roll(FULL).on('North', 'conflict.void');

  expect(table.stages).toEqual({ fight: 'placing' });
  expect(answer(table, 'East', true).stages).toEqual({});
});

test('one refusal ends the request, and earlier consent with it', () => {
  const table = answer(answer(asked(), 'South', true), 'East', false);
  expect(table.live.voidAsked).toBe(false);

  expect(answer(table.on('North', 'conflict.void'), 'East', true).stages).toEqual({ fight: 'placing' });
});

test('an absent holder’s consent is not needed, but that of one who has only just dropped is', () => {
  const table = answer(asked().mark('away', 'East'), 'South', true);

  expect(table.stages).toEqual({ fight: 'placing' });
  expect(table.mark('absent', 'East').on('North', 'conflict.void').stages).toEqual({});
});

test('a last point returns too, and brings no fate', () => {
  const table = ashore().declare('Cyclops', 'Polites').spend('mortality', 2, true).roll(FULL);
  answer(table.on('North', 'conflict.void'), 'South', true);

  expect(table.character('Polites')).toMatchObject({ scores: { mortality: 2 }, lost: null });
});

test('returned points stop at the cap', () => {
  const table = ashore().declare('Cyclops', 'Polites').spend('mortality', 1).roll(FULL);
  answer(table.correct('Polites', 'mortality', 3).on('North', 'conflict.void'), 'South', true);

  expect(table.scores('Polites')).toEqual([3, 2]);
});

test('a voided re-roll leaves the tie open, and returns only its own points', () => {
  const table = quarrel().spend('mortality', 1).conflict(TIED).startAgain('Polites').spend('wanderlust', 1).roll(FULL);
  answer(answer(table.on('North', 'conflict.void'), 'South', true), 'East', true);

  expect(table.stages).toEqual({ fight: 'open' });
  expect(table.scores('odysseus')).toEqual([5, 6]);
  expect(table.startAgain('Polites').pools).toEqual([3, 5]);
});

test('there is no voiding after the reveal', () => {
  const voiding = (table) => table.refusal('North', 'conflict.void', fight);

  expect(voiding(quarrel().conflict(FULL))).toBe('The dice have been revealed.');
  expect(voiding(quarrel().conflict(FULL).narrate())).toBe('That conflict is over.');
  expect(voiding(quarrel().conflict(TIED).narrate())).toBe('That conflict was tied, and stands open.');
  expect(voiding(quarrel().conflict(PINNED).narrate())).toBe('That conflict has ended in a hold.');
});
