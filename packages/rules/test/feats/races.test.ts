import { foe, games } from '@wine-dark-sea/testkit/rules/feats';
import { expect, test } from 'vitest';

test('a race lasts three rounds, and a negative margin gains nothing', () => {
  const table = games().set({ feat: 'race' }, 'odysseus', 'Polites');
  table.roll('odysseus', 19).roll('Polites', 4).roll('Polites', 9).roll('odysseus', 10).roll('odysseus', 10);
  expect(table.verdict).toBeNull();
  expect(table.roll('Polites', 12).verdict).toBe('Odysseus wins by 1 stride');
});

test('nobody runs a round ahead of the rest', () => {
  const table = games().set({ feat: 'race' }, 'odysseus', 'Polites').roll('odysseus', 5);
  expect(() => table.roll('odysseus', 5)).toThrow('Wait for Polites to roll.');
});

test('those who tie for the lead race on', () => {
  const table = games().set({ feat: 'race', rounds: 1 }, 'odysseus', 'Polites', 'Cyclops');
  table.roll('odysseus', 9).roll('Polites', 5).roll('Cyclops', 11);
  expect([table.verdict, table.entrant('Cyclops').result?.said]).toEqual([null, 'is beaten']);
  expect(table.roll('odysseus', 13).roll('Polites', 7).verdict).toBe('Polites wins by 2 strides');
});

test('a monster’s 20 gains nothing', () => {
  const table = games().give('Cyclops', { strength: 18 }).set({ feat: 'race' }, 'Cyclops', 'Polites');
  expect(table.roll('Cyclops', 20).progress).toEqual([0, 0]);
});

test('a quarry is caught when a round ends with no lead, and escapes at the lead that was set', () => {
  const chase = () => games().set({ feat: 'pursuit', lead: 4, escape: 9 }, 'odysseus', foe('Polites'));
  expect(chase().roll('odysseus', 9).verdict).toBeNull();
  expect(chase().roll('odysseus', 9).roll('Polites', 9).verdict).toBe('Polites is caught by Odysseus');
  expect(chase().roll('odysseus', 13).roll('Polites', 5).verdict).toBeNull();
  expect(chase().roll('odysseus', 13).roll('Polites', 4).verdict).toBe('Polites escapes');
  expect(chase().stop('odysseus').verdict).toBe('Polites escapes');
});

test('rowers make their first checks once, and all before anyone rows', () => {
  const table = games().set({ feat: 'row', manner: 'race' }, 'odysseus', 'Polites').roll('odysseus', 5, 4);
  expect(() => table.roll('odysseus', 3)).toThrow('Wait for Polites to roll.');
  expect(table.roll('Polites', 4, 4).edges).toEqual([
    [1, 0],
    [0, 1],
  ]);
  table.roll('odysseus', 20, 3).roll('Polites', 1, 8).roll('odysseus', 12).roll('Polites', 2);
  expect(table.progress).toEqual([11, 8]);
});

test('in a horse race Knit and Body come first, and the horse’s Body runs', () => {
  const table = games().give('odysseus', { skills: ['horsemanship'] });
  table.set({ feat: 'ride', manner: 'race' }, { character: 'odysseus', mount: 17 }, 'Polites');
  expect(table.roll('odysseus', 4, 13).roll('Polites', 4, 2, 15).edges).toEqual([
    [1, 0],
    [0, 1],
  ]);
  expect(table.roll('odysseus', 2).progress).toEqual([15, 0]);
});

const climb = (difficulty: number) => games().set({ feat: 'climb', difficulty }, 'odysseus');

test('a climb’s stages are Body, Wit, Agility, Strength, Stamina and Animism', () => {
  const table = climb(6);
  const checked = [1, 2, 3, 4, 5, 6].map(() => table.roll('odysseus', 1).told[1]?.split(' ')[0]);
  expect(checked).toEqual(['Body', 'Wit', 'Agility', 'Strength', 'Stamina', 'Animism']);
  expect(table.verdict).toBe('Odysseus reaches the top');
});

test('failing the first stage is no start, and no fall', () => {
  const table = climb(3).roll('odysseus', 14);
  expect([table.verdict, table.sheet('odysseus').hitPoints]).toEqual(['Odysseus cannot make a start', 13]);
});

test('after a slip a Body check goes on, or falls', () => {
  expect(climb(3).roll('odysseus', 1).roll('odysseus', 6, 13).progress).toEqual([2]);
  const table = climb(3).roll('odysseus', 1).roll('odysseus', 6, 14);
  expect(() => table.stop('odysseus')).toThrow('It is too late to turn back.');
  expect(table.roll('odysseus', 9).verdict).toBe('Odysseus hits the ground');
  expect(table.sheet('odysseus')).toMatchObject({ hitPoints: 6, discord: 1, pathos: 1 });
});

test('a climber who catches hold tries the same stage again', () => {
  const table = climb(2).roll('odysseus', 1).roll('odysseus', 6, 14).roll('odysseus', 4);
  expect([table.verdict, table.progress, table.sheet('odysseus').hitPoints]).toEqual([null, [1], 12]);
  expect(table.roll('odysseus', 1).verdict).toBe('Odysseus reaches the top');
});

test('a fall can be set by itself, and Discord stops at 18', () => {
  const table = games().give('odysseus', { discord: 18 }).set({ feat: 'fall', difficulty: 2 }, 'odysseus');
  expect(table.roll('odysseus', 6).sheet('odysseus')).toMatchObject({ hitPoints: 10, discord: 18, pathos: 1 });
});

test('a novice who dives well gains the skill, and one who does not may drown', () => {
  const dive = () => games().set({ feat: 'dive', difficulty: 2 }, 'Cyclops').roll('Cyclops', 1);
  expect(dive().roll('Cyclops', 1).sheet('Cyclops').skills).toEqual(['diving']);
  const table = dive().roll('Cyclops', 6, 20).roll('Cyclops', 20);
  expect(table.voyage.character('Cyclops')).toMatchObject({ lost: { how: 'drowned' } });
  expect(table.sheet('Cyclops')).toMatchObject({ skills: [], discord: 0 });
});
