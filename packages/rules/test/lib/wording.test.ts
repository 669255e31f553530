import { expect, test } from 'vitest';
import { does, listed } from '../../src/lib';

test.each([
  ['The Sponge Divers', 'helps', 'help'],
  ['The Daughters of the Tide', 'misses', 'miss'],
  ['The Drowned', 'is', 'are'],
  ['The Keeper of the Winds', 'helps', 'helps'],
  ['The Priestess', 'has', 'has'],
  ['The Cyclops', 'holds', 'holds'],
  ['Hermes', 'wins', 'wins'],
  ['Odysseus', 'does', 'does'],
])('%s takes “%s” as “%s”', (name, verb, agreed) => {
  expect(does(name, verb)).toBe(`${name} ${agreed}`);
});

test('a list of names that hold commas can still be read', () => {
  expect(listed(['Thoas', 'Kleon', 'Ianthe'])).toBe('Thoas, Kleon and Ianthe');
  expect(listed(['Thoas, friend of dogs', 'Kleon', 'Ianthe'])).toBe('Thoas, friend of dogs; Kleon; and Ianthe');
});
