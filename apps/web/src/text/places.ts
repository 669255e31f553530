import { HOME_PORT, OPEN_SEA } from '@wine-dark-sea/rules/core';
import { say } from '../platform/language';

/** The server's summaries, and a browser's saved seats, name the game's own two places in English. */
export function placeName(place: string): string {
  return say([HOME_PORT, OPEN_SEA].find(({ text }) => text === place) ?? place);
}
