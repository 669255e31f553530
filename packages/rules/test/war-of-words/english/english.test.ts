import { describe, expect, test } from 'vitest';
import { marked } from '../marking';
import { SCENES } from './scenes';

describe.each([
  ['practice', 200],
  ['awkward', 207],
  ['fresh', 50],
])('the %s sentences', (set, count) => {
  const sentences = marked(new URL(`${set}.txt`, import.meta.url), SCENES);

  test(`are ${count}, all different`, () => {
    expect(new Set(sentences.map(({ text }) => text)).size).toBe(count);
  });

  test.each(sentences)('$text', ({ label, reading }) => {
    expect(reading).toBe(label);
  });
});
