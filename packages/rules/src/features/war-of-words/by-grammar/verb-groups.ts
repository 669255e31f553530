import type { Deed } from '../reading/reader';
import { classesOf, isIn } from './classes';
import { guessed, type Role } from './conjugation';
import type { Candidate } from './verbs';
import { canBe, endOfPhrase, isAdverb, nameAt, type Wording } from './wording';

/** A verb with all that leads up to it: “ne vais pas essayer de la menacer”. */
export type Group = Deed & {
  /** Where the whole begins. */
  lead: number;
  /** The roles of its first verb, which say who does it. */
  roles: readonly Role[];
  /** Where its last verb begins, with its pronouns and any auxiliary, and the roles that it has from there. */
  last: { start: number; roles: readonly Role[] };
  denied: boolean;
};

export const FINITE: readonly Role[] = ['I', 'we', 'he', 'they'];
const DEPENDENT: readonly Role[] = ['infinitive', 'gerund', 'participle'];

/** The verb at a place. One that the reader does not know must end like one of the `expected` roles. */
function verbAt(wording: Wording, at: number, expected: readonly Role[]): Candidate | undefined {
  const { grammar, tokens, candidates } = wording;
  const token = tokens[at];
  if (!token || token.proper || nameAt(wording, at) || endOfPhrase(wording, grammar.inHand, at + 1)) return undefined;
  const known = candidates[at];
  const isSmall = isIn(classesOf(grammar).small, token);
  // “J’entre” has a verb, but “devant” is no gerund.
  if (known) return isSmall && !canBe(known, ...FINITE) ? undefined : known;
  if (isSmall || isAdverb(wording, at)) return undefined;
  const guess = guessed(grammar, token.spelt, expected);
  return guess && { word: guess.word, roles: [guess.role], length: 1 };
}

/** Passes over pronouns, adverbs and negations, and any of `also`. */
function skip(wording: Wording, from: number, end: number, also?: ReadonlySet<string>): number {
  const { grammar, tokens } = wording;
  const passed = [classesOf(grammar).clitics, grammar.negation.before, grammar.negation.after, grammar.negation.unless];
  let at = from;
  while (at < end && (isAdverb(wording, at) || [...passed, also].some((words) => words && isIn(words, tokens[at]))))
    at++;
  return at;
}

function startOfPronouns({ grammar, tokens }: Wording, at: number, least: number): number {
  let start = at;
  while (start > least && isIn(classesOf(grammar).clitics, tokens[start - 1]) && !tokens[start - 1]?.attached) start--;
  return start;
}

/** The verb that another only leads up to, and its place. */
function ledUpTo(wording: Wording, verb: Candidate, after: number, end: number) {
  const { verbs, prepositions } = wording.grammar;
  const isAuxiliary = verbs.auxiliary.has(verb.word);
  const leads = verbs.leading.has(verb.word) || verbs.forgoing.has(verb.word);
  if (!isAuxiliary && !leads) return undefined;
  const inverted = wording.tokens[after]?.attached ? 1 : 0;
  const at = skip(wording, after + inverted, end, prepositions.linking);
  const linked = wording.tokens.slice(after, at).some((token) => isIn(prepositions.linking, token));
  const compound = isAuxiliary && !linked;
  const next = at < end ? verbAt(wording, at, compound ? DEPENDENT : ['infinitive', 'gerund']) : undefined;
  // Players write « j’ai menacer » and « j’ai menace » for the participle, which sounds or looks the same.
  const misspelt = compound && !leads && at === after;
  const fits = misspelt || canBe(next, 'infinitive', 'gerund') || (compound && canBe(next, 'participle'));
  return next && fits ? { at, next, compound } : undefined;
}

/** The group that begins at a place, if one does before `end`. `expected` is what an unknown verb could be there. */
export function groupAt(wording: Wording, lead: number, end: number, expected: readonly Role[]): Group | undefined {
  const { grammar, tokens } = wording;
  const { negation } = grammar;
  const head = skip(wording, lead, end);
  const first = head < end ? verbAt(wording, head, expected) : undefined;
  if (!first) return undefined;

  let [start, verb, forgone] = [head, first, false];
  let last = { start: startOfPronouns(wording, head, lead), roles: first.roles };
  for (let led = ledUpTo(wording, verb, start + verb.length, end); led; ) {
    if (grammar.verbs.forgoing.has(verb.word)) forgone = !forgone;
    if (!led.compound) last = { start: startOfPronouns(wording, led.at, start + 1), roles: led.next.roles };
    [start, verb] = [led.at, led.next];
    led = ledUpTo(wording, verb, start + verb.length, end);
  }

  const after = start + verb.length;
  const around = tokens.slice(lead, Math.min(end, after + 1));
  const has = (words: ReadonlySet<string>, among = around) => among.some((token) => isIn(words, token));
  // “No digo que …” and “je n’ai que …” differ only in that the first has something to say.
  const excepted = has(negation.unless, grammar.verbs.speaking.has(verb.word) ? tokens.slice(lead, start) : around);
  const negated = has(negation.after) || (has(negation.before, tokens.slice(lead, start)) && !excepted);
  const { word, entry } = verb;
  return { start, end: after, word, entry, lead, roles: first.roles, last, denied: negated !== forgone };
}
