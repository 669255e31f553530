import type { Target } from '../../../model/records/war-of-words';
import type { Mark, Read } from '../reading/reader';
import { endOf } from '../reading/spans';
import { casedLike } from '../reading/words';
import { classesOf, isIn } from './classes';
import { readClauses } from './clauses';
import { type Role, written } from './conjugation';
import type { Grammar } from './grammar';
import { tokensOf } from './tokens';
import { wordingOf } from './wording';

/** A target with the preposition that the verb calls for, unless it has brought its own. */
export function aimed(grammar: Grammar, verb: string, { character, words }: Target): string {
  const governed = [...grammar.governing].find(([, verbs]) => verbs.has(verb))?.[0];
  const hasOwn = !character && isIn(classesOf(grammar).prepositions, tokensOf(grammar, words)[0]);
  const preposition = hasOwn ? '' : (governed ?? (character ? grammar.personal : ''));
  return preposition ? `${preposition} ${words}` : words;
}

/**
 * Writes a verb in place of another. The old one's pronouns and preposition go with it, since the new one may call for
 * others: « je lui parle » and « je parle à Circé » both become « je menace Circé ».
 */
export function replaceVerb(
  grammar: Grammar,
  mend: (words: string) => string,
  text: string,
  { parts: { target }, marks, vocabulary }: Read,
  mark: Mark,
  verb: string,
): string | undefined {
  const { tokens, deeds, firstPerson } = readClauses(wordingOf(grammar, text, vocabulary));
  const deed = deeds.find(({ start }) => tokens[start]?.from === mark.from);
  if (!deed) return undefined;
  const end = endOf(tokens, deed.end, (_, at) => !tokens[at]?.attached);
  // An inverted subject, as in « dis-je », will not go with every verb.
  if (tokens.slice(deed.end, end).some((token) => !isIn(classesOf(grammar).clitics, token))) return undefined;

  const persons: Role[] = firstPerson || !deed.last.roles.includes('he') ? ['I', 'we', 'he'] : ['he'];
  const role = [...persons, 'gerund' as const].find((one) => deed.last.roles.includes(one)) ?? 'infinitive';
  const person = deed.roles.includes('we') ? 'we' : firstPerson || !deed.roles.includes('he') ? 'I' : 'he';
  const entry = vocabulary.verbs.find(({ word }) => word === verb) ?? { word: verb, forms: [] };

  // The word before is written again too, for it may have been elided, or need to be.
  const first = tokens[deed.last.start];
  const before = first?.opens ? undefined : tokens[deed.last.start - 1];
  const from = (before ?? first)?.from ?? mark.from;
  const kept = before ? text.slice(before.from, before.to) : '';
  const lead = before && /['’]/.test(text.charAt(before.to)) ? before.spelt : kept;

  const to = tokens[end - 1]?.to ?? mark.to;
  const aim = marks.find(({ part }) => part === 'target');
  const between = aim && aim.from >= to ? tokensOf(grammar, text.slice(to, aim.from)) : undefined;
  const follows = target?.character && between?.every((token) => isIn(classesOf(grammar).prepositions, token));
  const isPronoun = aim && aim.from >= from && aim.to <= to;
  const object = target && (follows || isPronoun) ? aimed(grammar, verb, target) : '';
  const words = mend([lead, written(grammar, entry, role, person), object].filter(Boolean).join(' '));
  return text.slice(0, from) + casedLike(text.slice(from), words) + text.slice(follows && aim ? aim.to : to);
}
