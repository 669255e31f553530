import { type ByLanguage, ENGLISH } from '@wine-dark-sea/rules/lib';

/** The build lists each language that the game has, with the folder of its files. English is in the scripts. */
declare const LANGUAGE_FOLDERS: Record<string, { name: string; folder: string }>;

export const LANGUAGES = LANGUAGE_FOLDERS;

export async function fetchLanguageFile(language: string, file: string): Promise<Response> {
  const assets = import.meta.env.DEV ? new URL('/assets/', location.href) : import.meta.url;
  const response = await fetch(new URL(`${LANGUAGES[language]?.folder}/${file}`, assets));
  if (!response.ok) throw new Error(`${file} was answered with ${response.status}.`);
  return response;
}

export type Part = Pick<ByLanguage<unknown>, 'file' | 'add' | 'has'>;

/** A language that the game lacks needs nothing, since English stands in for it. */
export function missingOf(language: string, parts: readonly Part[]): Part[] {
  return language !== ENGLISH && Object.hasOwn(LANGUAGES, language) ? parts.filter((part) => !part.has(language)) : [];
}

export async function loadLanguage(language: string, parts: readonly Part[]): Promise<void> {
  const load = async (part: Part) =>
    part.add(language, await (await fetchLanguageFile(language, `${part.file}.json`)).json());
  await Promise.all(missingOf(language, parts).map(load));
}
