import { expect, test } from 'vitest';
import { format, listed } from '../../src/lib';

test.each([
  ['The Sponge Divers', 'many'],
  ['The Daughters of the Tide', 'many'],
  ['The Drowned', 'many'],
  ['The Keeper of the Winds', 'one'],
  ['The Priestess', 'one'],
  ['The Cyclops', 'one'],
  ['Hermes', 'one'],
  ['Odysseus', 'one'],
])('%s is %s', (name, number) => {
  expect(format('{name, select, many {many} other {one}}', { name }, 'en')).toBe(number);
});

test('a list of names that hold commas can still be read', () => {
  expect(listed(['Thoas', 'Kleon', 'Ianthe'], 'en')).toBe('Thoas, Kleon and Ianthe');
  expect(listed(['Thoas, friend of dogs', 'Kleon', 'Ianthe'], 'en')).toBe('Thoas, friend of dogs; Kleon; and Ianthe');
});
