import { ENGLISH } from '@wine-dark-sea/rules/core';
import MiniSearch, { type SearchOptions } from 'minisearch';
import { stemmer } from 'stemmer';
import { LANGUAGE, t } from '../../platform/language';
import { SECTIONS, type Section } from './sections';

/** Outside English, an apostrophe parts two words: “l’épithète”. */
export const WORD = LANGUAGE === ENGLISH ? /[\p{L}\p{M}\p{N}]+(?:['’‘ʼ]\p{L}+)?/gu : /[\p{L}\p{M}\p{N}]{2,}/gu;
const STEM = 6;

/** The words of a question that say nothing of its subject, without accents or apostrophes. */
const IGNORED = new Set(
  t(
    'a about am an and any are as at be by can could did do does doesnt dont for from get happen happens has have how i if in is it its many me mean means much my of on or our rule rules ruling should so that the their there they this to we what when where which who why will with work works would you your',
  ).split(' '),
);

/** What a word is matched by, whatever its ending, its apostrophe or its side of the Atlantic. */
export function termOf(word: string): string | null {
  // An accent is all that tells “dé” from “de”.
  const short = word.normalize().toLowerCase();
  if (LANGUAGE !== ENGLISH && /^\p{L}\P{ASCII}s?$/u.test(short)) return short.replace(/s$/, '');
  const plain = word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['’‘ʼ]s$|['’‘ʼ]|\p{M}/gu, '');
  if (IGNORED.has(plain)) return null;
  // Any other language is matched by a word's first letters, which its endings leave alone.
  if (LANGUAGE !== ENGLISH) return plain.replace(/s$/, '').slice(0, STEM);
  // The stemmer takes “ties” for the plural of “ty”.
  if (/^(?:[tdl]ie[sd]|[tdl]ying)$/.test(plain)) return `${plain.charAt(0)}ie`;
  return stemmer(plain.replace(/(?<=...)our/, 'or').replace(/(?<=...)is(?=e[sd]?$|ing$)/, 'iz'));
}

const index = new MiniSearch<Section & { defined: string }>({
  fields: ['title', 'defined', 'body'],
  tokenize: (text) => text.match(WORD) ?? [],
  processTerm: termOf,
  searchOptions: { boost: { title: 4, defined: 2 } },
});
// The rules put a term in bold where they define it.
index.addAll(SECTIONS.map((section) => ({ ...section, defined: section.body.match(/\*\*.+?\*\*/g)?.join(' ') ?? '' })));

const isUnknown = (term: string) => index.search(term, { processTerm: (same) => same }).length === 0;

/** Only a word that the rules never use is taken to be unfinished or misspelt, or “tie” would find “the” and “time”. */
const FORGIVING: SearchOptions = {
  prefix: isUnknown,
  fuzzy: (term) => term.length > 3 && isUnknown(term) && (term.length > 5 ? 2 : 1),
};

/** `terms` are those to mark in it. */
export type Hit = { section: Section; terms: string[] };

/** The sections that have all of a query's words, or failing that some of them, the best first. Null if it has none. */
export function searchRules(query: string): Hit[] | null {
  if (!query.match(WORD)?.some(termOf)) return null;
  const whole = index.search(query, { ...FORGIVING, combineWith: 'AND' });
  return (whole.length ? whole : index.search(query, FORGIVING)).flatMap(({ id, terms }) =>
    SECTIONS.filter((section) => section.id === id).map((section) => ({ section, terms })),
  );
}
