import { playAlone } from '@wine-dark-sea/testkit/rules/lone-voyages';
import { ashore } from '@wine-dark-sea/testkit/rules/voyage';
import { describe, expect, test } from 'vitest';
import { bookOf, plainText } from '../src/book';
import { format, isNotice, odysseusOf, phraseOf, resolveEdits, worded } from '../src/core';
import { withoutErased } from '../src/features';

test.each([
  ['fr', 'la nef de {name}', 'Ulysse', 'la nef d’Ulysse'],
  ['fr', 'la nef de {name}', 'Hélène', 'la nef d’Hélène'],
  ['fr', 'la nef de {name}', 'Yann', 'la nef de Yann'],
  ['fr', 'la nef de {name}', 'Le Cyclope', 'la nef du Cyclope'],
  ['fr', 'face à {name}', 'Les Naufrageurs', 'face aux Naufrageurs'],
  ['fr', 'avec {name}', ['Le Cyclope', 'Les Naufrageurs'], 'avec le Cyclope et les Naufrageurs'],
  ['fr', 'il aide {name}', 'Ulysse', 'il aide Ulysse'],
  ['fr', 'lorsque {name} parle', 'Ianthé', 'lorsqu’Ianthé parle'],
  ['fr', '{name} {name, select, many {gagnent} other {gagne}}', 'Les Naufrageurs', 'Les Naufrageurs gagnent'],
  ['fr', '{name, plural, one {# dé} other {# dés}}', 0, '0 dé'],
  ['es', '{name, plural, one {# dado} other {# dados}}', 0, '0 dados'],
  ['es', 'la nave de {name}', 'El Cíclope', 'la nave del Cíclope'],
  ['es', 'la nave de {name}', 'Elpenor', 'la nave de Elpenor'],
  ['es', 'Ulises y {name}', 'Iris', 'Ulises e Iris'],
  ['es', '{name} {name, select, many {ganan} other {gana}}', ['Ulises', 'Iris'], 'Ulises e Iris ganan'],
  ['en', '{name}, 3', 'סירה', '\u2068סירה\u2069, 3'],
  ['en', '{name} wins', '{name} <b>', '{name} <b> wins'],
])('in %s, “%s” takes %s', (language, template, name, written) => {
  expect(format(template, { name }, language)).toBe(written);
});

const ENGLISH_WORDS =
  /(?<!\p{L})(?:the|and|of|with|is|his|Odysseus|Mortality|Wanderlust)(?!\p{L})|[{}]|undefined|\[object/iu;

describe.each([
  ['fr', 'Ulysse'],
  ['es', 'Ulises'],
])('lone voyages in %s', (language, hero) => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'voyage %d ends, and neither its notices nor its book has any English',
    (seed) => {
      const { table, entries, ending } = playAlone(seed, 'sensible', language);
      const { blocks } = bookOf(table, resolveEdits(entries), {});
      const lines = [
        ...entries.filter(isNotice).map((notice) => worded(phraseOf(notice), language)),
        ...blocks.flatMap(({ lines, margin = [] }) => [plainText(lines), plainText(margin)]),
      ];

      expect([odysseusOf(table).name, ending === null]).toEqual([hero, false]);
      expect(lines.length).toBeGreaterThan(40);
      expect(lines.filter((line) => ENGLISH_WORDS.test(line.replace(/The Wine Dark Sea|The Forge/g, '')))).toEqual([]);
    },
  );
});

test('a notice from format 1 reads as it was stored, in any language', () => {
  expect(worded(phraseOf({ text: 'East takes the GM’s role.' }), 'fr')).toBe('East takes the GM’s role.');
});

test('a notice that was undone stays blank in every language once the thread that it quoted has gone', async () => {
  const game = ashore().naming('oath').by('East', 'thread.open', { type: 'oath', words: 'To return' });
  await game.byLedger('East', 'undo.take-back', { act: game.table.act.get('act').act });
  const once = withoutErased(game.entries, game.table);
  const undone = once.find(({ quotes }) => quotes === 'oath');

  expect(['en', 'fr'].map((language) => worded(phraseOf(undone), language))).toEqual(['', '']);
  expect(withoutErased(once, game.table)).toEqual(once);
});
