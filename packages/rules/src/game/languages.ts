import { BOOK_WORDS } from '../book/phrases';
import { GRAMMARS } from '../lib';
import { BASICS } from '../model';
import { FATES_WORDS } from '../model/packs/fates';

/** Gives the rules all that a table in this language needs. `read` finds one of its files by name. */
export function addLanguage(language: string, read: (file: string) => unknown): void {
  for (const part of [GRAMMARS, BASICS, FATES_WORDS, BOOK_WORDS]) part.add(language, read(part.file));
}
