import { placed } from '@wine-dark-sea/testkit/rules/samples';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { all, recordsOf } from '../../src/engine/table';

const DICE = { active: '6 5 2', resisting: '– 4 –' };
const rolled = () => ashore().declare('odysseus', 'Polites').roll(DICE);
const lock = (table, seat, dice) =>
  table.refusal(seat, 'conflict.lock', { roll: table.live.roll, placement: placed(dice) });

function weakened(dice) {
  const table = ashore().declare();
  const { epithets } = table.odysseus;
  for (const { id } of epithets.slice(dice - 1)) {
    table.on('North', 'conflict.propose', { role: 'active', source: id, dice: -1 });
  }
  return table;
}

test('each side sees its own roll, and nobody else sees either', () => {
  const table = rolled();
  const faces = (seat) => all(table.seenBy(seat).table, 'hand').map((hand) => hand.rolled);

  expect(['East', 'South', 'North', null].map(faces)).toEqual([[[1, 6, 5, 2]], [[4]], [], []]);
  expect(table.seenBy('North').news).toEqual({
    changes: [{ put: table.live }, { put: table.table.seals.get('seals') }, { remove: { kind: 'act', id: 'act' } }],
    entries: [],
  });
});

test('the others learn only that a side has locked', () => {
  const [one, other] = ['4 – –', '– – 4'].map((dice) => rolled().lock('resisting', dice));

  expect(one.live.resisting.locked).toBe(true);
  // All but the salted hash that binds it.
  const seen = (table, viewer) =>
    JSON.stringify([recordsOf(table.seenBy(viewer).table), table.seenBy(viewer).news]).replace(/"lock":"\w+"/g, '');
  for (const viewer of ['East', 'North', null]) expect(seen(one, viewer)).toEqual(seen(other, viewer));
});

test('a side places its highest three, in any order', () => {
  expect(lock(rolled(), 'East', '2 6 5')).toBeNull();
  for (const dice of ['6 5 1', '6 6 5', '6 5 –']) {
    expect(lock(rolled(), 'East', dice)).toBe('Place your highest dice, one to a slot.');
  }
});

test('two active dice leave Narration empty', () => {
  const table = weakened(2).roll({ active: '5 3 –', resisting: '1 1 1' });

  expect(lock(table, 'East', '3 5 –')).toBeNull();
  expect(lock(table, 'East', '5 – 3')).toBe('The active side must fill Action and Result.');
});

test('an active side with one die must use Action', () => {
  const table = weakened(1).roll({ active: '5 – –', resisting: '1 1 1' });

  expect(lock(table, 'East', '5 – –')).toBeNull();
  expect(lock(table, 'East', '– 5 –')).toBe('The active side must fill Action.');
});

test('a resisting side chooses its empty slots, but places every die', () => {
  for (const dice of ['4 – –', '– 4 –', '– – 4']) expect(lock(rolled(), 'South', dice)).toBeNull();
  expect(lock(rolled(), 'South', '– – –')).toBe('Place your highest dice, one to a slot.');
});

test('a resisting side with no dice locks in three empty slots', () => {
  const table = ashore().declare('odysseus', 'Polites');
  const [{ id }] = table.character('Polites').epithets;
  table.on('North', 'conflict.propose', { role: 'resisting', source: id, dice: -1 });

  expect(table.conflict({ active: '1 1 1', resisting: '– – –' }).reveal.verdict.outcome).toBe('full');
});

test('locking in is final, and names its roll', () => {
  const table = rolled().lock('active', '6 5 2');

  expect(lock(table, 'East', '2 5 6')).toBe('You have already locked in.');
  expect(table.refusal('South', 'conflict.lock', { roll: 'another', placement: placed('4 – –') })).toBe(
    'That roll is over.',
  );
});

test('the second lock reveals both sides to everyone', () => {
  const table = rolled().lock('resisting', '– 4 –').lock('active', '5 2 6');

  expect(table.table.hand.size).toBe(0);
  expect(table.seenBy(null).news.entries).toMatchObject([
    {
      kind: 'roll',
      active: { name: 'Odysseus', rolled: [1, 6, 5, 2], placement: placed('5 2 6') },
      resisting: { name: 'Polites', rolled: [4], placement: placed('– 4 –') },
      verdict: { outcome: 'partial', narrator: 'active', twist: false, momentum: false },
    },
  ]);
});
