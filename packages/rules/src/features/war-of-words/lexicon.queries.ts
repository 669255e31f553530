import { all, type Table } from '../../engine';
import type { Lexeme } from '../../model/records/war-of-words';
import { languageOf } from '../../state';
import { WAR_WORDS } from './language';

export const MAX_WORDS = 200;

/** The word list: what is shipped, and what this table has added. */
export function wordsOf(table: Table, part: Lexeme['part']): Lexeme[] {
  return [...WAR_WORDS.of(languageOf(table)).words, ...all(table, 'word')].filter((entry) => entry.part === part);
}

export function lookUp(table: Table, part: Lexeme['part'], word: string | null): Lexeme | undefined {
  return wordsOf(table, part).find((entry) => entry.word === word);
}

/** What any verb counts as that is not in the word list. */
export function generalVerb(word: string): Lexeme {
  return { part: 'verb', word, stance: null, forms: [] };
}
