import type { Deed, Voice } from '../reading/reader';
import { endOf, type Mention, mentions, next, onward, type Span, within } from '../reading/spans';
import { isFirstPerson, type Wording } from './clauses';
import { CONJUNCTIONS, isAdverb, isSmall, SUBJECTS, setOf } from './grammar';
import { formsOfName } from './inflection';
import { pronounOf } from './people';
import { before } from './tokens';
import { LEADING_UP, rootOf } from './verbs';

/** Which of the words that could add to a roll have earned it. */

export type Reading = Wording & { voices: readonly Voice[]; deeds: readonly Deed[] };

export function mentionsOf({ tokens }: Wording, names: readonly string[]): Mention<string>[] {
  return mentions(tokens, names, (name) => Object.values(formsOfName(name)).flat());
}

/** Whose a thing is, by the nearest word before it that says so. */
function ownerOf({ tokens, speaker, names, opponents }: Reading, { start }: Span): 'own' | 'another' | 'unsaid' {
  const [phrase = '', word] =
    /\b(my|our|your|his|her|their|its|the|an?|\S+’s) (?:(?!(?:my|our|the|an?|with|and|of|to|about|for|that|at|on|in) )[^\s’]+ ){0,2}$/.exec(
      before(tokens, start),
    ) ?? [];
  if (!word || /^(?:the|an?)$/.test(word)) return 'unsaid';
  if (word === 'my' || word === 'our') return 'own';
  const at = start - phrase.trim().split(' ').length;
  if (word.endsWith('’s')) return names.some((name) => name.thing === speaker && within(at, name)) ? 'own' : 'another';
  if (isFirstPerson(tokens) || (word !== 'his' && word !== 'her')) return 'another';
  const theirs = word === 'her' && opponents.some((one) => pronounOf(one) === 'her');
  return theirs && !before(tokens, at).endsWith('with ') ? 'another' : 'own';
}

/** To do one of these to a thing is not to use it. */
const DISUSING =
  setOf(`drop lose leave forget sheathe lower hide conceal stow pocket unbuckle unstring abandon discard surrender
  dodge duck parry block steal snatch mention describe praise ignore miss remember want need demand request seek have`);
const PLACING = setOf('put lay set throw toss cast keep');
const PUT_AWAY =
  /^(?:down|away|aside|against the wall|on the (?:ground|floor|sand)|back|behind|hidden|sheathed|lowered|out of sight)\b/;
const IDLE =
  /^(?:(?:still|safely) )?(?:stays?|remains?|lies|hangs|rests|sits|sheathed|forgotten|unstrung|in (?:its|the) (?:sheath|scabbard))\b/;
const SPOKEN_OF =
  /\b(?:about|(?:her|him|them|speaks?|talks?|boasts?|thinks?|thinking) of|(?:ask|beg|look|search|hunt|call|wish|long)\w* (?:\S+ )?for) (?:(?!with |and )\S+ ){0,3}$/;

/** Whether the verb that governs a thing gets rid of it: “I lay down my sword”, “I keep my knife hidden”. */
function isPutAway({ tokens, deeds, names, opponents }: Reading, { start, end }: Span): boolean {
  const lead = before(tokens, start);
  if (/\bwith (?:\S+ ){0,3}$/.test(lead)) return false;
  const near = lead.split(' ').slice(-4).map(rootOf).findLast(Boolean);
  const verb = deeds.findLast((deed) => deed.end <= start && deed.end >= start - 3)?.word ?? near ?? '';
  const toAlly = names.some(
    (name) => !opponents.includes(name.thing) && (name.start === end + 1 || name.end === start - 1),
  );
  return (
    DISUSING.has(verb) ||
    (toAlly && /^(?:hand|give|pass|lend)$/.test(verb)) ||
    (PLACING.has(verb) && (/\b(?:down|away|aside) (?:\S+ ){1,2}$/.test(lead) || PUT_AWAY.test(onward(tokens, end))))
  );
}

/** Equipment earns its die if it is the speaker's, and they use it: not if it is spoken of, put away or a gesture. */
export function isWielded(reading: Reading, mention: Mention<string>): boolean {
  const { tokens, voices, deeds } = reading;
  const { start, end } = mention;
  const lead = before(tokens, start);
  const rest = onward(tokens, end);
  if (voices[start] !== 'own' || deeds.some((deed) => within(start, deed))) return false;
  if (SPOKEN_OF.test(lead) || IDLE.test(rest) || isPutAway(reading, mention)) return false;

  const owner = ownerOf(reading, mention);
  if (owner !== 'unsaid') return owner === 'own';
  if (/^(?:of|from|in (?:her|his|their))\b/.test(rest) || /\b(?:no|(?:like|for|as) an?) $/.test(lead)) return false;
  // With no “my”, it may only describe something else: “a knife-sharp look”, “the sword dance”.
  const following = next(tokens, end);
  if (following && !isSmall(following) && !/(?:ed|ing|drawn|held|high)$/.test(following)) return false;
  // A bow may be a gesture or the front of a ship.
  return (
    !/^bows?$/.test(tokens[end - 1]?.key ?? '') ||
    end - start > 1 ||
    /\b(?:with|using|uses?|strings?|draws?|raises?) the $/.test(lead) ||
    /^in hand/.test(rest)
  );
}

/** An adverb counts if it is how the speaker acts: not in “the swiftly rising tide”, or “I watch her swiftly mend it”. */
export function isManner({ tokens, voices, deeds }: Reading, { start, end }: Span): boolean {
  const following = next(tokens, end);
  const describes =
    !tokens[start]?.opens &&
    following !== '' &&
    !isSmall(following) &&
    !LEADING_UP.has(rootOf(following) ?? '') &&
    !deeds.some((deed) => deed.start === end);
  return voices[start] === 'own' && !describes;
}

/** A relationship counts wherever it is called on, but “her crew” is not “my crew”, and one that is forgotten is no help. */
export function isInvoked(reading: Reading, mention: Mention<string>): boolean {
  const lead = before(reading.tokens, mention.start);
  if (
    /\b(?:forg[eo]t\w*|ignor\w+|(?:not|no longer) (?:for|think\w*|car\w+)|never mind|no thought) (?:\S+ ){0,2}$/.test(
      lead,
    )
  )
    return false;
  if (reading.deeds.some((deed) => within(mention.start, deed))) return false;
  if (/^\p{Lu}/u.test(mention.thing) && !/^(?:my|our|the) /i.test(mention.thing)) return true;
  const owner = ownerOf(reading, mention);
  if (owner !== 'unsaid') return owner === 'own';
  const following = next(reading.tokens, mention.end);
  if (following === 'of' || SUBJECTS.has(following)) return false;
  return !/\ban? (?:\S+ )?$/.test(lead) && (/\bthe $/.test(lead) || !/^(?:my|our) /i.test(mention.thing));
}

const OPENERS = [
  ...['take', 'takes', 'taking', 'took'].map((verb) => `${verb} advantage of`),
  ...['under cover of', 'under the cover of', 'thanks to', 'making use of', 'with the help of', 'with help from'],
  ...['helped by', 'aided by', 'guided by', 'hidden by', 'now that', 'while', 'whilst'],
].map((opener) => opener.split(' '));

/** “With the chart drawn by the pilot”: a means that someone else has supplied. */
const SUPPLIED = /^(with|using|following) (?:(?!with |using )\S+ )+?\S+(ed|en|wn|ent|made|left|taught|told) by \S/;

/** Whether an opener's words mean something else here: “for a while”, “while I talk”, “I give thanks to”. */
function isFalseOpening({ tokens }: Reading, { start, end }: Span): boolean {
  const lead = before(tokens, start);
  const key = tokens[start]?.key ?? '';
  if (key === 'thanks') return /\b(?:g[ia]v\w+|offer\w*|sa[yi]\w*|my|our|his|her|no) $/.test(lead);
  if (!key.startsWith('whil')) return false;
  const doing =
    onward(tokens, end)
      .split(' ')
      .find((word) => !isAdverb(word)) ?? '';
  return (
    /\b(?:a|all the|little|long|short|worth(?: \S+)?) $/.test(lead) ||
    /^(?:i|we|away|(?!every|no|some)\S{2,}ing)$/.test(doing.replace(/^king$/, ''))
  );
}

/** A clause that claims something from the situation. It ends where the action begins, and cannot claim a `sheet` word twice. */
export function situationIn(reading: Reading, sheet: readonly Span[]): Span | undefined {
  const { tokens, voices, deeds, names, speaker } = reading;
  const openers = mentions(tokens, OPENERS, (form) => [form]);
  for (const start of tokens.keys()) {
    const opener = openers.find((one) => one.start === start);
    const first = opener?.end ?? start + 1;
    if (voices[start] !== 'own' || !next(tokens, first)) continue;
    const acts = (at: number) =>
      deeds.some((deed) => deed.start === at) || names.some((name) => name.start === at && name.thing === speaker);
    const end = endOf(
      tokens,
      first + 1,
      (key, at) =>
        key === 'i' ||
        key === 'we' ||
        acts(at) ||
        ((key === 'to' || CONJUNCTIONS.has(key) || isAdverb(key)) && acts(at + 1)),
    );
    const keys = tokens.slice(start, end).map(({ key }) => key);
    const repeats = sheet.some((span) => span.start <= first + 1 && span.start >= first && span.end === end);
    if (opener ? !isFalseOpening(reading, opener) && !repeats : SUPPLIED.test(keys.join(' '))) return { start, end };
  }
  return undefined;
}
