import type { Aim, Deed, IsFree, Named } from '../reading/reader';
import { endOf, type Span, within } from '../reading/spans';
import { classesOf, type Gender, genderIn, isIn } from './classes';
import type { Reading } from './clauses';
import { genderOf } from './names';
import { isAdverb, nameAt, previous, widened } from './wording';

type Written = Aim & { span: Span };

function soleOpponent({ opponents: [only, another] }: Reading): Named | undefined {
  return another ? undefined : only;
}

/** Whom a pronoun stands for: the opponent who was named last and fits it, or else whoever alone does. */
function meantBy(reading: Reading, at: number, gender: Gender): Named | undefined {
  const { grammar, names, opponents, speaker } = reading;
  const fits = (one: Named) => gender === 'any' || (genderOf(grammar, one) ?? gender) === gender;
  const named = names.filter(({ thing, start }) => start < at && thing !== speaker && fits(thing));
  const latest = named.findLast(({ thing }) => opponents.includes(thing));
  if (latest) return latest.thing;
  const certain = opponents.filter((one) => genderOf(grammar, one) === gender);
  const possible = certain.length ? certain : opponents.filter((one) => fits(one) && gender !== 'plural');
  return possible.length === 1 ? possible[0] : undefined;
}

/** Whoever a name, “her” or “the witch” at a place is. */
function personAt(reading: Reading, at: number): Written | undefined {
  const { grammar, tokens, speaker } = reading;
  const { definite, determiners } = classesOf(grammar);
  const hasArticle = isIn(definite, tokens[at]) && tokens[at + 1]?.opens === null;
  const word = at + Number(hasArticle && !nameAt(reading, at));
  const name = nameAt(reading, word);
  if (name) return name.thing === speaker ? undefined : { person: name.thing, span: widened(reading, name) };
  const gender = genderIn(grammar.people, tokens[word]);
  const isAnothers = !hasArticle && isIn(determiners, previous(reading, at));
  const person = gender && !isAnothers ? meantBy(reading, word, gender) : undefined;
  return person && { person, span: { start: at, end: word + 1 } };
}

/** The words that follow a verb and belong to it. */
function phraseOf({ grammar, tokens, voices, deeds }: Reading, deed: Deed): Span {
  const stops = (_: string, at: number) =>
    (voices[at] !== 'own' && voices[at] !== 'denied') ||
    isIn(grammar.conjunctions, tokens[at]) ||
    deeds.some(({ lead }) => lead === at);
  return { start: deed.end, end: endOf(tokens, deed.end, stops) };
}

/** The pronoun that leans on a verb, before it or joined on. */
function pronounOf(reading: Reading, deed: Deed): Written | undefined {
  const { grammar, tokens, deeds } = reading;
  const lead = deeds.find(({ start }) => start === deed.start)?.lead ?? deed.start;
  const end = endOf(tokens, deed.end, (_, at) => !tokens[at]?.attached);
  for (let at = lead; at < end; at++) {
    // The article of a named subject is spelled like a pronoun.
    const isArticle = at < deed.start && nameAt(reading, at + 1) !== undefined;
    const gender = isArticle ? undefined : genderIn(grammar.objects, tokens[at]);
    const person = gender && meantBy(reading, at, gender);
    if (person) return { person, span: { start: at, end: at + 1 } };
  }
  return undefined;
}

/** Whether the verb is a way of saying something, as any is that has a quotation to go with it. */
export function speaks({ grammar, tokens }: Reading, deed: Deed): boolean {
  const beside = tokens.slice(Math.max(0, deed.start - 2), deed.end + 1);
  return grammar.verbs.speaking.has(deed.word) || beside.some(({ quoted }) => quoted);
}

/** Where a verb's object could begin: straight after it, or after a preposition that aims it. */
function placesOfObjects(reading: Reading, deed: Deed, phrase: Span, isFree: IsFree): { at: number; aimed: boolean }[] {
  const { grammar, tokens, voices } = reading;
  const places = [...tokens.keys()].filter(
    (at) => within(at, phrase) && isFree(at) && voices[at] === 'own' && !tokens[at]?.attached && !isAdverb(reading, at),
  );
  const aims = (at: number) =>
    isIn(grammar.prepositions.at, tokens[at]) ||
    [...grammar.governing].some(([word, verbs]) => verbs.has(deed.word) && word === tokens[at]?.spelt);
  return places.flatMap((at, index) => {
    if (aims(at)) return places.includes(at + 1) ? { at: at + 1, aimed: true } : [];
    return index === 0 && !isIn(classesOf(grammar).prepositions, tokens[at]) ? { at, aimed: false } : [];
  });
}

/** The noun phrase at a place. */
function thingAt(reading: Reading, start: number, phrase: Span, isFree: IsFree): Span | undefined {
  const { grammar, tokens, voices } = reading;
  const { determiners, prepositions, small } = classesOf(grammar);
  if (!isIn(determiners, tokens[start]) && !tokens[start]?.proper) return undefined;
  const closes = (_: string, at: number) =>
    at >= phrase.end ||
    !isFree(at) ||
    voices[at] !== 'own' ||
    isAdverb(reading, at) ||
    (isIn(prepositions, tokens[at]) && !isIn(grammar.prepositions.of, tokens[at]));
  const limit = endOf(tokens, start + 1, closes);
  const end = tokens.findLastIndex((token, at) => at < limit && !isIn(small, token)) + 1;
  return end > start ? { start, end } : undefined;
}

/** Every place in a span where an opponent is named. */
function opponentsIn(reading: Reading, span: Span, isFree: IsFree): Written[] {
  return reading.names.flatMap((name) =>
    within(name.start, span) && isFree(name.start) && reading.opponents.includes(name.thing)
      ? { person: name.thing, span: widened(reading, name) }
      : [],
  );
}

/** What the verb's own words aim it at: a person who is its object, a pronoun, an opponent's belongings, and last a thing. */
export function aimOf(reading: Reading, deed: Deed, isFree: IsFree): Aim | undefined {
  const phrase = phraseOf(reading, deed);
  const places = placesOfObjects(reading, deed, phrase, isFree);
  const isSpeech = speaks(reading, deed);
  const [person] = places.flatMap(({ at }) => personAt(reading, at) ?? []);
  const [owner] = isSpeech ? [] : opponentsIn(reading, phrase, isFree);
  const pronoun = pronounOf(reading, deed);
  // What follows a verb of speech is what is said, unless it is marked as the hearer or the verb takes no mark.
  const { personal, governing, verbs } = reading.grammar;
  const marksHearer = personal !== '' || [verbs.saying, ...governing.values()].some((some) => some.has(deed.word));
  const [thing] = places.flatMap(({ at, aimed }) =>
    isSpeech && !aimed && marksHearer ? [] : (thingAt(reading, at, phrase, isFree) ?? []),
  );
  // “Le pregunto al portero” says who “le” is.
  const doubles = personal !== '' && thing && reading.tokens[thing.start - 1]?.spelt === personal && isSpeech;
  return person ?? (doubles ? undefined : pronoun) ?? owner ?? (thing && { span: thing });
}

/** With no aim of its own, a verb is for an opponent whom the speaker has turned to, or who is there to hear it. */
export function impliedAim(reading: Reading, deed: Deed | undefined, isFree: IsFree): Aim | undefined {
  const { voices, tokens, deeds, opponents } = reading;
  const named = opponentsIn(reading, { start: 0, end: tokens.length }, isFree);
  const isSpokenOf = ({ start }: Span) => isIn(reading.grammar.prepositions.of, previous(reading, start));
  const faced = deeds
    .flatMap((other) => (other === deed ? [] : (aimOf(reading, other, isFree) ?? [])))
    .find(({ person }) => person && opponents.includes(person));
  const turnedTo = faced ?? named.find(({ span }) => voices[span.end - 1] === 'own' && !isSpokenOf(span));
  if (turnedTo || (deed && !speaks(reading, deed))) return turnedTo;
  const only = soleOpponent(reading);
  return only ? { person: only } : named.find(({ span }) => voices[span.end - 1] !== 'denied');
}
