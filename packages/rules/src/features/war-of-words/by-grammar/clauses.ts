import type { Voice } from '../reading/reader';
import { endOf, type Span } from '../reading/spans';
import { classesOf, isIn } from './classes';
import { headOf, type Subject } from './subjects';
import { type Group, groupAt } from './verb-groups';
import { canBe, endOfPhrase, isAdverb, isNoun, isOwnVerb, nameAt, previous, type Wording } from './wording';

/** A deed's `lead` takes in its subject, and any word that joins it on. */
export type Reading = Wording & { voices: readonly Voice[]; deeds: readonly Group[] };

type Walk = Wording & {
  voices: Voice[];
  deeds: Group[];
  /** Of this sentence: the latest main clause's subject, the speaker's latest verb, and the latest clause's voice. */
  subject: Subject | undefined;
  last: Group | undefined;
  voice: Voice;
};

function endOfSubordinator(wording: Wording, at: number): number | undefined {
  const { grammar, tokens } = wording;
  // The words of “tener que” and “ne … que” join two verbs, and no clause follows them.
  const links =
    isIn(grammar.prepositions.linking, tokens[at]) && canBe(groupAt(wording, at + 1, tokens.length, []), 'infinitive');
  return links
    ? undefined
    : (endOfPhrase(wording, grammar.consequences, at) ?? endOfPhrase(wording, grammar.subordinators, at));
}

/** Where the speaker's action breaks into a clause with no comma: “Mientras Circe canta la ataco”. */
function breakIn(walk: Walk, start: number, end: number): number | undefined {
  const { grammar, tokens, candidates, speaker } = walk;
  const { clitics, small } = classesOf(grammar);
  for (let at = start + 1; at < end; at++) {
    const named =
      nameAt(walk, at)?.thing === speaker && !isNoun(walk, at) && canBe(groupAt(walk, at + 1, end, []), 'he');
    if (!named && (!isOwnVerb(candidates[at]) || isNoun(walk, at) || nameAt(walk, at))) continue;
    let lead = at;
    const leads = (place: number) =>
      isIn(clitics, tokens[place]) || isIn(grammar.negation.before, tokens[place]) || isAdverb(walk, place);
    while (lead > start && leads(lead - 1) && !tokens[lead - 1]?.attached) lead--;
    if (tokens.slice(start, lead).some((token) => !isIn(small, token))) return lead;
  }
  return undefined;
}

function endOfClause(walk: Walk, start: number): number {
  const { grammar, tokens } = walk;
  const ends = (_: string, at: number) =>
    !nameAt(walk, at) &&
    (isIn(grammar.conjunctions, tokens[at]) ||
      endOfSubordinator(walk, at) !== undefined ||
      (isIn(grammar.subjects.I, tokens[at]) && !tokens[at]?.attached));
  return endOf(tokens, start + 1, ends);
}

function perform(walk: Walk, group: Group): void {
  walk.deeds.push(group);
  walk.last = group;
}

/** Where what is denied by “without” ends. */
function endOfDenial(walk: Walk, from: number, end: number): number {
  const { prepositions } = walk.grammar;
  const resumes = (_: string, at: number) =>
    at >= end ||
    nameAt(walk, at) !== undefined ||
    isIn(prepositions.with, walk.tokens[at]) ||
    isIn(prepositions.purpose, walk.tokens[at]);
  return Math.min(end, endOf(walk.tokens, from + 1, resumes));
}

/** An infinitive or a gerund that begins at a place, with any preposition. */
function dependentAt(walk: Walk, at: number, end: number): Group | undefined {
  const { grammar, tokens } = walk;
  const { determiners } = classesOf(grammar);
  const before = previous(walk, at);
  const isBare = !tokens[at]?.attached && (before?.attached || !isIn(determiners, before));
  let group = isBare ? groupAt(walk, at, end, []) : undefined;
  if (isIn(grammar.prepositions.purpose, tokens[at])) group = groupAt(walk, at + 1, end, ['infinitive', 'gerund']);
  else if (isIn(grammar.prepositions.linking, tokens[at])) group = groupAt(walk, at + 1, end, ['infinitive']);
  return canBe(group, 'infinitive', 'gerund') ? group : undefined;
}

/** Reads what follows the head of one of the speaker's own clauses: a purpose, a gerund, or what another is told to do. */
function readRest(walk: Walk, { start, end }: Span): void {
  const { grammar, tokens, voices } = walk;
  const isPurpose = (at: number) => isIn(grammar.prepositions.purpose, tokens[at]);
  function passOver(voice: Voice, from: number, to: number): number {
    voices.fill(voice, from, to);
    walk.voice = to === end ? voice : 'own';
    return to;
  }
  for (let at = start; at < end; ) {
    const denial = isAdverb(walk, at) ? undefined : endOfPhrase(walk, grammar.negation.phrases, at);
    const group = dependentAt(walk, at, end);
    if (denial !== undefined) at = passOver('denied', at, endOfDenial(walk, denial, end));
    else if (!group) at++;
    else if (group.denied) at = passOver('denied', at, end);
    else if (isPurpose(at) || canBe(group, 'gerund') || !walk.last) {
      perform(walk, { ...group, lead: at });
      at = group.end;
    } else {
      // All that follows an order is a part of it, but “je feins de boire pour la tromper” comes back to the speaker.
      const isOrder = grammar.verbs.speaking.has(walk.last.word);
      const resumes = endOf(tokens, group.end, (_, place) => !isOrder && isPurpose(place));
      at = passOver('told', at, Math.min(end, resumes));
    }
  }
}

/** Reads one clause, with the word that joins it on. Returns where it ends. */
function readClause(walk: Walk, from: number): number {
  const { grammar, tokens, voices, last } = walk;
  const subordinate = endOfSubordinator(walk, from);
  const joined = isIn(grammar.conjunctions, tokens[from]);
  const start = subordinate ?? from + Number(joined);
  const isEmpty =
    start > from &&
    (tokens[start]?.opens !== null ||
      isIn(grammar.conjunctions, tokens[start]) ||
      (joined && endOfSubordinator(walk, start) !== undefined));
  if (isEmpty) return start;

  const whole = endOfClause(walk, start);
  const hedged = last !== undefined && last.end === from && grammar.verbs.hedging.has(last.word);
  const isMain = subordinate === undefined || hedged || endOfPhrase(walk, grammar.consequences, from) !== undefined;
  const before = isMain && !hedged ? walk.subject : undefined;
  const opening = headOf(walk, start, whole, before);
  const acts = opening.subject === 'self' && opening.group && isMain;
  const hasActed = walk.subject === 'self';
  const end = (acts || (hasActed && !isMain) ? undefined : breakIn(walk, start, whole)) ?? whole;
  const { subject, group } = end === whole ? opening : headOf(walk, start, end, before);

  // What has no verb with a person goes on in the voice that it follows, unless a comma parts them.
  const carried = !subject && !tokens[from]?.opens ? walk.voice : 'own';
  if (!isMain) walk.voice = hasActed ? 'told' : 'aside';
  else if (carried !== 'own') walk.voice = carried;
  else if (subject === 'other') walk.voice = 'other';
  else walk.voice = group?.denied ? 'denied' : 'own';
  voices.fill(walk.voice, start, end);
  if (isMain && subject) walk.subject = subject;
  if (walk.voice !== 'own') return end;

  if (hedged && group) walk.deeds.pop();
  if (group && !grammar.verbs.auxiliary.has(group.word)) perform(walk, { ...group, lead: from });
  readRest(walk, { start: group?.end ?? start, end });
  return end;
}

/** Walks through a sentence, keeping track of whose words these are, and gathers what the speaker does. */
export function readClauses(wording: Wording): Reading {
  const { tokens } = wording;
  const voices = tokens.map(({ quoted }): Voice => (quoted ? 'told' : 'own'));
  const afresh = { subject: undefined, last: undefined, voice: 'own' } as const;
  const walk: Walk = { ...wording, ...afresh, voices, deeds: [] };
  for (let at = 0; at < tokens.length; ) {
    if (tokens[at]?.opens === 'sentence') Object.assign(walk, afresh);
    at = tokens[at]?.quoted ? at + 1 : readClause(walk, at);
  }
  return walk;
}
