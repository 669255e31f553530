import { endOf, type Mention, type Span, within } from '../reading/spans';
import { classesOf, isIn } from './classes';
import type { Reading } from './clauses';
import { headOf } from './subjects';
import { endOfPhrase, isNoun, nameAt, previous, widened } from './wording';

/** Which of the words that could add to a roll have earned it. */

/** Whose a thing is, by the possessive before it or the “of” after it. */
function ownerOf(reading: Reading, { start, end }: Span): 'own' | 'another' | 'unsaid' {
  const { grammar, tokens, speaker, firstPerson } = reading;
  const { mine, yours, theirs } = grammar.possessives;
  const { small, determiners } = classesOf(grammar);
  const near = previous(reading, start);
  // An adjective may come between: “ma vieille épée”.
  const word = !near || isIn(small, near) ? near : previous(reading, start - 1);
  if (isIn(mine, word)) return 'own';
  if (isIn(yours, word)) return 'another';
  if (isIn(theirs, word)) return firstPerson ? 'another' : 'own';
  if (tokens[end]?.opens || !isIn(grammar.prepositions.of, tokens[end])) return 'unsaid';
  const hasArticle = isIn(determiners, tokens[end + 1]);
  const owner = nameAt(reading, end + 1 + Number(hasArticle))?.thing;
  if (owner) return owner === speaker ? 'own' : 'another';
  return hasArticle ? 'another' : 'unsaid';
}

/** The verb whose object a thing is, or which speaks of it, and the preposition between them. */
function governorOf(reading: Reading, mention: Span): { verb: string; by: 'of' | 'none' } | undefined {
  const { grammar, tokens, deeds } = reading;
  const { start } = widened(reading, mention);
  const deed = deeds.findLast(({ end }) => end <= start);
  if (!deed) return undefined;
  const between = tokens.slice(deed.end, start);
  if (tokens[start]?.opens || between.some((token) => token.opens || isIn(grammar.prepositions.with, token)))
    return undefined;
  return { verb: deed.word, by: isIn(grammar.prepositions.of, between.at(-1)) ? 'of' : 'none' };
}

function isVerb({ deeds }: Reading, { start }: Span): boolean {
  return deeds.some((deed) => within(start, deed));
}

/** Equipment earns its die if it is the speaker's, and they use it: not if it is spoken of or put away. */
export function isWielded(reading: Reading, mention: Mention<string>): boolean {
  const { grammar, voices, tokens } = reading;
  const { verb = '', by } = governorOf(reading, mention) ?? {};
  if (voices[mention.start] !== 'own' || isVerb(reading, mention) || grammar.verbs.disusing.has(verb)) return false;
  if (grammar.verbs.placing.has(verb) && endOfPhrase(reading, grammar.putAway, mention.end)) return false;
  if (by === 'of' && grammar.verbs.discussing.has(verb)) return false;
  const owner = ownerOf(reading, mention);
  if (owner !== 'unsaid') return owner === 'own';
  const { start } = widened(reading, mention);
  return !isIn(grammar.indefinite, tokens[start]) || isIn(grammar.prepositions.with, previous(reading, start));
}

/** An adverb counts if it is how the speaker acts. */
export function isManner({ voices }: Reading, { start }: Span): boolean {
  return voices[start] === 'own';
}

/** A relationship counts wherever it is called on, but “her crew” is not “my crew”, and one that is forgotten is no help. */
export function isInvoked(reading: Reading, mention: Mention<string>): boolean {
  const { grammar, voices } = reading;
  const forgotten = grammar.verbs.forgetting.has(governorOf(reading, mention)?.verb ?? '');
  if (forgotten || voices[mention.start] === 'denied' || isVerb(reading, mention)) return false;
  const owner = ownerOf(reading, mention);
  if (reading.tokens[mention.start]?.proper || /^\p{Lu}\S*$/u.test(mention.thing)) return true;
  return owner === 'unsaid' ? !isIn(grammar.indefinite, previous(reading, mention.start)) : owner === 'own';
}

/** Where the words that open a situation at a place end. */
function endOfOpener(reading: Reading, at: number): number | undefined {
  const { grammar, deeds, voices, tokens } = reading;
  const deed = deeds.find((one) => within(at, one));
  if (deed) return at === deed.start && grammar.verbs.exploiting.has(deed.word) ? deed.end : undefined;
  const end = endOfPhrase(reading, grammar.situations, at);
  if (end === undefined || voices[at] !== 'own' || isNoun(reading, at)) return undefined;
  // “While I talk” is no situation, though “while she sleeps” is.
  const isClause = endOfPhrase(reading, grammar.subordinators, at) === end;
  const head = headOf(
    { ...reading, firstPerson: true },
    end,
    endOf(tokens, end, () => false),
    undefined,
  );
  return isClause && (head.subject === 'self' || (!head.subject && head.group)) ? undefined : end;
}

/** A clause that claims something from the situation. It ends where the action begins, and cannot claim a `sheet` word twice. */
export function situationIn(reading: Reading, sheet: readonly Span[]): Span | undefined {
  const { tokens, deeds } = reading;
  for (const start of tokens.keys()) {
    const first = endOfOpener(reading, start);
    if (first === undefined || tokens[first]?.opens !== null) continue;
    const end = endOf(tokens, first + 1, (_, at) => deeds.some(({ lead }) => lead === at));
    if (!sheet.some((span) => span.end === end && widened(reading, span).start <= first)) return { start, end };
  }
  return undefined;
}
