import { inEnglish, type Message, midSentence, msg, type Phrase, series } from '../lib';
import type { Fate, Standing } from '../model';

export const ENDINGS: Record<Fate, { title: Message; line: Message }> = {
  mortality: {
    title: msg('odysseus-dies', 'Odysseus dies'),
    line: msg('sea-closes-over', 'The sea closes over the last of his stories, and the gulls go on.'),
  },
  wanderlust: {
    title: msg('odysseus-settles', 'Odysseus settles'),
    line: msg('he-plants-his', 'He plants his oar in the earth, and does not look back at the water.'),
  },
};

export const OPEN_SEA = msg('open-sea', 'The open sea');

export const HOME_PORT = msg('ithaca', 'Ithaca');

export function atPlace(where: Phrase): Message {
  if (inEnglish(where).toLowerCase() === OPEN_SEA.text.toLowerCase()) return msg('on-the-open-sea', 'on the open sea');
  return msg('at-place', 'at {place}', { place: typeof where === 'string' ? midSentence(where) : where });
}

export function lossOf({ fate, where, how }: { fate: Fate; where: Phrase; how: Phrase }): Message {
  const place = atPlace(where);
  return fate === 'mortality'
    ? msg('died-at', 'died {place}, {how}', { place, how })
    : msg('stayed-ashore', 'stayed ashore {place}, {how}', { place, how });
}

const AT_THE_END: Record<Standing, Message> = {
  open: msg('left-open', 'It was left open.'),
  advanced: msg('he-came-part', 'He came part of the way.'),
  fulfilled: msg('he-did', 'He did it.'),
  'given-up': msg('he-gave-up', 'He gave it up.'),
};

/** What came of a motivation, as the ending says it. */
export function legacyOf({ words, standing = 'open' }: { words: string; standing?: Standing }): Message {
  return series([/[.!?…]$/.test(words) ? words : `${words}.`, AT_THE_END[standing]]);
}
