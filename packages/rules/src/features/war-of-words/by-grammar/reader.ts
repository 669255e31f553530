import { type Rewrites, rewritten } from '../../../lib';
import type { Lexeme } from '../../../model/records/war-of-words';
import type { Findings, Reader, Vocabulary } from '../reading/reader';
import { mentions } from '../reading/spans';
import type { Form } from '../reading/words';
import { isInvoked, isManner, isWielded, situationIn } from './claims';
import { classesOf, isIn } from './classes';
import { type Reading, readClauses } from './clauses';
import { written } from './conjugation';
import type { Grammar } from './grammar';
import { formsOfName } from './names';
import { aimed, replaceVerb } from './rewriting';
import { aimOf, impliedAim, speaks } from './targets';
import { tokensOf } from './tokens';
import { spellingsOf } from './verbs';
import { canBe, formsOfAdverb, widened, wordingOf } from './wording';

/** Words that are only spoken, with no verb around them, are asked or said. */
function unwrittenVerb(text: string, { grammar, tokens, firstPerson }: Reading): string | null {
  if (tokens.length > 0 && /\?[^\p{L}\p{N}]*$/u.test(text)) return grammar.verbs.ask;
  const addresses = tokens.some((token) => isIn(grammar.possessives.yours, token));
  const spoken = tokens.some(({ quoted }) => quoted) || (tokens.length > 2 && (firstPerson || addresses));
  return spoken ? grammar.verbs.say : null;
}

function find(grammar: Grammar, text: string, vocabulary: Vocabulary): Findings {
  const reading = readClauses(wordingOf(grammar, text, vocabulary));
  const { tokens, deeds, adverbs, candidates } = reading;
  const mentionsOf = (names: readonly string[]) => mentions(tokens, names, (name) => formsOfName(grammar, name));
  const items = mentionsOf(vocabulary.equipment);
  const bonds = mentionsOf(vocabulary.relationships);
  return {
    tokens,
    deeds,
    adverbs,
    items,
    bonds,
    situation: situationIn(reading, [...items, ...bonds]),
    unwrittenVerb: unwrittenVerb(text, reading),
    isSlight: ({ word, start }) => grammar.verbs.light.has(word) || canBe(candidates[start], 'gerund'),
    speaks: (deed) => speaks(reading, deed),
    aimOf: (deed, isFree) => aimOf(reading, deed, isFree),
    impliedAim: (deed, isFree) => impliedAim(reading, deed, isFree),
    isManner: (adverb) => isManner(reading, adverb),
    isWielded: (item) => isWielded(reading, item),
    isInvoked: (bond) => isInvoked(reading, bond),
    widened: (span) => widened(reading, span),
  };
}

function formsOfWord(grammar: Grammar, entry: Lexeme): Form[] {
  if (entry.part === 'adverb') return formsOfAdverb(grammar, entry);
  return [...spellingsOf(grammar, entry)].flatMap(([key, forms]) => forms.map(({ rest }) => [key, ...rest]));
}

/** The reader for any language that a grammar describes. */
export function readerBy(grammar: Grammar, mending: Rewrites): Reader {
  const mend = (words: string) => rewritten(words, mending);
  const { definite, prepositions } = classesOf(grammar);
  return {
    find: (text, vocabulary) => find(grammar, text, vocabulary),
    formsOfWord: (entry) => formsOfWord(grammar, entry),
    firstPerson: (verb) => written(grammar, verb, 'I', 'I'),
    aimed: (verb, target) => mend(aimed(grammar, verb, target)),
    replaceVerb: (text, read, mark, verb) => replaceVerb(grammar, mend, text, read, mark, verb),
    plainName: (name) =>
      tokensOf(grammar, name)
        .flatMap((token) =>
          [definite, grammar.indefinite, prepositions].some((words) => isIn(words, token)) ? [] : token.key,
        )
        .join(' '),
  };
}
