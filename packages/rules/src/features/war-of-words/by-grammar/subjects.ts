import { classesOf, isIn } from './classes';
import { genderOf } from './names';
import { FINITE, type Group, groupAt } from './verb-groups';
import { canBe, endOfPhrase, isAdverb, isNoun, nameAt, type Wording } from './wording';

export type Subject = 'self' | 'other';

/** Who does what at the head of a clause. A phrase such as “sword in hand” has neither. */
type Head = { subject?: Subject; group?: Group };

/** Whether “he” or “she” is the speaker. */
function isSpeaker(wording: Wording, gender: 'masculine' | 'feminine'): boolean {
  const { grammar, speaker, opponents, names, firstPerson } = wording;
  const own = genderOf(grammar, speaker);
  const rival = opponents.some((one) => genderOf(grammar, one) === gender);
  return !firstPerson && (own ? own === gender : !(rival && names.some(({ thing }) => thing === speaker)));
}

/** A subject that is written out, and where it ends. */
function writtenSubject(wording: Wording, at: number, end: number): { subject: Subject; end: number } | undefined {
  const { grammar, tokens, speaker } = wording;
  const { subjects } = grammar;
  const token = tokens[at];
  const isArticle = isIn(classesOf(grammar).definite, token);
  const name = nameAt(wording, at) ?? (isArticle ? nameAt(wording, at + 1) : undefined);
  if (name) return { subject: name.thing === speaker ? 'self' : 'other', end: name.end };
  if (isIn(subjects.I, token) || isIn(subjects.we, token)) return { subject: 'self', end: at + 1 };
  // “Él” without its accent is spelled like the article.
  if (isArticle && (at + 2 >= end || !canBe(groupAt(wording, at + 1, end, []), 'he'))) return undefined;
  const gender = (['masculine', 'feminine'] as const).find((one) => isIn(subjects[one], token));
  if (gender) return { subject: isSpeaker(wording, gender) ? 'self' : 'other', end: at + 1 };
  return isIn(subjects.others, token) ? { subject: 'other', end: at + 1 } : undefined;
}

/** With no subject, a verb that the reader does not know needs a pronoun before it or an object after it. */
function unheadedGroup(wording: Wording, at: number, end: number): Group | undefined {
  const { grammar, tokens, candidates } = wording;
  const { determiners, clitics, small } = classesOf(grammar);
  const group = groupAt(wording, at, end, ['I', 'we', 'gerund']);
  if (!group) return undefined;
  const before = group.start > at ? tokens[group.start - 1] : undefined;
  const after = group.end < end ? tokens[group.end] : undefined;
  const isArticle = isIn(determiners, before);
  // “La garde recule”: what looks like a pronoun and its verb has a verb of its own.
  const own = candidates[group.end];
  if (isArticle && after && !isIn(small, after) && canBe(own, 'he', 'they')) return undefined;
  if (candidates[group.start]) return group;
  const governs = isIn(determiners, after) || isIn(grammar.prepositions.at, after) || after?.attached;
  const led = candidates.slice(at, group.start).some(Boolean);
  return governs || led || (isIn(clitics, before) && (!isArticle || !after)) ? group : undefined;
}

/** `before` is the subject of the clause that this one is joined to. */
export function headOf(wording: Wording, start: number, end: number, before: Subject | undefined): Head {
  const { grammar, tokens, candidates, firstPerson } = wording;
  const { determiners, prepositions, clitics } = classesOf(grammar);
  let at = start;
  while (at < end && isAdverb(wording, at)) at++;

  const written = at < end ? writtenSubject(wording, at, end) : undefined;
  if (written) {
    const group = groupAt(wording, written.end, end, FINITE);
    // A name by itself, or with only its titles, calls to someone and is no subject.
    if (group || (written.end < end && !isIn(grammar.prepositions.of, tokens[written.end])))
      return { subject: written.subject, group };
  }
  const isPhrase = isIn(prepositions, tokens[at]) && !isIn(clitics, tokens[at]);
  const group = written || isPhrase ? undefined : unheadedGroup(wording, at, end);
  if (group && canBe(group, ...FINITE)) {
    // In « dit-elle » and «dijo Circe», the subject follows.
    const inverted = canBe(group, 'he') && group.end < end ? writtenSubject(wording, group.end, end) : undefined;
    const isTag = tokens[group.end]?.attached ? !isIn(clitics, tokens[group.end]) : tokens[start - 1]?.quoted;
    if (inverted && isTag) return { subject: inverted.subject, group };
    const goesOn = canBe(group, 'he') && before === 'other';
    const agrees = canBe(group, 'I', 'we') || (canBe(group, 'he') && !firstPerson);
    return { subject: agrees && !goesOn ? 'self' : 'other', group };
  }
  if (group) return canBe(group, 'participle') && !canBe(group, 'infinitive') ? {} : { group };

  const opensWithNoun = isIn(determiners, tokens[at]) && !endOfPhrase(wording, grammar.inHand, at + 2);
  const hasVerb = candidates.some(
    (verb, place) =>
      place > at + 1 &&
      place < end &&
      canBe(verb, 'he', 'they') &&
      !isNoun(wording, place) &&
      !isIn(determiners, tokens[place - 1]),
  );
  return opensWithNoun && hasVerb ? { subject: 'other' } : {};
}
