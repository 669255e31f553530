import { type Message, msg } from './messages';

const NUMERALS = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

export function roman(number: number): string {
  const [letters, worth] = NUMERALS.find(([, worth]) => worth <= number) ?? [];
  return letters && worth ? letters + roman(number - worth) : '';
}

export function islandNumber(order: number): Message {
  return msg('island', 'Island {roman}', { roman: roman(order) });
}

export function kilobytes(size: number): Message {
  return msg('kilobytes', '{size} kB', { size });
}

export function megabytes(size: number): Message {
  return msg('megabytes', '{size} MB', { size });
}
