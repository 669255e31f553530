import type { Gendered, Grammar } from './grammar';
import { memo } from './memo';
import type { Token } from './tokens';

/** The small words of a language, by the work that they do in a sentence. */

export type Gender = keyof Gendered;

const GENDERS: readonly Gender[] = ['masculine', 'feminine', 'plural', 'any'];

export function isIn(words: ReadonlySet<string>, token: Token | undefined): boolean {
  return token !== undefined && words.has(token.spelt);
}

export function genderIn(words: Gendered, token: Token | undefined): Gender | undefined {
  return GENDERS.find((gender) => isIn(words[gender], token));
}

function union(...lists: ReadonlySet<string>[]): ReadonlySet<string> {
  return new Set(lists.flatMap((words) => [...words]));
}

export const classesOf = memo((grammar: Grammar) => {
  const { subjects, negation, possessives } = grammar;
  const definite = union(...Object.values(grammar.definite));
  const determiners = union(definite, grammar.indefinite, ...Object.values(possessives));
  const clitics = union(...Object.values(grammar.objects), grammar.ownObjects, grammar.otherClitics);
  const prepositions = union(...Object.values(grammar.prepositions));
  const pronouns = union(...Object.values(subjects));
  const joints = union(grammar.conjunctions, new Set(grammar.subordinators));
  return {
    definite,
    determiners,
    clitics,
    prepositions,
    pronouns,
    firstPerson: union(subjects.I, subjects.we, grammar.ownObjects, possessives.mine),
    /** Neither nouns nor verbs. */
    small: union(
      determiners,
      clitics,
      prepositions,
      pronouns,
      joints,
      grammar.fillers,
      negation.before,
      negation.after,
    ),
  };
});
