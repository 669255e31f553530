import { MAX_BERTHS, type Recalled } from '@wine-dark-sea/protocol/http';
import type { Answer } from '@wine-dark-sea/protocol/socket';
import { useEffect, useState } from 'react';
import { type Berth, berths, forgetBerth, keepBerth } from '../platform/saved-seats';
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
  return answerTo(request('POST', `berths/${route}`, null, JSON.stringify(body)));
}

/** Gives the cookie this browser's seats, and takes back any that only the cookie has. */
function recallBerths(): Promise<Answer> {
  return inTurn(async () => {
    const held = berths()
      .filter(({ refused }) => !refused)
      .slice(0, MAX_BERTHS)
      .map(({ table, key, at }) => ({ table, key, at }));
    const answer = await ask<Recalled>('recall', { held });
    if (answer.ok) for (const berth of answer.berths) keepBerth(berth);
    return answer;
  });
}

/** The cookie goes first, or the seat would come back. */
export function giveUpBerth({ table, seat, key }: Pick<Berth, 'table' | 'seat' | 'key'>): Promise<Answer> {
  return inTurn(async () => {
    const answer = await ask('forget', { key });
    if (answer.ok || !answer.resend) forgetBerth({ table, seat });
    return answer;
  });
}

/** Draws its component again once the seats are back. Returns the latest answer, or null before the first. */
export function useRecall(): Answer | null {
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    if (answer && (answer.ok || !answer.resend)) return;
    const again = setTimeout(() => void recallBerths().then(setAnswer), answer ? RETRY_MS : 0);
    return () => clearTimeout(again);
  }, [answer]);
  return answer;
}
