import { formsOfName, formsOfWord } from './inflection';
import { type Fixes, type Lexeme, MAX_PHRASE, type Part, type Target } from './records';
import { afterDeterminer, afterOwner, mentions, objectOf, type Page, type Span, situationIn, widened } from './spans';
import { keysOf, tokensOf } from './tokens';

type Named = { id: string; name: string };

/** All that one character's sentence can be about. */
export type Vocabulary = {
  speaker: string;
  verbs: readonly Lexeme[];
  adverbs: readonly Lexeme[];
  equipment: readonly string[];
  relationships: readonly string[];
  opponents: readonly Named[];
  allies: readonly Named[];
  /** Of several verbs or adverbs, the one that counts is the first of those that are worth most. 0 is of no use. */
  worth(word: Lexeme): number;
};

export type Parts = Record<Exclude<Part, 'target'>, string | null> & { target: Target | null };

/** Where a part is written, in characters. */
export type Mark = { part: Part; from: number; to: number };

const PRONOUNS = ['him', 'her', 'you', 'them'];

/** In “I say that he lies” the second verb is someone else's, and in “I bow” there is no equipment. */
const OTHERS = ['he', 'she', 'they', 'who'];
const SPEAKERS = ['i', 'we'];

/** A part that has been set by hand is looked for only to be marked. */
function sought<Thing>(things: readonly Thing[], fix: string | null | undefined, nameOf: (thing: Thing) => string) {
  return things.filter((thing) => fix === undefined || nameOf(thing) === fix);
}

function read(text: string, vocabulary: Vocabulary, fixes: Fixes): { parts: Parts; marks: Mark[] } {
  const page: Page = { tokens: tokensOf(text), taken: new Set() };
  const marks: Mark[] = [];

  function mark(part: Part, { start, end }: Span): string {
    for (let at = start; at < end; at++) page.taken.add(at);
    const [from, to] = [page.tokens[start]?.from ?? 0, page.tokens[end - 1]?.to ?? 0];
    marks.push({ part, from, to });
    return text.slice(from, to).slice(0, MAX_PHRASE);
  }

  const firstPerson = page.tokens.some(({ key }) => SPEAKERS.includes(key));
  const after = ({ start }: Span, keys: readonly string[]) => keys.includes(page.tokens[start - 1]?.key ?? '');

  function word(part: 'verb' | 'adverb', words: readonly Lexeme[]) {
    // In “the guard” and “his charge” a verb's spelling is a noun.
    const isNoun = (span: Span) => part === 'verb' && (afterDeterminer(page, span) || afterOwner(page, span));
    const found = mentions(
      page,
      sought(words, fixes[part], ({ word }) => word),
      formsOfWord,
    ).filter((span) => !isNoun(span));
    const own = found.filter((span) => part !== 'verb' || !firstPerson || !after(span, OTHERS));
    const [best] = own.toSorted((a, b) => vocabulary.worth(b.thing) - vocabulary.worth(a.thing));
    if (best) mark(part, best);
    return best;
  }

  function possession(part: 'equipment' | 'relationship', names: readonly string[]): string | null {
    const own = (span: Span) => !afterOwner(page, span) || self.includes(page.tokens[span.start - 1]?.key ?? '');
    const found = mentions(page, sought(names, fixes[part], String), formsOfName).find(
      (span) => own(span) && !after(span, SPEAKERS),
    );
    if (found) mark(part, widened(page, found));
    return found?.thing ?? null;
  }

  function person(people: readonly Named[], within?: Span): Target | undefined {
    const found = mentions(page, people, ({ name }) => formsOfName(name)).find(
      ({ start }) => !within || (start >= within.start && start < within.end),
    );
    if (found) mark('target', widened(page, found));
    return found && { character: found.thing.id, words: found.thing.name };
  }

  function object(verb: Span): Target | undefined {
    const span = objectOf(page, verb);
    const ally = span && person(vocabulary.allies, span);
    if (!span || ally) return ally;
    const words = mark('target', span);
    const [only, another] = vocabulary.opponents;
    const meant = only && !another && PRONOUNS.includes(words.toLowerCase());
    return meant ? { character: only.id, words: only.name } : { character: null, words };
  }

  const self = formsOfName(vocabulary.speaker).flat();
  const clause =
    fixes.situation === undefined && situationIn(page, [...SPEAKERS, ...keysOf(vocabulary.speaker).slice(-1)]);
  const situation = clause ? mark('situation', clause) : null;
  const everyone = [...vocabulary.opponents, ...vocabulary.allies];
  const named = person(
    fixes.target === undefined ? vocabulary.opponents : everyone.filter(({ id }) => id === fixes.target?.character),
  );
  const adverb = word('adverb', vocabulary.adverbs)?.thing.word ?? null;
  const verb = word('verb', vocabulary.verbs);
  const equipment = possession('equipment', vocabulary.equipment);
  const target = named ?? (verb && fixes.target === undefined ? object(verb) : null) ?? null;
  const relationship = possession('relationship', vocabulary.relationships);

  const settled = <Value>(fix: Value | undefined, found: Value) => (fix === undefined ? found : fix);
  const parts = {
    verb: settled(fixes.verb, verb?.thing.word ?? null),
    adverb: settled(fixes.adverb, adverb),
    equipment: settled(fixes.equipment, equipment),
    target: settled(fixes.target, target),
    relationship: settled(fixes.relationship, relationship),
    situation: settled(fixes.situation, situation) || null,
  };
  return { parts, marks: marks.sort((a, b) => a.from - b.from) };
}

/** Finds the parts of an action in what a player has typed. */
export function readSentence(text: string, vocabulary: Vocabulary, fixes: Fixes = {}) {
  const reading = read(text, vocabulary, fixes);
  if (reading.parts.verb || fixes.situation !== undefined) return reading;
  // With no comma to end it, the situation's clause may have swallowed the verb.
  const plain = read(text, vocabulary, { ...fixes, situation: null });
  return plain.parts.verb ? plain : reading;
}

/** The sentence for an action that was built from taps. */
export function composeSentence({ verb, adverb, equipment, target, relationship, situation }: Parts): string {
  const means = equipment && `with my ${equipment.replace(/^(the|an?|my) /i, '')}`;
  const action = ['I', adverb, verb, target?.words, means].filter(Boolean).join(' ');
  return `${action}${relationship ? `, for ${relationship}` : ''}${situation ? ` (${situation})` : ''}.`;
}
