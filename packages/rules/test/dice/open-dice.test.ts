import { ashore, inPort } from '@wine-dark-sea/testkit/rules/voyage';
import { expect, test } from 'vitest';
import { recordsOf } from '../../src/engine/table';
import { faultsOfDraw } from '../../src/features/dice/verify-draw';
import { belongsInFile } from '../../src/game/saved-file';
import { dieFrom } from '../../src/model/dice/hashes';

const table = () => ashore().withCheckableDice();
const sealOfSeat = (game, seat) => game.table.nextSeal.get(seat).seal;
const rolled = (dice) => table().by('East', 'story.roll', { dice }).entries.at(-1);
const faults = (entry) => faultsOfDraw(entry, () => undefined).map(({ text }) => text);

test('open dice come from the seed that the seat had sealed, and the next is sealed at once', () => {
  const game = table();
  const seal = sealOfSeat(game, 'East');
  const entry = game.by('East', 'story.roll', { dice: '2d6 + d1000' }).entries.at(-1);

  expect(entry.draw).toMatchObject({ seal, dice: [{ sides: 6 }, { sides: 6 }, { sides: 1000 }] });
  expect(faults(entry)).toEqual([]);
  expect(sealOfSeat(game, 'East')).not.toBe(seal);
});

test.each(['4dF+1', '30d2!', '4d6kh3 - d4', 'd%', 'd1'])('%s checks out', (dice) => {
  expect(faults(rolled(dice))).toEqual([]);
});

test.each([
  ['seed', ({ draw }) => Object.assign(draw, { seed: 'another' }), /does not match its seal/],
  ['nonce', ({ draw }) => Object.assign(draw, { nonce: 'another' }), /not those that the seed gives/],
  ['total', ({ thrown }) => thrown.total++, /not those that were drawn/],
  ['face', ({ thrown }) => thrown.groups[0][0].face++, /not those that were drawn/],
  ['die', ({ thrown }) => Object.assign(thrown, { notation: '8d100' }), /not those that were drawn/],
])('a changed %s is found out', (_, tamper, fault) => {
  const entry = rolled('8d20');
  tamper(entry);
  expect(faults(entry).join(' ')).toMatch(fault);
});

test('a whispered roll changes nothing that anyone else can see', () => {
  const game = table().by('East', 'talk.roll', { dice: 'd20', to: 'North' });

  for (const other of ['South', null]) expect(game.seenBy(other).news).toEqual({ changes: [], entries: [] });
  expect(game.seenBy('North').news.changes).toEqual([]);
  expect(game.seenBy('East').table.nextSeed.size).toBe(0);
});

test('a rewind brings back no seed that has been shown, and the undone roll still checks out', async () => {
  const game = table().by('East', 'story.roll', { dice: '3d6 for the mast' });
  const seal = sealOfSeat(game, 'East');
  await game.byLedger('North', 'undo.rewind', { before: null });

  expect(sealOfSeat(game, 'East')).toBe(seal);
  expect(game.told('throw').map((entry) => [entry.erased, faults(entry)])).toEqual([[true, []]]);
});

test('a new seat link brings a new seed, and no file holds a seed or a seal', () => {
  const game = table();
  const seal = sealOfSeat(game, 'East');
  game.by('North', 'keeper.reissue-seat', { seat: 'East', key: 'k'.repeat(22) });
  const own = recordsOf(game.table).filter((record) => belongsInFile(record, game.table.seat.get('East')));

  expect(sealOfSeat(game.seenBy('East'), 'East')).not.toBe(seal);
  expect(own.filter(({ kind }) => kind.startsWith('next'))).toEqual([]);
});

test.each([3, 20, 256, 1000])('every face of a d%i comes up about as often', (sides) => {
  const die = dieFrom('seed', { active: 'nonce', resisting: null });
  const counts = new Array(sides).fill(0);
  for (let draws = 0; draws < 100 * sides; draws++) counts[die(sides) - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);

  expect(counts).toHaveLength(sides);
  expect(chiSquared).toBeLessThan(sides + 5 * Math.sqrt(2 * sides));
});

test('the Fates’ due is checked against the score that fell', () => {
  const game = inPort(1).withCheckableDice().by('North', 'alone.begin');
  for (const trial of ['danger', 'temptation']) game.by('North', 'alone.meet', { trial, way: 'yield' });
  const due = game.reckon().told('scores').at(-1);

  expect([due.cause, faults(due)]).toEqual(['fates', []]);
  expect(faults({ ...due, from: due.to, to: due.from })).toEqual([
    'The dice that are shown are not those that were drawn.',
  ]);
});

test('a roll still checks out when the keeper has withdrawn a part of its notation', async () => {
  const game = table().by('East', 'story.roll', { dice: '2d6 + 2d4' });
  await game.byLedger('North', 'keeper.withdraw-words', { words: '+' });

  expect(game.told('throw').map((entry) => [entry.thrown.notation, faults(entry)])).toEqual([['2d6 … 2d4', []]]);
});
