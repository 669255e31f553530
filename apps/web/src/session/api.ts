import type { Seated } from '@wine-dark-sea/protocol/http';
import type { Answer, Refused } from '@wine-dark-sea/protocol/socket';
import { HOME_PORT, msg, refuse } from '@wine-dark-sea/rules/core';
import { importWithRetry } from '../platform/import-with-retry';
import { say, t } from '../platform/language';
import { fragmentFor, home } from '../platform/routes';
import { LOCAL, saveSeat } from '../platform/saved-seats';
import { newSecret } from '../platform/secrets';
import { sessionStore } from '../platform/storage';
import { withPassword } from './password';
import { openSocketAhead } from './socket';

/** A new one each time, so that a component which holds the last sees that it has been answered again. */
function unreachable(): Refused {
  return {
    ok: false,
    ...refuse(msg('server-cannot-reached', 'The server cannot be reached. Check the connection, and try again.')),
    resend: true,
  };
}

/** A table that is in this browser answers for itself. */
export async function request(method: string, path: string, key: string | null, body?: BodyInit): Promise<Response> {
  if (path.startsWith(`tables/${LOCAL}`))
    return (await importWithRetry(() => import('./local'))).localRequest(method, path, key ?? '', body);
  // Not for translation: the server reads these.
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  // Under the page's own policy of no referrer, a browser may give its origin as null.
  const send = (more = {}) =>
    fetch(new URL(`api/${path}`, home()), {
      method,
      headers: { ...headers, ...more },
      body,
      referrerPolicy: 'same-origin',
    });
  return /^(?:tables|files)(?:\?|$)/.test(path) ? withPassword(send) : send();
}

export async function answerTo<Fields>(asking: Promise<Response>): Promise<Answer<Fields>> {
  try {
    const response = await asking;
    // A proxy refuses a large body in its own words.
    const tooLarge: Refused = {
      ok: false,
      ...refuse(msg('too-large-proxy', 'That is too large for the proxy in front of this server.')),
    };
    return await response.json().catch(() => (response.status === 413 ? tooLarge : unreachable()));
  } catch {
    return unreachable();
  }
}

export function post<Fields>(path: string, body: object): Promise<Answer<Fields>> {
  return answerTo(request('POST', path, null, JSON.stringify(body)));
}

/**
 * Asks for a seat and goes to it, or returns why not. The secret is kept before it is sent,
 * so that asking again after a lost answer finds the same seat.
 */
export async function takeSeat(
  purpose: string,
  ask: (key: string) => Promise<Answer<Seated>>,
  local = false,
): Promise<string | null> {
  const pending = `pending:${purpose}`;
  const key = sessionStore.read<string>(pending) ?? newSecret();
  sessionStore.write(pending, key);
  if (!local) openSocketAhead();
  const answer = await ask(key);
  if (!answer.ok) return say(answer);
  enterSeat(answer, key);
  sessionStore.remove(pending);
  return null;
}

export function enterSeat({ table, seat }: Seated, key: string): void {
  saveSeat({ table, seat, key, name: t('a player'), place: HOME_PORT.text, crew: [] });
  const address = fragmentFor('table', table, seat);
  // Back should lead to the front page, but not to an invitation that has been used.
  if (location.hash.length > 2) location.replace(address);
  else location.assign(address);
}
