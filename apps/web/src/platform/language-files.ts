import { addLanguage, hasLanguage } from '@wine-dark-sea/rules/lib';

/** The build lists each language that the game has, with the folder of its files. English is in the scripts. Tests have no list. */
declare const LANGUAGE_FOLDERS: Record<string, { name: string; folder: string }>;

export const LANGUAGES = typeof LANGUAGE_FOLDERS === 'undefined' ? {} : LANGUAGE_FOLDERS;

export async function fetchLanguageFile<Content>(language: string, file: 'words' | 'pages'): Promise<Content> {
  const assets = import.meta.env.DEV ? new URL('/assets/', location.href) : import.meta.url;
  const response = await fetch(new URL(`${LANGUAGES[language]?.folder}/${file}.json`, assets));
  if (!response.ok) throw new Error(`${file} was answered with ${response.status}.`);
  return response.json();
}

/** A language that the game lacks is never missing, since English stands in for it. */
export function isMissing(language: string): boolean {
  return Object.hasOwn(LANGUAGES, language) && !hasLanguage(language);
}

export async function loadLanguage(language: string): Promise<void> {
  if (isMissing(language)) addLanguage(language, await fetchLanguageFile(language, 'words'));
}
