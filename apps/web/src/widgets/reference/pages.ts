import { ENGLISH } from '@wine-dark-sea/rules/core';
import { LANGUAGE } from '../../platform/language';
import { fetchLanguageFile } from '../../platform/language-files';

/** The rules, the war of words and the feats, in the reader's language. It stays empty for English, which is in the script. */
export const TRANSLATED_PAGES: string[] = [];

export async function fetchPages(): Promise<void> {
  if (LANGUAGE !== ENGLISH && TRANSLATED_PAGES.length === 0)
    TRANSLATED_PAGES.push(...(await fetchLanguageFile<string[]>(LANGUAGE, 'pages')));
}
