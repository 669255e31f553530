import { readFileSync } from 'node:fs';
import { LANGUAGES, readMessages, readOwnPack, readPage, readPart } from '@wine-dark-sea/content/read';
import { describe, expect, test } from 'vitest';
import { updated } from '../messages/catalogue';
import { extract } from '../messages/extract';
import { faultOf, faultsOf } from '../messages/faults';
import { looseEnglishIn } from '../messages/loose-english';
import { parsed, SCREENS, sourcesIn } from '../messages/sources';

const MESSAGES = extract();
const read = (path) => readFileSync(path, 'utf8');

/** Each string of some data, by its path. */
function stringsOf(value, path = '') {
  if (typeof value === 'string') return [[path, value]];
  return Object.entries(value ?? {}).flatMap(([key, part]) => stringsOf(part, `${path}/${key}`));
}

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  test('has every message, with its slots', () => {
    expect(faultsOf(readMessages(language), MESSAGES), 'Run "npm run messages".').toEqual([]);
  });

  test('has every island and table of the oracle, with their slots, and none left in English', () => {
    const { islands, oracle } = readOwnPack(language);
    const english = readOwnPack('en');
    const own = new Map(stringsOf({ islands, oracle }));
    const slots = (text) => [...new Set(text?.match(/\{\w+\}/g))].sort().join();
    const faults = stringsOf({ islands: english.islands, oracle: english.oracle }).filter(([path, text]) => {
      const translation = own.get(path);
      return (
        translation === undefined ||
        slots(translation) !== slots(text) ||
        (translation === text && /\w \w+ \w/.test(text))
      );
    });
    expect(faults).toEqual([]);
  });

  test.each(['basics', 'fates', 'book', 'motifs', 'war-of-words'])('has all that English has in %s.json', (file) => {
    const [own, english] = [language, 'en'].map((tag) => readPart(tag, file));
    expect(Object.keys(own).sort()).toEqual(Object.keys(english).sort());
  });

  test.each(['rules', 'war-of-words', 'feats'])('has the sections of %s.md', (page) => {
    const outline = (text) => text.match(/^#{1,2} /gm);
    expect(outline(readPage(language, page))).toEqual(outline(read(`docs/${page}.md`)));
  });
});

test.each([
  ['Ask {name}', 'Demander', 'it leaves out {name}'],
  ['Ask {name}', 'Demander à {name} {nom}', 'there is no {nom}'],
  [
    '{count, plural, one {# die} other {# dice}}',
    '{count, plural, one {un dé} other {des dés}}',
    'it leaves out {count}',
  ],
  ['Roll <b>now</b>', 'Lancer', 'it leaves out {b}'],
  ['Ask {name}', 'Demander à {name', expect.stringContaining('not an ICU message')],
  ['{name} {name, select, many {win} other {wins}}', 'Victoire de {name}', null],
])('“%s” as “%s” is judged', (english, translation, fault) => {
  expect(faultOf(english, translation)).toEqual(fault);
});

test('a catalogue keeps its translations, drops what has gone, and flags what is new or has changed', () => {
  const old =
    'msgid "Roll"\nmsgstr "Lancer"\n\nmsgid "Gone"\nmsgstr "Parti"\n\nmsgctxt "full"\nmsgid "Full."\nmsgstr "Complet."\n';
  const messages = [{ english: 'Roll' }, { code: 'full', english: 'It is full.' }, { english: 'New' }].map((one) => ({
    ...one,
    files: [],
  }));
  const catalogue = updated(`msgid ""\nmsgstr ""\n\n${old}`, 'fr', messages);

  expect(catalogue).not.toContain('Parti');
  expect(catalogue).toContain('Complet.');
  expect(faultsOf(catalogue, messages)).toEqual([
    '“It is full.”: its English has changed.',
    '“New”: it is not translated.',
  ]);
});

test('a code has one meaning, and a message is written out', () => {
  expect(() => extract([parsed('a.ts', "msg('full', 'Full.'); msg('full', 'No room.');")])).toThrow('the same code');
  expect(() => extract([parsed('a.ts', 't(words);')])).toThrow('a.ts:1: a message must be written out');
});

test('no message leans on a space at its edge, which a translator could not see', () => {
  expect(MESSAGES.filter(({ english }) => english !== english.trim())).toEqual([]);
});

test('no English is written straight into a screen', () => {
  expect(sourcesIn(SCREENS).flatMap(looseEnglishIn)).toEqual([]);
});

test.each([
  ['<p>Roll</p>', 1],
  ['<p title="roll" />', 1],
  ["<p>{locked ? t('locked in') : 'placing'}</p>", 1],
  ["const LABELS = { roll: 'Roll the dice' };", 1],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  ['const line = `${name} wins`;', 1],
  ["<p className=\"muted small\">{stage === 'placing' && t('Lock in')} · 3</p>", 0],
])('%s has %d loose', (source, count) => {
  expect(looseEnglishIn(parsed('Screen.tsx', source))).toHaveLength(count);
});
