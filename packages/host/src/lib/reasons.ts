// What players are told in more than one place.

export const NO_TABLE =
  'This link opens no table here. It may have been renewed or closed, or its table deleted. Ask for a new one.';
export const WITHDRAWN = 'This link no longer opens the table. Ask its keeper for a new one.';
export const FAULT = 'Something went wrong on the server, and nothing has changed.';
export const OUTAGE = 'The server cannot reach its database just now.';

export function notStored(trouble?: string): string {
  return `The server could not store that${trouble ? `, because ${trouble}` : ''}. Nothing has changed. Tell its host.`;
}
