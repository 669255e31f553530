import type { Lexeme } from './records';
import { keysOf } from './tokens';

/** One way to write something, as the keys of its words. */
export type Form = readonly string[];

function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh|[^o]o)$/.test(word) ? `${word}es` : `${word}s`;
}

/** Spelling cannot tell “outwitted” from “threatened”, so a last consonant is tried both single and double. */
function conjugated(verb: string): string[] {
  const stems = /[^aeiou][aeiou][^aeiouwxy]$/.test(verb) ? [verb, verb + verb.slice(-1)] : [verb];
  const past = stems.map((stem) => `${stem.replace(/e$/, '').replace(/([^aeiou])y$/, '$1i')}ed`);
  const going = stems.map((stem) => `${stem.replace(/ie$/, 'y').replace(/([^eoy])e$/, '$1')}ing`);
  return [verb, withS(verb), ...past, ...going];
}

const known = new WeakMap<Lexeme, Form[]>();

/** In a verb of several words, such as “cast off”, the first takes the endings. */
export function formsOfWord(entry: Lexeme): Form[] {
  const cached = known.get(entry);
  if (cached) return cached;
  const [first = '', ...rest] = keysOf(entry.word);
  const regular = (entry.part === 'verb' ? conjugated(first) : [first]).map((form) => [form, ...rest]);
  const forms = [...regular, ...entry.forms.map(keysOf)];
  known.set(entry, forms);
  return forms;
}

export const DETERMINERS = new Set('the a an my our your his her its their this these those'.split(' '));

function numbered(keys: Form): Form[] {
  const last = keys.at(-1);
  if (!last) return [];
  const others = [withS(last), last.replace(/fe?$/, 'ves'), last.replace(/([^s])s$/, '$1')];
  return [last, ...others].map((word) => [...keys.slice(0, -1), word]);
}

/** A name in full, and then by its chief word: “the Exiled Queen” as “Queen”, and “bow of horn” as “bow”. */
export function formsOfName(name: string): Form[] {
  const keys = keysOf(name);
  const bare = keys.length > 1 && DETERMINERS.has(keys[0] ?? '') ? keys.slice(1) : keys;
  const lead = keysOf(name.split(/,| (?:of|the|from|with) /i)[0] ?? '');
  return [...numbered(bare), ...numbered(lead.slice(-1).filter((key) => !DETERMINERS.has(key)))];
}
