import { readerBy } from './by-grammar/reader';
import { ENGLISH_READER } from './english/reader';
import { WAR_WORDS } from './language';
import type { Reader } from './reading/reader';

export function readerOf(language: string): Reader {
  const { grammar, writing } = WAR_WORDS.of(language);
  return grammar ? readerBy(grammar, writing.mending) : ENGLISH_READER;
}
