import { expect, test } from 'vitest';
import { countSyllables } from '../../src/features/options/syllables';
import { epithetLength } from '../../src/index';

test.each([
  ['sly', 'short'],
  ['wily', 'short'],
  ['swift-footed', 'short'],
  ['rosy-fingered', 'medium'],
  ['much-enduring', 'medium'],
  ['sacker of cities', 'medium'],
  ['son of Laertes', 'medium'],
  ['tamer of horses', 'medium'],
  ['man of many devices', 'long'],
  ['beloved of Athena', 'long'],
  ['husband of Penelope', 'long'],
  ['equal of Zeus in counsel', 'long'],
  ['shepherd of the people', 'medium'],
  ['δῖος', 'short'],
  ['πολύτροπος', 'medium'],
  ['πολύτλας δῖος Ὀδυσσεύς', 'long'],
])('“%s” is %s', (words, length) => {
  expect(epithetLength(words)).toBe(length);
});

test.each([
  'ROSY-FINGERED',
  '  rosy   fingered ',
  'Rosy–Fingered',
  'rosy\u2011fingered',
  'rosy - fingered!',
  'rosy\u00a0fingered',
])('hyphens, capitals and stray spaces change nothing in %j', (words) => {
  expect([countSyllables(words), epithetLength(words)]).toEqual([4, 'medium']);
});

test.each(['', '   ', '--', '’'])('%j, which has no syllable, is short', (words) => {
  expect(epithetLength(words)).toBe('short');
});

/** Each kind lists its words by their number of syllables, from one up. */
const KINDS = {
  possessives: ['Troy’s gods’', "Zeus's Circe’s prince’s horse’s", 'Laertes’ Athena’s', 'Odysseus’s Penelope’s'],
  'Homeric epithets': [
    'wiles o’er',
    'grey-eyed wine-dark white-armed well-greaved fair-cheeked godlike Zeus-born homeward',
    'earth-shaker great-hearted golden-throned horsebreaker glorious resourceful goddesses',
    'cloud-gatherer aegis-bearing laughter-loving long-suffering lion-hearted',
  ],
  'Greek names': [
    'Zeus Thebes',
    'Circe Hermes Peleus Aegeus Tyche Io Thoas Daphne Scylla',
    'Odysseus Achilles Heracles Hercules Socrates Polites Atreides Pelides Ismene Clymene Theano Althaia Achaeans',
    'Agamemnon Telemachus Perimedes Eurybates Anticleia Anticlea Laomedon Deiphobus Mnemosyne Hippolyte Alcyone Pirithous',
    'Iphigenia Laertiades Protesilaus Amphiaraus Neoptolemus Laestrygonians',
  ],
  'Greek names with accents': ['Zeús', 'Kirkē', 'Athēnē Boötes', 'Nausicaä Pénélope'],
  'English words that end like Greek names': [
    'tides guides gnome',
    'besides debates circles cycles',
    'oracles miracles',
  ],
  'Greek script': [
    'Ζεύς',
    'δῖος υἱός πάις',
    'Ὀδυσσεύς ΟΔΥΣΣΕΥΣ γλαυκῶπις Ἀχαιοί',
    'Ἀτρεΐδης Ναυσικάα',
    'ῥοδοδάκτυλος ἐυκνήμιδες',
  ],
};

test.each(Object.entries(KINDS))('%s are counted as they are said', (_, byCount) => {
  const expected = byCount.flatMap((words, index) => words.split(' ').map((word) => [word, index + 1]));

  expect(expected.map(([word]) => [word, countSyllables(word)])).toEqual(expected);
});
