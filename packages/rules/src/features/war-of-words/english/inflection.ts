import type { Lexeme } from '../../../model/records/war-of-words';
import { casedLike, type Form } from '../reading/words';
import { DETERMINERS } from './grammar';
import { keysOf } from './tokens';

function withS(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh|[^o]o)$/.test(word) ? `${word}es` : `${word}s`;
}

/** Spelling cannot tell “outwitted” from “threatened”, so a last consonant is tried both single and double. */
export function conjugated(verb: string): string[] {
  const stems = /[^aeiou][aeiou][^aeiouwxy]$/.test(verb) ? [verb, verb + verb.slice(-1)] : [verb];
  const history = stems.map((stem) => `${stem.replace(/e$/, '').replace(/([^aeiou])y$/, '$1i')}ed`);
  const going = stems.map((stem) => `${stem.replace(/ie$/, 'y').replace(/([^eoy])e$/, '$1')}ing`);
  return [verb, withS(verb), ...history, ...going];
}

/** A verb with the ending of the one that it replaces: “Odysseus threatens” becomes “Odysseus persuades”. */
export function inflectedLike(written: string, word: string, verb: string): string {
  const [first = '', ...rest] = verb.split(' ');
  const key = keysOf(written)[0] ?? '';
  const ending = key === keysOf(word)[0] ? '' : /(?:ing|s)$/.exec(key)?.[0];
  // A consonant is doubled only after a stressed syllable, which one syllable always is.
  const going = conjugated(first)
    .filter((form) => form.endsWith('ing'))
    .at(/^[^aeiou]*[aeiou][^aeiou]$/.test(first) ? -1 : 0);
  const form = [ending === 's' ? withS(first) : ending === 'ing' ? going : first, ...rest].join(' ');
  return casedLike(written, form);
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

function numbered(keys: Form): Form[] {
  const last = keys.at(-1);
  if (!last) return [];
  const others = [withS(last), last.replace(/fe?$/, 'ves'), last.replace(/([^s])s$/, '$1')];
  return [last, ...others].map((word) => [...keys.slice(0, -1), word]);
}

/** A name in full, and then by its chief word: “the Exiled Queen” as “Queen”, and “bow of horn” as “bow”. */
export function formsOfName(name: string): { whole: Form[]; chief: Form[] } {
  const keys = keysOf(name);
  const bare = keys.length > 1 && DETERMINERS.has(keys[0] ?? '') ? keys.slice(1) : keys;
  const lead = keysOf(name.split(/,| (?:of|the|from|with) /i)[0] ?? '');
  const chief = numbered(lead.slice(-1).filter((key) => !DETERMINERS.has(key)));
  // “The Queen” is no more than its chief word, which may be anyone's: “my queen”.
  return { whole: bare.length === 1 && bare !== keys ? [] : numbered(bare), chief };
}
