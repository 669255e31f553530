import { clipped } from '../../lib';
import { type Fixes, MAX_PHRASE, type Part } from '../../model/records/war-of-words';
import { generalVerb } from './lexicon.queries';
import { readerOf } from './readers';
import type { Deed, Findings, Mark, Parts, Vocabulary } from './reading/reader';
import { type Mention, type Span, within } from './reading/spans';

/**
 * Of the speaker's verbs, the listed one with the largest die. One that is not listed stands in where there is none, or
 * where it does the talking and the listed one is a mere gesture: “I hold out my hand and apologise”.
 */
function chiefDeed(reading: Findings, deeds: readonly Deed[], { worth, opponents }: Vocabulary): Deed | undefined {
  const weighed = deeds.map((deed) => {
    const person = reading.aimOf(deed, () => true)?.person;
    const aimed = person !== undefined && opponents.includes(person);
    return {
      deed,
      die: worth(deed.entry ?? generalVerb(deed.word)),
      force: 4 * Number(reading.speaks(deed)) + 2 * Number(aimed) + Number(!reading.isSlight(deed)),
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

/** Finds the parts of an action in what a player has typed. A part that has been set by hand is looked for only to be marked. */
export function readSentence(text: string, vocabulary: Vocabulary, fixes: Fixes = {}): { parts: Parts; marks: Mark[] } {
  const reading = readerOf(vocabulary.language).find(text, vocabulary);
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
    if (mention) mark(part, part === 'adverb' ? mention : reading.widened(mention));
    return fix === undefined ? (mention?.thing ?? null) : fix;
  }

  const clause = fixes.situation === undefined ? reading.situation : undefined;
  const outside = reading.deeds.filter(({ start }) => !clause || !within(start, clause));
  // “I take advantage of the fog” is an action, unless another goes with it.
  const situation = clause && (outside.length || !reading.deeds.length) ? mark('situation', clause) : null;

  const deeds = situation ? outside : reading.deeds;
  const deed = deeds.find(({ word }) => word === fixes.verb) ?? chiefDeed(reading, deeds, vocabulary);
  if (deed && (fixes.verb ?? deed.word) === deed.word) mark('verb', deed);

  const adverbs = reading.adverbs
    .sort((a, b) => vocabulary.worth(b.thing) - vocabulary.worth(a.thing))
    .map((mention) => ({ ...mention, thing: mention.thing.word }));
  const adverb = claim('adverb', adverbs, reading.isManner);
  const equipment = claim('equipment', reading.items, reading.isWielded);

  const verb = fixes.verb ?? deed?.word ?? reading.unwrittenVerb;
  const aim = (deed && reading.aimOf(deed, isFree)) ?? (verb ? reading.impliedAim(deed, isFree) : undefined);
  const agreed = fixes.target === undefined || (aim?.person && aim.person.id === fixes.target?.character);
  const words = aim?.span && agreed ? mark('target', aim.span) : '';
  const found = aim ? { character: aim.person?.id ?? null, words: aim.person?.name ?? words } : null;
  const target = fixes.target === undefined ? found : fixes.target;
  const relationship = claim('relationship', reading.bonds, reading.isInvoked);

  return {
    parts: { verb, adverb, equipment, target, relationship, situation: fixes.situation || situation },
    marks: marks.sort((a, b) => a.from - b.from),
  };
}
