import { BASICS } from '@wine-dark-sea/rules/core';
import {
  bidiIsolated,
  ENGLISH,
  type Filling,
  filled,
  formatParts,
  GRAMMARS,
  hasLanguage,
  labelled,
  listOf,
  type Phrase,
  quoted,
  type Refusal,
  reasonOf,
  translated,
  type Value,
  type Values,
  worded,
  wordedValue,
} from '@wine-dark-sea/rules/lib';
import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import { WANTED_LANGUAGE } from './wanted-language';

/** The reader's language. No screen's module runs until it has come, so `t` can be used anywhere, and a switch reloads the page. */
export const LANGUAGE = hasLanguage(WANTED_LANGUAGE) ? WANTED_LANGUAGE : ENGLISH;

/** For numbers and dates. The browser's own is used if it is of this language, since it also knows the region. */
export const LOCALE =
  globalThis.navigator?.languages?.find((tag) => tag.split('-')[0] === LANGUAGE) ?? GRAMMARS.of(LANGUAGE).locale;

let contentLanguage = LANGUAGE;

export function setContentLanguage(language: string): void {
  contentLanguage = language;
}

export function tableLanguage(): string {
  return contentLanguage;
}

/** At a table in another language, messages call the hero as its story does. Words that fill a slot are left as they are. */
function withTablesHero(text: string, values?: unknown): string {
  if (contentLanguage === LANGUAGE) return text;
  const [own, theirs] = [BASICS.of(LANGUAGE).hero, BASICS.of(contentLanguage).hero];
  return JSON.stringify(values ?? '', (key, value) => (key === 'text' ? '' : value)).includes(own)
    ? text
    : text.replaceAll(own, theirs);
}

const templateOf = (english: string) => withTablesHero(translated(english, LANGUAGE) ?? english);

/** A screen's words in the reader's language. `english` is an ICU message, written out for `npm run messages` to find. */
export function t(english: string, values?: Values): string {
  const template = templateOf(english);
  return values ? filled(template, values, LANGUAGE) : template;
}

type Drawn = Value | ReactElement | ((words: ReactNode) => ReactElement);

const together = (parts: ReactNode[]) => createElement(Fragment, null, ...parts);

function fillingOf(value: Drawn): Filling<ReactNode> {
  if (typeof value === 'function') return (inner) => value(together(inner));
  if (typeof value !== 'object' || !('props' in value)) return wordedValue(value, LANGUAGE);
  // A name is joined to the words before it, and isolated if it needs to be.
  const { children } = Object(value.props);
  return value.type === 'bdi' && typeof children === 'string' && Object.keys(Object(value.props)).length === 1
    ? children
    : { node: value };
}

/** The same, with elements in its slots. A function draws the words between a pair of tags, such as `<b>` and `</b>`. */
export function rich(english: string, values: Readonly<Record<string, Drawn | null | undefined>>): ReactElement {
  const fillings = Object.entries(values).map(([slot, value]) => [slot, fillingOf(value ?? '')]);
  return together(formatParts(templateOf(english), Object.fromEntries(fillings), LANGUAGE));
}

/** What the rules or the server have said, in the reader's language. */
export function say(said: Phrase | Refusal): string;
export function say<Nothing extends null | undefined>(said: Phrase | Refusal | Nothing): string | Nothing;
export function say(said: Phrase | Refusal | null | undefined): string | null | undefined {
  if (typeof said !== 'object' || said === null) return said;
  return withTablesHero(worded('reason' in said ? reasonOf(said) : said, LANGUAGE), said.values);
}

export function listed(items: readonly Phrase[]): string {
  return say(listOf(items));
}

/** The attributes of an element that holds the story's own words, which are in the table's language and in any script. */
export function asWritten() {
  return { dir: 'auto', lang: contentLanguage };
}

/** A name inside a line that is put together here, and not by a message. */
export function isolated(text: string): string {
  return bidiIsolated(text, LANGUAGE);
}

/** A label and what it stands for, with the language's own colon. */
export function withLabel(label: Phrase, words: Value): string {
  return say(labelled(label, words));
}

export function inQuotes(words: Phrase): string {
  return say(quoted(words));
}

export function percent(whole: number): string {
  return (whole / 100).toLocaleString(LOCALE, { style: 'percent' });
}
