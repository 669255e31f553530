// What players are told in more than one place.

import { type Message, msg } from '@wine-dark-sea/rules/core';
export const NO_TABLE = msg(
  'link-opens-no-table',
  'This link opens no table here. It may have been renewed or closed, or its table deleted. Ask for a new one.',
);
export const WITHDRAWN = msg('link-no-longer', 'This link no longer opens the table. Ask its keeper for a new one.');
export const SEAT_MOVED = msg(
  'seat-moved',
  'This link no longer opens the table, because the seat has a new link or has moved to another device. To play here, open the player link and ask for your seat back.',
);
export const FAULT = msg('something-went-wrong', 'Something went wrong on the server, and nothing has changed.');
export const OUTAGE = msg('server-cannot-reach', 'The server cannot reach its database just now.');

export function notStored(trouble?: Message): Message {
  return trouble
    ? msg(
        'server-could-not-store',
        'The server could not store that, because {trouble}. Nothing has changed. Tell its host.',
        { trouble },
      )
    : msg('server-could-not-store-nothing', 'The server could not store that. Nothing has changed. Tell its host.');
}
