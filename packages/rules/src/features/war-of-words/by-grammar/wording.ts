import type { Lexeme } from '../../../model/records/war-of-words';
import type { Named, Vocabulary } from '../reading/reader';
import { type Mention, mentions, type Span, within } from '../reading/spans';
import { classesOf, isIn } from './classes';
import type { Role } from './conjugation';
import type { Grammar } from './grammar';
import { memo } from './memo';
import { namesIn } from './names';
import { keysOf, type Token, tokensOf } from './tokens';
import { type Candidate, candidateAt, withoutEnclitics } from './verbs';

/** A sentence's words, and all that can be said of each before its clauses are known. */
export type Wording = Pick<Vocabulary, 'speaker' | 'opponents'> & {
  grammar: Grammar;
  tokens: readonly Token[];
  /** By place. */
  candidates: readonly (Candidate | undefined)[];
  names: readonly Mention<Named>[];
  adverbs: Mention<Lexeme>[];
  fillers: readonly Span[];
  /** The speaker says “I”, so a verb in the third person is another's. */
  firstPerson: boolean;
};

const keysOfPhrases = memo((grammar: Grammar) =>
  memo((phrases: readonly string[]) => phrases.map((phrase) => keysOf(grammar, phrase))),
);

/** Where the longest of the phrases that starts at a place ends. */
export function endOfPhrase({ grammar, tokens }: Wording, phrases: readonly string[], at: number): number | undefined {
  const lengths = keysOfPhrases(grammar)(phrases).flatMap((keys) =>
    keys.every((key, place) => tokens[at + place]?.key === key) ? keys.length : [],
  );
  return lengths.length ? at + Math.max(...lengths) : undefined;
}

export function nameAt({ names }: Pick<Wording, 'names'>, at: number): Mention<Named> | undefined {
  return names.find((name) => within(at, name));
}

export function canBe(candidate: Pick<Candidate, 'roles'> | undefined, ...roles: Role[]): boolean {
  return candidate?.roles.some((role) => roles.includes(role)) ?? false;
}

/** A verb whose ending says “I” or “we”, and nothing else. */
export function isOwnVerb(candidate: Candidate | undefined): boolean {
  return candidate?.roles.every((role) => role === 'I' || role === 'we') ?? false;
}

/** The word before a place, unless punctuation parts them. */
export function previous({ tokens }: Pick<Wording, 'tokens'>, at: number): Token | undefined {
  return tokens[at]?.opens ? undefined : tokens[at - 1];
}

/** After an article or a preposition, what is spelled like a verb is a noun: “un grito”. */
export function isNoun(wording: Pick<Wording, 'grammar' | 'tokens'>, at: number): boolean {
  const { determiners, clitics, prepositions } = classesOf(wording.grammar);
  const before = previous(wording, at);
  return (isIn(determiners, before) || isIn(prepositions, before)) && !isIn(clitics, before);
}

/** Whether a word says how or when, and nothing of who does what. */
export function isAdverb({ grammar, tokens, adverbs, fillers, candidates }: Wording, at: number): boolean {
  const token = tokens[at];
  const hasEnding = grammar.adverbEndings.some((ending) => token?.key.slice(2).endsWith(ending));
  return (
    isIn(grammar.fillers, token) ||
    [...adverbs, ...fillers].some((span) => within(at, span)) ||
    (hasEnding && !candidates[at] && !isNoun({ grammar, tokens }, at))
  );
}

/** Takes in the “my” or “the” in front. */
export function widened(wording: Wording, { start, end }: Span): Span {
  return { start: start - Number(isIn(classesOf(wording.grammar).determiners, previous(wording, start))), end };
}

/** In « Pars, dis-je à Circé, ou meurs », the words that say who speaks are no part of the speech. */
function withoutAsides(wording: Omit<Wording, 'firstPerson' | 'adverbs' | 'fillers'>): Token[] {
  const { grammar, tokens, candidates, speaker } = wording;
  const { clitics, pronouns } = classesOf(grammar);
  let aside = false;
  return tokens.map((token, at) => {
    if (!token.quoted || !token.opens) return aside ? { ...token, quoted: false } : token;
    const verb = tokens.findIndex((one, place) => place >= at && !isIn(clitics, one));
    const after = tokens[verb + 1];
    const inverted = (after?.attached && isIn(pronouns, after)) || nameAt(wording, verb + 1)?.thing === speaker;
    const resumes = aside;
    aside = inverted && tokens[at - 1]?.quoted === true && grammar.verbs.speaking.has(candidates[verb]?.word ?? '');
    return aside || resumes ? { ...token, quoted: !aside, opens: 'sentence' } : token;
  });
}

export function formsOfAdverb(grammar: Grammar, { word, forms }: Lexeme): string[][] {
  return [word, ...forms].map((form) => keysOf(grammar, form));
}

export function wordingOf(grammar: Grammar, text: string, vocabulary: Vocabulary): Wording {
  const { speaker, opponents, allies, verbs } = vocabulary;
  const words = tokensOf(grammar, text).flatMap((token) => withoutEnclitics(grammar, verbs, token));
  const candidates = words.map((_, at) => candidateAt(grammar, verbs, words, at));
  // A name that opens a sentence has a capital whether it is a name or not.
  const names = namesIn(grammar, words, [...opponents, ...allies, speaker]).filter(
    ({ start, end }) => !(end - start === 1 && words[start]?.opens && isOwnVerb(candidates[start])),
  );
  const found = { grammar, tokens: words, candidates, names, speaker, opponents };
  const tokens = withoutAsides(found);
  const classes = classesOf(grammar);
  const isHead = (at: number) => !previous(found, at) || isIn(classes.clitics, tokens[at - 1]);
  const firstPerson = tokens.some(
    (token, at) => !token.quoted && (isIn(classes.firstPerson, token) || (isHead(at) && isOwnVerb(candidates[at]))),
  );
  const adverbs = mentions(tokens, vocabulary.adverbs, (adverb) => formsOfAdverb(grammar, adverb));
  const fillers = mentions(tokens, keysOfPhrases(grammar)(grammar.fillerPhrases), (keys) => [keys]);
  return { ...found, tokens, adverbs, fillers, firstPerson };
}
