import { ENGLISH } from '@wine-dark-sea/rules/lib';
import { LANGUAGES } from './language-files';
import { usePreferences } from './preferences';

/** The address's, or else the switch's, or else the first of the browser's that the game has. */
function wantedLanguage(): string {
  const asked = [
    new URLSearchParams(location.search).get('lang'),
    usePreferences.getState().language,
    ...navigator.languages,
  ];
  const tags = asked.flatMap((tag) => (tag ? [tag, tag.split('-')[0] ?? ''] : []));
  return tags.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? ENGLISH;
}

export const WANTED_LANGUAGE = typeof location === 'undefined' ? ENGLISH : wantedLanguage();
