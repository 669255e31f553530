import english from '@wine-dark-sea/content/en/motifs.json';
import type { Motif } from '@wine-dark-sea/rules/core';
import { BASICS, byLanguage, isSameName, MOTIFS } from '@wine-dark-sea/rules/core';
import * as z from 'zod/mini';
import { LANGUAGE, tableLanguage } from '../../platform/language';
import { seeded } from './seeded';

/** The words that call for each motif. Of several in one text, the first here is the most telling. */
const KEYWORDS = byLanguage(
  'motifs',
  z.pipe(z.partialRecord(z.enum(MOTIFS), z.string()), z.transform(signsOf)),
  english,
);

/** In the reader's language, it is the first of those words. */
export function nameOfMotif(motif: Motif): string {
  return KEYWORDS.of(LANGUAGE).find((sign) => sign.motif === motif)?.forms[0] ?? motif;
}

/** These stand for Odysseus, the narrator and the Fates, so no other speaker may wear them. */
const RESERVED: Motif[] = ['oar', 'lyre', 'spindle'];
const PEOPLE: Motif[] = [
  'helmet',
  'shield',
  'sword',
  'amphora',
  'dolphin',
  'gull',
  'olive-branch',
  'shell',
  'lion',
  'owl',
];
const PLACES: Motif[] = ['mountain', 'temple', 'tower', 'tree', 'cave', 'goat', 'gull', 'heron'];

/** A plural that is made otherwise is listed as a word of its own. */
function formsOf(word: string): string[] {
  return [word, /(s|sh|ch)$/.test(word) ? `${word}es` : `${word.replace(/([^aeo])y$/, '$1ie')}s`];
}

function signsOf(keywords: Partial<Record<Motif, string>>) {
  return Object.entries(keywords).map(([motif, words]) => ({
    motif: motif as Motif,
    forms: words.split(' ').flatMap(formsOf),
  }));
}

function named(text: string, barred: Motif[]): Motif | undefined {
  const words = new Set(text.toLowerCase().split(/\P{L}+/u));
  const signs = KEYWORDS.of(tableLanguage());
  return signs.find(({ motif, forms }) => forms.some((form) => words.has(form)) && !barred.includes(motif))?.motif;
}

function choose(texts: readonly string[], seed: string, stock: Motif[], barred: Motif[]): Motif {
  return texts.map((text) => named(text, barred)).find(Boolean) ?? stock[seeded(seed, stock.length)] ?? 'star';
}

/** `words` are texts, the most telling first: name, profession, epithets. `seed` settles what they leave open. */
export function motifForCharacter(words: readonly string[], seed: string): Motif {
  return BASICS.all().some(({ hero }) => isSameName(hero, words[0] ?? ''))
    ? 'oar'
    : choose(words, seed, PEOPLE, RESERVED);
}

/** `words` are texts, the most telling first: name, description. `seed` settles what they leave open. */
export function motifForIsland(words: readonly string[], seed: string): Motif {
  return choose(words, seed, PLACES, []);
}
