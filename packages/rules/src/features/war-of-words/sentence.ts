import { clipped } from '../../lib';
import { type Fixes, type Lexeme, MAX_PHRASE, type Part, type Target } from '../../model/records/war-of-words';
import { isInvoked, isManner, isWielded, mentionsOf, type Reading, situationIn } from './claims';
import { type Deed, readClauses } from './clauses';
import { FIRST_PERSON, isSmall } from './grammar';
import { formsOfWord, inflectedLike } from './inflection';
import { generalVerb } from './lexicon.queries';
import { type Named, namesIn } from './people';
import { before, type Mention, mentions, onward, type Span, widened, within } from './spans';
import { aimOf, impliedAim, speaks } from './targets';
import { tokensOf } from './tokens';
import { LIGHT } from './verbs';

/** All that one character's sentence can be about. */
export type Vocabulary = {
  speaker: Named;
  verbs: readonly Lexeme[];
  adverbs: readonly Lexeme[];
  equipment: readonly string[];
  relationships: readonly string[];
  opponents: readonly Named[];
  allies: readonly Named[];
  /** Of several verbs or adverbs, the one that counts is worth most. 0 is of no use. */
  worth(word: Lexeme): number;
};

export type Parts = Record<Exclude<Part, 'target'>, string | null> & { target: Target | null };

/** Where a part is written, in characters. */
export type Mark = { part: Part; from: number; to: number };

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

/**
 * Of the speaker's verbs, the listed one with the largest die. One that is not listed stands in where there is none, or
 * where it does the talking and the listed one is a mere gesture: “I hold out my hand and apologise”.
 */
function chiefDeed(reading: Reading, deeds: readonly Deed[], { worth }: Vocabulary): Deed | undefined {
  const weighed = deeds.map((deed) => {
    const person = aimOf(reading, deed, () => true)?.person;
    const aimed = person !== undefined && reading.opponents.includes(person);
    const aside = LIGHT.has(deed.word) || reading.tokens[deed.start]?.key.endsWith('ing');
    return {
      deed,
      die: worth(deed.entry ?? generalVerb(deed.word)),
      force: 4 * Number(speaks(reading, deed)) + 2 * Number(aimed) + Number(!aside),
    };
  });
  weighed.sort((a, b) => b.die - a.die || b.force - a.force);
  const listed = weighed.find(({ deed }) => deed.entry);
  const other = weighed.find(({ deed }) => !deed.entry);
  if (!listed || !other) return (listed ?? other)?.deed;
  const gesture =
    listed.die === 0
      ? listed.force < 2 || other.force >= listed.force + 2
      : listed.die <= other.die && other.force >= 4 && listed.force < 4;
  return gesture ? other.deed : listed.deed;
}

/** Words that are only spoken, with no verb around them, are asked or said. */
function unwrittenVerb(text: string, { tokens }: Reading): string | null {
  const spoken =
    tokens.some(({ quoted }) => quoted) ||
    (tokens.length > 2 && tokens.some(({ key }) => FIRST_PERSON.has(key) || /^your?$/.test(key)));
  if (tokens.length > 0 && /\?\W*$/.test(text)) return 'ask';
  return spoken ? 'say' : null;
}

/** Finds the parts of an action in what a player has typed. A part that has been set by hand is looked for only to be marked. */
export function readSentence(text: string, vocabulary: Vocabulary, fixes: Fixes = {}): { parts: Parts; marks: Mark[] } {
  const reading = readingOf(text, vocabulary);
  const { tokens } = reading;
  const taken: Span[] = [];
  const marks: Mark[] = [];
  const isFree = (at: number) => !taken.some((span) => within(at, span));

  function mark(part: Part, span: Span): string {
    const start = isFree(span.start) ? span.start : span.start + 1;
    taken.push({ start, end: span.end });
    const [from, to] = [tokens[start]?.from ?? 0, tokens[span.end - 1]?.to ?? 0];
    if (!marks.some((other) => from < other.to && other.from < to)) marks.push({ part, from, to });
    return clipped(text.slice(from, to), MAX_PHRASE);
  }

  function claim(
    part: 'adverb' | 'equipment' | 'relationship',
    found: Mention<string>[],
    earns: (one: Mention<string>) => boolean,
  ) {
    const fix = fixes[part];
    const mention = found.find((one) => isFree(one.start) && (fix === undefined ? earns(one) : one.thing === fix));
    if (mention) mark(part, part === 'adverb' ? mention : widened(tokens, mention));
    return fix === undefined ? (mention?.thing ?? null) : fix;
  }

  const items = mentionsOf(reading, vocabulary.equipment);
  const bonds = mentionsOf(reading, vocabulary.relationships);
  const clause = fixes.situation === undefined ? situationIn(reading, [...items, ...bonds]) : undefined;
  const outside = reading.deeds.filter(({ start }) => !clause || !within(start, clause));
  // “I take advantage of the fog” is an action, unless another goes with it.
  const situation = clause && (outside.length || !reading.deeds.length) ? mark('situation', clause) : null;

  const deeds = situation ? outside : reading.deeds;
  const deed = deeds.find(({ word }) => word === fixes.verb) ?? chiefDeed(reading, deeds, vocabulary);
  if (deed && (fixes.verb ?? deed.word) === deed.word) mark('verb', deed);

  const adverbs = mentions(tokens, vocabulary.adverbs, formsOfWord)
    .sort((a, b) => vocabulary.worth(b.thing) - vocabulary.worth(a.thing))
    .map((mention) => ({ ...mention, thing: mention.thing.word }));
  const adverb = claim('adverb', adverbs, (one) => isManner(reading, one));
  const equipment = claim('equipment', items, (item) => isWielded(reading, item));

  const verb = fixes.verb ?? deed?.word ?? unwrittenVerb(text, reading);
  const aim = (deed && aimOf(reading, deed, isFree)) ?? (verb ? impliedAim(reading, deed, isFree) : undefined);
  const agreed = fixes.target === undefined || (aim?.person && aim.person.id === fixes.target?.character);
  const words = aim?.span && agreed ? mark('target', aim.span) : '';
  const found = aim ? { character: aim.person?.id ?? null, words: aim.person?.name ?? words } : null;
  const target = fixes.target === undefined ? found : fixes.target;
  const relationship = claim('relationship', bonds, (bond) => isInvoked(reading, bond));

  return {
    parts: { verb, adverb, equipment, target, relationship, situation: fixes.situation || situation },
    marks: marks.sort((a, b) => a.from - b.from),
  };
}

/** The same sentence with another verb, so that the chronicle tells what was rolled. */
export function withVerb(
  text: string,
  { parts, marks }: { parts: Parts; marks: readonly Mark[] },
  verb: string,
): string {
  const mark = marks.find(({ part }) => part === 'verb');
  if (mark)
    return (
      text.slice(0, mark.from) +
      inflectedLike(text.slice(mark.from, mark.to), parts.verb ?? '', verb) +
      text.slice(mark.to)
    );
  const told = text.trimEnd();
  return `${told}${/[\p{L}\p{N}]$/u.test(told) ? '.' : ''} ${['I', verb, parts.target?.words].filter(Boolean).join(' ')}.`;
}

/** The sentence for an action that was built from taps. */
export function composeSentence({ verb, adverb, equipment, target, relationship, situation }: Parts): string {
  if (!verb) return '';
  const means = equipment && `with my ${equipment.replace(/^(the|an?|my) /i, '')}`;
  const action = ['I', adverb, verb, target?.words, means].filter(Boolean).join(' ');
  return `${action}${relationship ? `, for ${relationship}` : ''}${situation ? ` (${situation})` : ''}.`;
}
