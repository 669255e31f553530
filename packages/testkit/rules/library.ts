import { LANGUAGES, readLanguage, readOwnPack } from '@wine-dark-sea/content/read';
import { addLanguage, ENGLISH, type Env, keyOf, librariesOf, pack, type Table } from '@wine-dark-sea/rules/core';
import { generatePlan } from '@wine-dark-sea/rules/features';

for (const language of LANGUAGES) addLanguage(language, readLanguage(language, keyOf));

export const OWN_PACK = pack.parse(readOwnPack(ENGLISH));
export const LIBRARIES = librariesOf(LANGUAGES.map((language) => pack.parse(readOwnPack(language))));
export const LIBRARY = LIBRARIES(ENGLISH);
export const THEMES = OWN_PACK.oracle?.themes ?? [];

export function rolledPlan(table: Table, pick: Env['pick']) {
  return generatePlan({ table, themes: THEMES, pick });
}
