import { LANGUAGES, readLanguage, readOwnPack } from '@wine-dark-sea/content/read';
import { addLanguage, keyOf, pack } from '@wine-dark-sea/rules/core';

/** The game's own pack in each of its languages, which importing this also gives to the rules. */
export const OWN_PACKS = LANGUAGES.map((language) => {
  addLanguage(language, readLanguage(language, keyOf));
  return pack.parse(readOwnPack(language));
});
