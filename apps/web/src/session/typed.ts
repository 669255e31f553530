import { inQuotes } from '../platform/language';

/** The fields of a draft that a player types into. The rest are ids and choices. */
const TYPED =
  /^(text|words?|name|goal|aim|unit|note|profession|gender|life|object|obstacle|reason|vulnerability|forms|relationships|dice|label|won|half|lost|mark|says|wants|pitch|sign|question|secret|ties|reckoning|title|dedication|mortality|wanderlust)$/;

/** What has been typed into a draft of any shape, field by field. */
export function typedIn(draft: unknown, field = 'text'): string[] {
  if (typeof draft === 'string') return TYPED.test(field) && draft.trim() ? [draft.trim()] : [];
  if (Array.isArray(draft)) return draft.flatMap((item) => typedIn(item, field));
  if (typeof draft !== 'object' || draft === null) return [];
  return Object.entries(draft).flatMap(([name, value]) => typedIn(value, name));
}

/** What is typed in `draft`, and in none of the `others`. */
export function typedOnlyIn(draft: unknown, ...others: unknown[]): string[] {
  const known = new Set(typedIn(others));
  return typedIn(draft).filter((words) => !known.has(words));
}

const QUOTED_LENGTH = 120;

/** Enough of some words for a question to name them. */
export function quoted(words: string | readonly string[]): string {
  const letters = [...[words].flat().join(' · ')];
  return inQuotes(letters.slice(0, QUOTED_LENGTH).join('') + (letters.length > QUOTED_LENGTH ? '…' : ''));
}
