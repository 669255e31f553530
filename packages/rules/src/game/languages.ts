import { BOOK_WORDS } from '../book/phrases';
import { GRAMMARS } from '../lib';
import { BASICS } from '../model';
import { FATES_WORDS } from '../model/packs/fates';

/** The files of a language that it takes to decide a table's commands. */
export const TABLE_CONTENT = [GRAMMARS, BASICS, FATES_WORDS];

/** Gives the rules all that a table in this language needs. `read` finds one of its files by name. */
export function addLanguage(language: string, read: (file: string) => unknown): void {
  for (const part of [...TABLE_CONTENT, BOOK_WORDS]) part.add(language, read(part.file));
}
