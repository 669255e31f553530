import { describe, expect, test } from 'vitest';
import { marked } from '../marking';
import { SCENES } from './scenes';

describe.each([
  ['fr', 'practice', 64],
  ['fr', 'awkward', 24],
  ['fr', 'fresh', 30],
  ['es', 'practice', 66],
  ['es', 'awkward', 27],
  ['es', 'fresh', 30],
] as const)('in %s, the %s sentences', (language, set, count) => {
  const sentences = marked(new URL(`${language}-${set}.txt`, import.meta.url), SCENES[language], language);

  test(`are ${count}, all different`, () => {
    expect(new Set(sentences.map(({ text }) => text)).size).toBe(count);
  });

  test.each(sentences)('$text', ({ label, reading }) => {
    expect(reading).toBe(label);
  });
});
