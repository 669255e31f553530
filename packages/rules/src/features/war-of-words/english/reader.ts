import type { Findings, Reader, Vocabulary } from '../reading/reader';
import { mentions, onward } from '../reading/spans';
import { isInvoked, isManner, isWielded, mentionsOf, type Reading, situationIn } from './claims';
import { readClauses } from './clauses';
import { FIRST_PERSON, isSmall } from './grammar';
import { formsOfWord, inflectedLike } from './inflection';
import { namesIn } from './people';
import { aimOf, impliedAim, speaks } from './targets';
import { before, tokensOf, widened } from './tokens';
import { LIGHT } from './verbs';

function readingOf(text: string, { speaker, opponents, allies, verbs }: Vocabulary): Reading {
  const tokens = tokensOf(text);
  const names = namesIn(tokens, [...opponents, ...allies, speaker]);
  const listed = mentions(tokens, verbs, formsOfWord);
  const wording = { tokens, speaker, opponents, names, listed };
  const { voices, deeds } = readClauses(wording);
  if (deeds.length) return { ...wording, voices, deeds };
  // “Under cover of night strike the loom” has no subject, and “I beg you” does what it says even inside a quotation.
  const stray = listed.filter(({ start, end }) =>
    tokens[start]?.quoted
      ? /\bi $/.test(before(tokens, start)) && /^(?:\S+ )?you\b/.test(onward(tokens, end))
      : voices[start] === 'own' &&
        !isSmall(tokens[start - 1]?.key ?? '') &&
        /^(?:the|him|her|them)\b/.test(onward(tokens, end)),
  );
  return {
    ...wording,
    voices,
    deeds: stray.map(({ thing, ...span }) => ({ ...span, word: thing.word, entry: thing })),
  };
}

/** Words that are only spoken, with no verb around them, are asked or said. */
function unwrittenVerb(text: string, { tokens }: Reading): string | null {
  const spoken =
    tokens.some(({ quoted }) => quoted) ||
    (tokens.length > 2 && tokens.some(({ key }) => FIRST_PERSON.has(key) || /^your?$/.test(key)));
  if (tokens.length > 0 && /\?\W*$/.test(text)) return 'ask';
  return spoken ? 'say' : null;
}

function find(text: string, vocabulary: Vocabulary): Findings {
  const reading = readingOf(text, vocabulary);
  const { tokens, deeds } = reading;
  const items = mentionsOf(reading, vocabulary.equipment);
  const bonds = mentionsOf(reading, vocabulary.relationships);
  return {
    tokens,
    deeds,
    adverbs: mentions(tokens, vocabulary.adverbs, formsOfWord),
    items,
    bonds,
    situation: situationIn(reading, [...items, ...bonds]),
    unwrittenVerb: unwrittenVerb(text, reading),
    isSlight: ({ word, start }) => LIGHT.has(word) || Boolean(tokens[start]?.key.endsWith('ing')),
    speaks: (deed) => speaks(reading, deed),
    aimOf: (deed, isFree) => aimOf(reading, deed, isFree),
    impliedAim: (deed, isFree) => impliedAim(reading, deed, isFree),
    isManner: (adverb) => isManner(reading, adverb),
    isWielded: (item) => isWielded(reading, item),
    isInvoked: (bond) => isInvoked(reading, bond),
    widened: (span) => widened(tokens, span),
  };
}

/** English has a reader of its own, since its verbs are told from its nouns by their place and not by their endings. */
export const ENGLISH_READER: Reader = {
  find,
  formsOfWord,
  firstPerson: ({ word }) => word,
  aimed: (_, { words }) => words,
  replaceVerb: (text, { parts }, { from, to }, verb) =>
    text.slice(0, from) + inflectedLike(text.slice(from, to), parts.verb ?? '', verb) + text.slice(to),
  plainName: (name) => name.toLowerCase().replace(/ (the|an?) /g, ' '),
};
