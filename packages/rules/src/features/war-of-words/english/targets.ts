import type { Aim, Deed, Named } from '../reading/reader';
import { endOf, next, onward, type Span, within } from '../reading/spans';
import type { Reading } from './claims';
import { isFirstPerson, isSpeech } from './clauses';
import { CONJUNCTIONS, DETERMINERS, isAdverb, isSmall, OBJECTS, SUBORDINATORS, setOf } from './grammar';
import { pronounFor, pronounOf } from './people';
import { before, widened } from './tokens';
import { ADDRESSING } from './verbs';

const LEADING = setOf(
  'at to on onto up down over into in through across from past against towards toward off out away under thanks',
);
const CLOSING = setOf('with using for to into by about remembering thinking i we me us myself himself herself');
const SAYINGS = /\b(?:stor(?:y|ies)|tales?|truth|lies?|jokes?|questions?|riddles?|everything|nothing|name|news)\b/;
const SOMEONE = setOf(
  'woman lady girl man fellow guy creature monster beast witch hag crone stranger opponent enemy foe',
);
const PASSED_OVER =
  /\b(?:ignor\w+|despite|spite of|unlike|about|attention to|back (?:on|to)|away from|past|behalf of) (?:the |\S+ ){0,1}$/;

function soleOpponent({ opponents: [only, another] }: Reading): Named | undefined {
  return another ? undefined : only;
}

/** Whom “her” or “the old man” stands for: whoever alone fits it, or else the one who was named last. */
function meantBy(reading: Reading, at: number): Named | undefined {
  const { tokens, names, opponents, speaker } = reading;
  const pronoun = pronounFor(tokens[at]?.key ?? '');
  const fits = (one: Named) => !pronoun || (pronounOf(one) ?? pronoun) === pronoun;
  const named = names.filter(
    ({ thing, start }) => start < at && thing !== speaker && fits(thing) && !PASSED_OVER.test(before(tokens, start)),
  );
  const latest = named.findLast(({ thing }) => opponents.includes(thing));
  const certain = opponents.filter((one) => pronoun && pronounOf(one) === pronoun);
  const possible = certain.length ? certain : opponents.filter((one) => fits(one) && pronoun !== 'them');
  if (latest) return latest.thing;
  if (possible.length === 1) return possible[0];
  return named.at(-1)?.thing ?? soleOpponent(reading);
}

/** Every place where someone other than the speaker is named or pointed to, and not passed over. */
function peopleIn(reading: Reading): (Aim & { span: Span })[] {
  const { tokens, names, speaker } = reading;
  const firstPerson = isFirstPerson(tokens);
  return tokens.flatMap(({ key }, at) => {
    const lead = before(tokens, at);
    const name = names.find((one) => within(at, one));
    if (PASSED_OVER.test(lead) && !/(?:past|ignores?) (?:the )?$/.test(lead)) return [];
    if (name)
      return name.start === at && name.thing !== speaker ? { person: name.thing, span: widened(tokens, name) } : [];
    const owns = (key === 'their' || key === 'your' || (key === 'his' && firstPerson)) && !lead.endsWith('with ');
    const described = SOMEONE.has(key) && /\b(?:the|this|that) (?:\S+ )?$/.test(lead) && soleOpponent(reading);
    if (!OBJECTS.has(key) && !owns && !described) return [];
    return { person: meantBy(reading, at), span: widened(tokens, { start: at, end: at + 1 }) };
  });
}

/** The words that belong to a verb. */
function phraseOf({ tokens, voices, deeds }: Reading, deed: Deed): Span {
  const stops = (key: string, at: number) =>
    voices[at] !== 'own' || key === 'i' || deeds.some(({ start }) => start === at);
  return { start: deed.end, end: endOf(tokens, deed.end, stops) };
}

/** The noun phrase that a verb acts on. */
function objectOf({ tokens }: Reading, phrase: Span, isFree: (at: number) => boolean): Span | undefined {
  const closes = (key: string) => CLOSING.has(key) || CONJUNCTIONS.has(key) || SUBORDINATORS.has(key) || isAdverb(key);
  const start = tokens.findIndex(
    ({ key }, at) => at >= phrase.start && isFree(at) && !LEADING.has(key) && !isAdverb(key),
  );
  const first = tokens[start]?.key ?? '';
  if (
    !within(start, phrase) ||
    closes(first) ||
    /^(?:back|forward|aside|around|low|closer|there|here|still)$/.test(first)
  )
    return undefined;
  const ends = (key: string, at: number) =>
    at >= phrase.end || !isFree(at) || (closes(key) && !DETERMINERS.has(tokens[at - 1]?.key ?? ''));
  return { start, end: endOf(tokens, start + 1, ends) };
}

/** Whether the verb is a way of saying something, as any is that has a quotation or a “that” to go with it. */
export function speaks({ tokens }: Reading, deed: Deed): boolean {
  const quoting =
    tokens[deed.end]?.quoted || tokens.slice(Math.max(0, deed.start - 2), deed.start).some(({ quoted }) => quoted);
  return isSpeech(deed) || quoting || /^(?:out )?that\b/.test(onward(tokens, deed.end));
}

/** After a verb of speech, a noun may be the hearer or only what is said. */
function isHearer({ tokens }: Reading, deed: Deed, { start, end }: Span): boolean {
  const words = tokens.slice(start, end).map(({ key }) => key);
  if (SAYINGS.test(words.join(' ')) || words.every(isSmall)) return false;
  return /\b(?:to|at|with) $/.test(before(tokens, start)) || (ADDRESSING.has(deed.word) && start === deed.end);
}

/** What the verb's own words aim it at. */
export function aimOf(reading: Reading, deed: Deed, isFree: (at: number) => boolean): Aim | undefined {
  const { tokens, opponents } = reading;
  const phrase = phraseOf(reading, deed);
  const withWhom = isSpeech(deed) && next(tokens, deed.end) === 'with' && next(tokens, deed.end + 1) === 'the';
  const object = objectOf(reading, { ...phrase, start: phrase.start + Number(withWhom) }, isFree);
  const someone = peopleIn(reading).find(({ person, span }) => {
    const isAlly = person && !opponents.includes(person);
    return within(span.end - 1, phrase) && isFree(span.end - 1) && (!isAlly || (object && within(span.start, object)));
  });
  if (someone) return someone.person && someone;
  return object && (!speaks(reading, deed) || isHearer(reading, deed, object)) ? { span: object } : undefined;
}

/** With no aim of its own, a verb is for an opponent whom the speaker has turned to, or who is there to hear it. */
export function impliedAim(reading: Reading, deed: Deed | undefined, isFree: (at: number) => boolean): Aim | undefined {
  const { voices, opponents, tokens } = reading;
  const others = peopleIn(reading).filter(
    ({ person, span }) => person && opponents.includes(person) && isFree(span.end - 1),
  );
  const own = others.filter(({ span }) => voices[span.end - 1] === 'own');
  const turnedTo = own.findLast(({ span }) => span.start < (deed?.start ?? 0)) ?? own[0];
  if (turnedTo || (deed && !speaks(reading, deed))) return turnedTo;
  const only = soleOpponent(reading);
  if (only) return { person: only };
  return (
    others.find(({ span }) => tokens[span.start]?.quoted) ??
    others.find(({ span }) => voices[span.end - 1] !== 'denied')
  );
}
