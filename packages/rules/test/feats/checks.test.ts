import { games } from '@wine-dark-sea/testkit/rules/feats';
import { expect, test } from 'vitest';

const check = (edges = {}) => games().set({ feat: 'check' }, { character: 'odysseus', ...edges });

test('a Body check passes at or under the score, and shows its sum', () => {
  expect(check().roll('odysseus', 13).told).toEqual(['Odysseus succeeds', 'Body 13 − 13 = +0: a pass.']);
  expect(check().roll('odysseus', 14).told).toEqual(['Odysseus fails', 'Body 13 − 14 = −1: a failure.']);
});

test('a 1 always passes and a 20 always fails', () => {
  const table = games().give('Cyclops', { strength: 18 }).give('Polites', { strength: 0, stamina: 0, agility: 0 });
  table.set({ feat: 'check' }, 'Cyclops', 'Polites').roll('Cyclops', 20).roll('Polites', 1);
  expect(table.verdict).toBe('Cyclops fails and Polites succeeds');
});

test('an ability check is a d6, and an ability of 0 cannot pass', () => {
  const table = games().give('Polites', { wit: 0 }).set({ feat: 'check', score: 'wit' }, 'odysseus', 'Polites');
  expect(table.roll('Polites', 1).roll('odysseus', 4).verdict).toBe('Odysseus succeeds and Polites fails');
});

test('each advantage rerolls one failure, and is used up', () => {
  const table = check({ advantages: 3 }).roll('odysseus', 20, 19, 2);
  expect([table.verdict, table.edges]).toEqual(['Odysseus succeeds', [[1, 0]]]);
  expect(table.entrant('odysseus').workings[0]?.dice.map(({ fate }) => fate)).toEqual(['spare', 'spare', 'good']);
});

test('no check is rerolled both ways', () => {
  const table = check({ advantages: 1, disadvantages: 1 }).roll('odysseus', 2, 19);
  expect([table.verdict, table.edges]).toEqual(['Odysseus fails', [[1, 0]]]);
});

test('rivals’ rerolls cancel, unless the GM keeps them', () => {
  const runners = [
    { character: 'odysseus', advantages: 2 },
    { character: 'Polites', advantages: 1 },
  ];
  expect(games().set({ feat: 'race' }, ...runners).edges).toEqual([
    [1, 0],
    [0, 0],
  ]);
  expect(games().set({ feat: 'race', keepEdges: true }, ...runners).edges).toEqual([
    [2, 0],
    [1, 0],
  ]);
  expect(games().set({ feat: 'climb' }, ...runners).edges).toEqual([
    [2, 0],
    [1, 0],
  ]);
});

test('a march counts Body, Spirit and both manias', () => {
  const table = games()
    .give('odysseus', { discord: 2, rout: 1, pathos: 9 })
    .set({ feat: 'march', ground: 'rough' }, 'odysseus');
  expect(table.roll('odysseus', 7).verdict).toBe('Odysseus marches 10 miles');
});

test('a day’s run is three times Stamina, and both margins for better or worse', () => {
  expect(games().set({ feat: 'run' }, 'odysseus').roll('odysseus', 2, 6).verdict).toBe('Odysseus runs 13 miles');
});

test('a runner who passes both checks may dare Animism, or stop', () => {
  const fresh = () => games().set({ feat: 'run' }, 'odysseus').roll('odysseus', 2, 3);
  expect(fresh().roll('odysseus', 1).verdict).toBe('Odysseus runs 19 miles');
  expect(fresh().roll('odysseus', 6).verdict).toBe('Odysseus runs 14 miles');
  expect(fresh().stop('odysseus').verdict).toBe('Odysseus runs 16 miles');
});

test.each([
  [20, 6, 'clears the gap'],
  [20, 7, 'falls short'],
  [90, 1, 'clears the gap'],
  [2, 20, 'falls short'],
])('against a gap of %i feet, Body 13 rolling %i %s', (gap, face, said) => {
  expect(games().set({ feat: 'jump', gap }, 'odysseus').roll('odysseus', face).verdict).toBe(`Odysseus ${said}`);
});

test('a lift that no d6 could make is a miracle on a 1', () => {
  const heave = (face: number) => games().set({ feat: 'lift', rating: 12 }, 'odysseus').roll('odysseus', face).verdict;
  expect([1, 20].map(heave)).toEqual(['Odysseus succeeds by a miracle', 'Odysseus fails']);
});

test('a novice rides at a disadvantage, and learns after 6 − Knit successes', () => {
  const table = games();
  const ride = (...faces: number[]) =>
    table
      .set({ feat: 'ride' }, 'odysseus')
      .roll('odysseus', ...faces)
      .close();
  expect(ride(3, 19).sheet('odysseus')).toMatchObject({ rides: 0, skills: [] });
  expect(ride(3, 4).sheet('odysseus')).toMatchObject({ rides: 1, skills: [] });
  expect(ride(3, 4).sheet('odysseus').skills).toEqual(['horsemanship']);
  expect(
    table.set({ feat: 'ride' }, 'odysseus').roll('odysseus', 3).entrant('odysseus').workings[0]?.dice,
  ).toHaveLength(1);
});

test('Knit 6 still needs one good ride', () => {
  const table = games().give('odysseus', { knit: 6 }).set({ feat: 'ride' }, 'odysseus');
  expect(table.sheet('odysseus').skills).toEqual([]);
  expect(table.roll('odysseus', 3, 4).sheet('odysseus').skills).toEqual(['horsemanship']);
});

test.each([
  ['row', 'Strength 5', 'Stamina 4', 'Body 13'],
  ['sail', 'Agility 4', 'Stamina 4', 'Body 13'],
  ['ski', 'Kit 4', 'Body 13', 'Body 13'],
  ['drive', 'Kit 4', 'Body 13', 'The team’s Body 12'],
] as const)('to %s, %s earns an advantage, %s avoids a disadvantage, and %s decides', (feat, ...scores) => {
  const table = games().set({ feat }, 'odysseus').roll('odysseus', 1, 2, 19, 3);
  expect(table.told).toEqual(['Odysseus succeeds', ...scores.map((score) => expect.stringContaining(score))]);
});

test('a rower who fails Stamina rerolls a success', () => {
  expect(games().set({ feat: 'row' }, 'odysseus').roll('odysseus', 6, 6, 3, 19).verdict).toBe('Odysseus fails');
});

test('swimming is learnt by a Knit check, once, and done by a Body check', () => {
  expect(games().set({ feat: 'swim' }, 'odysseus').roll('odysseus', 5).verdict).toBe(
    'Odysseus fails to learn swimming',
  );
  const table = games().set({ feat: 'swim' }, 'odysseus').roll('odysseus', 4).roll('odysseus', 13);
  expect([table.verdict, table.sheet('odysseus').skills]).toEqual(['Odysseus succeeds', ['swimming']]);
  expect(table.close().set({ feat: 'swim' }, 'odysseus').roll('odysseus', 14).verdict).toBe('Odysseus fails');
});

test('a hard swim goes as a climb or as a lift', () => {
  const swimmer = () => games().give('odysseus', { skills: ['swimming'] });
  const stages = swimmer().set({ feat: 'swim', water: 'stages', difficulty: 2 }, 'odysseus');
  expect(stages.roll('odysseus', 9).roll('odysseus', 2).verdict).toBe('Odysseus comes through');
  const laden = swimmer().set({ feat: 'swim', water: 'strength', rating: 9 }, 'odysseus');
  expect(laden.roll('odysseus', 4).told).toContain('Strength 5 + 4 = 9, which reaches 9.');
});
