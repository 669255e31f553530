import * as z from 'zod/mini';
import { byLanguage, ENGLISH } from './by-language';
import { format } from './format';
import { keyOf } from './keys';

/** Something that the game says. `text` is its English, and a reader in another language has it by `code` and `values`. */
export type Message = { code: string; text: string; values?: Values };

/** A plain string is a player's own words, the table's content, or what format 1 stored, and reads alike for everyone. */
export type Phrase = string | Message;

export type Value = Phrase | number | readonly Phrase[];
/** A value is missing only from a refusal that turns out not to be made. */
export type Values = Readonly<Record<string, Value | undefined>>;

/** Each language's translations, by `keyOf`. */
const CATALOGUES = byLanguage('messages', z.record(z.string(), z.string()), {});

const SERIES = 'series';

export function wordedValue(value: Value, language: string): string | number | string[] {
  if (typeof value !== 'object') return value;
  return 'code' in value ? worded(value, language) : value.map((item) => worded(item, language));
}

export function filled(template: string, values: Values, language: string): string {
  const fillings: Record<string, ReturnType<typeof wordedValue>> = {};
  for (const slot in values) fillings[slot] = wordedValue(values[slot] ?? '', language);
  return format(template, fillings, language);
}

/**
 * `english` is an ICU message, and both it and `code` are written out, for `npm run messages` to find. Codes are stored,
 * so one keeps its meaning and its slots for good.
 */
export function msg(code: string, english: string, values?: Values): Message {
  return values ? { code, text: filled(english, values, ENGLISH), values } : { code, text: english };
}

/** The template for a code, or for a screen's English. */
export function translated(english: string, language: string, code?: string): string | undefined {
  return language === ENGLISH ? undefined : CATALOGUES.of(language)[keyOf(english, code)];
}

export function worded(phrase: Phrase, language: string): string {
  if (typeof phrase === 'string') return phrase;
  const { code, text, values = {} } = phrase;
  if (code === SERIES) return [wordedValue(values.parts ?? '', language)].flat().join(String(values.between));
  // One that has been erased has no text left.
  const template = text && translated(text, language, code);
  return template ? filled(template, values, language) : text;
}

export function inEnglish(phrase: Phrase): string {
  return typeof phrase === 'string' ? phrase : phrase.text;
}

/** The fields under which a phrase is kept among others. */
export function fieldsOf(phrase: Phrase): { text: string; code?: string; values?: Values } {
  return typeof phrase === 'string' ? { text: phrase } : phrase;
}

/** The message of something that keeps its English under `text`, and since format 2 its code beside it. */
export function phraseOf({ text, code, values }: { text: string; code?: string; values?: Values }): Phrase {
  return code ? { code, text, values } : text;
}

/** Parts that are each whole, with a sign between them that is the same in every language. */
export function series(parts: readonly (Phrase | false | null | undefined | 0)[], between = ' '): Message {
  const kept = parts.flatMap((part) => part || []);
  return { code: SERIES, text: kept.map(inEnglish).join(between), values: { parts: kept, between } };
}

/** "A, B and C". */
export function listOf(items: readonly Phrase[]): Message {
  return msg('list', '{items}', { items });
}

export function labelled(label: Phrase, words: Value): Message {
  return msg('labelled', '{label}: {words}', { label, words });
}

export function quoted(words: Phrase): Message {
  return msg('quoted', '“{words}”', { words });
}

/** A clause, closed as a sentence. */
export function closed(clause: Phrase): Message {
  return msg('closed', '{clause}.', { clause });
}

/** A clause and the words that it quotes, from which the words can later be erased. */
export function quoting(clause: Phrase, words: string): Message {
  return /[.!?…]$/.test(words)
    ? msg('quoting-sentence', '{clause}: “{words}”', { clause, words })
    : msg('quoting', '{clause}: “{words}”.', { clause, words });
}
