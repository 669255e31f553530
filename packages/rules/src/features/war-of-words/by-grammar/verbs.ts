import type { Lexeme } from '../../../model/records/war-of-words';
import { keyOf } from '../reading/words';
import { formsOfVerb, guessed, type Role, type Verb, type VerbForm } from './conjugation';
import type { Grammar } from './grammar';
import { memo } from './memo';
import type { Token } from './tokens';

/** A word that can be a verb, with every role that its spelling allows. Only a listed one has an `entry`. */
export type Candidate = { word: string; entry?: Lexeme; roles: readonly Role[]; length: number };

type Indexed = VerbForm & { word: string; entry?: Lexeme };

function indexed(grammar: Grammar, verbs: readonly (Verb & { entry?: Lexeme })[]): Map<string, Indexed[]> {
  const index = new Map<string, Indexed[]>();
  for (const verb of verbs)
    for (const form of formsOfVerb(grammar, verb)) {
      const key = keyOf(form.spelt);
      index.set(key, [...(index.get(key) ?? []), { ...form, word: verb.word, entry: verb.entry }]);
    }
  return index;
}

const indexesOf = memo((grammar: Grammar) => {
  const known = Object.values(grammar.verbs).flatMap((verbs) => (typeof verbs === 'string' ? verbs : [...verbs]));
  return {
    known: indexed(
      grammar,
      [...new Set(known)].map((word) => ({ word, forms: [] })),
    ),
    listed: memo((entry: Lexeme) => indexed(grammar, [{ ...entry, entry }])),
  };
});

/** Every spelling of a listed verb, by its key. */
export function spellingsOf(grammar: Grammar, entry: Lexeme): ReadonlyMap<string, readonly VerbForm[]> {
  return indexesOf(grammar).listed(entry);
}

/** The verb that the words at a place can be. The longest comes first, then one with these very accents, then a listed one. */
export function candidateAt(
  grammar: Grammar,
  listed: readonly Lexeme[],
  tokens: readonly Pick<Token, 'key' | 'spelt'>[],
  at: number,
): Candidate | undefined {
  const { key = '', spelt } = tokens[at] ?? {};
  const indexes = indexesOf(grammar);
  const forms = [...listed.map(indexes.listed), indexes.known]
    .flatMap((index) => index.get(key) ?? [])
    .filter(({ rest }) => rest.every((word, place) => tokens[at + 1 + place]?.key === word));
  const closeness = (form: Indexed) => 2 * form.rest.length + Number(form.spelt === spelt);
  const [best] = forms.sort((a, b) => closeness(b) - closeness(a));
  if (!best) return undefined;
  const roles = forms.flatMap((form) =>
    form.word === best.word && closeness(form) === closeness(best) ? form.role : [],
  );
  return { word: best.word, entry: best.entry, roles, length: best.rest.length + 1 };
}

const HOSTS: readonly Role[] = ['infinitive', 'gerund'];
/** A shorter word that only ends like an infinitive and a pronoun is a noun, as “muerte” is. */
const SHORTEST_UNKNOWN_HOST = 6;

/** Parts “diciéndoselo” into its verb and its pronouns. */
export function withoutEnclitics(grammar: Grammar, listed: readonly Lexeme[], token: Token): Token[] {
  const { enclitics } = grammar;
  const endings = enclitics.flatMap((last) => [[last], ...enclitics.map((first) => [first, last])]);
  const pronouns = endings.find((ending) => {
    if (!token.key.endsWith(ending.join(''))) return false;
    const key = token.key.slice(0, -ending.join('').length);
    const known = candidateAt(grammar, listed, [{ key, spelt: key }], 0);
    if (known) return known.roles.some((role) => HOSTS.includes(role));
    return !token.proper && key.length >= SHORTEST_UNKNOWN_HOST && guessed(grammar, key, HOSTS);
  });
  if (!pronouns) return [token];
  const key = token.key.slice(0, -pronouns.join('').length);
  let to = token.to - pronouns.join('').length;
  const host = { ...token, key, spelt: key, to };
  const hanging = pronouns.map((pronoun) => {
    const from = to;
    to += pronoun.length;
    return { ...token, key: pronoun, spelt: pronoun, from, to, opens: null, attached: true, proper: false };
  });
  return [host, ...hanging];
}
