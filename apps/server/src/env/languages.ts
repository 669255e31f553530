import { LANGUAGES, readCatalogue, readOwnPack, readPart } from '@wine-dark-sea/content/read';
import { CATALOGUES, keyOf, pack } from '@wine-dark-sea/rules/core';
import { addLanguage } from '@wine-dark-sea/rules/game';

/** The game's own pack in each of its languages, which importing this also gives to the rules. */
export const OWN_PACKS = LANGUAGES.map((language) => {
  addLanguage(language, (file) => readPart(language, file));
  CATALOGUES.add(language, readCatalogue(language, keyOf));
  return pack.parse(readOwnPack(language));
});
