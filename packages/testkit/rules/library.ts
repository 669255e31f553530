import { LANGUAGES, readCatalogue, readOwnPack, readPart } from '@wine-dark-sea/content/read';
import { CATALOGUES, ENGLISH, type Env, keyOf, librariesOf, pack, type Table } from '@wine-dark-sea/rules/core';
import { generatePlan } from '@wine-dark-sea/rules/features';
import { addLanguage } from '@wine-dark-sea/rules/game';

for (const language of LANGUAGES) {
  addLanguage(language, (file) => readPart(language, file));
  CATALOGUES.add(language, readCatalogue(language, keyOf));
}

export const OWN_PACK = pack.parse(readOwnPack(ENGLISH));
export const LIBRARIES = librariesOf(LANGUAGES.map((language) => pack.parse(readOwnPack(language))));
export const LIBRARY = LIBRARIES(ENGLISH);
export const THEMES = OWN_PACK.oracle?.themes ?? [];

export function rolledPlan(table: Table, pick: Env['pick']) {
  return generatePlan({ table, themes: THEMES, pick });
}
