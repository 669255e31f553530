import { readdirSync, readFileSync } from 'node:fs';
import { MOTIFS } from '@wine-dark-sea/rules/core';
import { expect, test } from 'vitest';
import { motifForCharacter, motifForIsland } from '../src/widgets/art/choose-motif';

const FOLDER = new URL('../src/widgets/art/motifs/', import.meta.url);
const SEEDS = Array.from({ length: 200 }, (_, index) => `seed ${index}`);

test('every motif has a drawing, and every drawing a motif', () => {
  expect(readdirSync(FOLDER).sort()).toEqual(MOTIFS.map((motif) => `${motif}.svg`).sort());
  expect(MOTIFS.length).toBeGreaterThanOrEqual(40);
});

test('every drawing is small, can be reached by <use>, and has no style for the security policy to refuse', () => {
  for (const motif of MOTIFS) {
    const drawing = readFileSync(new URL(`${motif}.svg`, FOLDER), 'utf8');
    expect(drawing, motif).toContain('id="m" viewBox="0 0 100 100"');
    expect(drawing, motif).not.toContain('style');
    expect(drawing.length, motif).toBeLessThan(1200);
  }
});

test.each([
  [['Poseidon', 'who forgets nothing'], 'trident'],
  [['Ianthe', 'pilot', 'friend of dogs'], 'star'],
  [['Kleon', '', 'friend of dogs'], 'hound'],
  [['The Ship’s Cat of Troy'], 'cat'],
  [['The Eel King'], 'serpent'],
  [['THE HARPIES'], 'siren'],
  [['The Three Witches'], 'cauldron'],
  [['Odysseus'], 'oar'],
  [['The False Odysseus'], 'mask'],
])('the character %j wears the %s', (words, motif) => {
  expect(motifForCharacter(words, 'seed')).toBe(motif);
});

test.each([
  [['Isle of the Bronze Bees'], 'bee'],
  [['The Last Well', 'A wooden horse stands in the shallows.'], 'well'],
  [['Kydrane', 'A wooden horse stands in the shallows.'], 'horse'],
  [['Melanthis', 'Oars stand in rows up the hillside.'], 'oar'],
])('the island %j shows the %s', (words, motif) => {
  expect(motifForIsland(words, 'seed')).toBe(motif);
});

test('part of a word is not a keyword', () => {
  expect(motifForCharacter(['Catreus', 'who stares', 'archer'], 'seed')).toBe('bow');
});

test('without a keyword the seed chooses, always alike, and never the oar, the lyre or the spindle', () => {
  const chosen = () =>
    SEEDS.flatMap((seed) => [motifForCharacter(['Thoas', 'oar-scarred'], seed), motifForIsland([], seed)]);
  expect(chosen()).toEqual(chosen());
  expect(new Set(chosen()).size).toBeGreaterThan(12);
  expect(chosen().filter((motif) => ['oar', 'lyre', 'spindle'].includes(motif))).toEqual([]);
});
