import { MAX_SAVED_SEATS, type Recalled } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { useEffect, useState } from 'react';
import { HAS_SERVER } from '../platform/app';
import { forgetSeat, isLocal, type SavedSeat, savedSeats, saveSeat } from '../platform/saved-seats';
import { answerTo, request } from './api';

// Safari deletes all that scripts have stored after a week without a visit. A cookie that the server sets outlasts that.

const RETRY_MS = 1500;

let turns: Promise<unknown> = Promise.resolve();

/** Each answer rewrites the cookie, so an earlier one must not arrive after a later. */
function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const result = turns.then(job);
  turns = result;
  return result;
}

function ask<Fields>(route: string, body: object): Promise<Answer<Fields>> {
  return answerTo(request('POST', `saved-seats/${route}`, null, JSON.stringify(body)));
}

/** Gives the cookie this browser's seats, and takes back any that only the cookie has. */
function recallSeats(): Promise<Answer> {
  return inTurn(async () => {
    if (!HAS_SERVER) return { ok: true };
    const held = savedSeats()
      .filter(({ table, refused }) => !refused && !isLocal(table))
      .slice(0, MAX_SAVED_SEATS)
      .map(({ table, key, at }) => ({ table, key, at }));
    const answer = await ask<Recalled>('recall', { held });
    if (answer.ok) for (const savedSeat of answer.seats) saveSeat(savedSeat);
    return answer;
  });
}

/** The cookie goes first, or the seat would come back. */
export function giveUpSeat({ table, seat, key }: Pick<SavedSeat, 'table' | 'seat' | 'key'>): Promise<Answer> {
  return inTurn(async () => {
    const answer = isLocal(table) ? ({ ok: true } as const) : await ask('forget', { key });
    if (answer.ok || !answer.resend) forgetSeat({ table, seat });
    return answer;
  });
}

/** Draws its component again once the seats are back. Returns the latest answer, or null before the first. */
export function useSeatCookie(): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    if (answer && (answer.ok || !answer.resend)) return;
    const again = setTimeout(() => void recallSeats().then(setAnswer), answer ? RETRY_MS : 0);
    return () => clearTimeout(again);
  }, [answer]);
  return answer;
}
