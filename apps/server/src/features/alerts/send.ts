import { codeOf } from '@wine-dark-sea/host';
import type { Outgoing } from './requests';

/** `retry` is worth another try, though not before `waitMs`. `refused` is not, and after `gone` nothing else is. */
export type Failure = { sort: 'retry' | 'refused' | 'gone'; reason: string; waitMs?: number };

const LONGEST_WAIT_MS = 24 * 3_600_000;

/** `Retry-After` is in seconds, or is a date. */
function waitOf(header: string | null, now: number): number {
  const ms = Number.isNaN(Number(header)) ? Date.parse(header ?? '') - now : 1000 * Number(header);
  return Math.min(LONGEST_WAIT_MS, Math.ceil(ms) || 0);
}

function failureOf({ status, headers }: Response, host: string, now: number): Failure {
  const answered = `${host} answered ${status}`;
  if (status < 400) return { sort: 'refused', reason: `${answered}, a redirect, and those are not followed.` };
  if (status === 404 || status === 410) return { sort: 'gone', reason: `${answered}: that address no longer exists.` };
  if (status !== 408 && status !== 429 && status < 500)
    return { sort: 'refused', reason: `${answered}, and refused the alert.` };
  const cause = status === 429 ? 'it is being sent too much' : 'it is out of order';
  return { sort: 'retry', reason: `${answered}: ${cause}.`, waitMs: waitOf(headers.get('Retry-After'), now) };
}

/** Makes one request. A failure's reason names the host and never the address, which is a secret. */
export async function send(url: URL, request: Outgoing, signal: AbortSignal, now: number): Promise<Failure | null> {
  try {
    const response = await fetch(url, { method: 'POST', ...request, redirect: 'manual', signal });
    await response.body?.cancel();
    return response.ok ? null : failureOf(response, url.host, now);
  } catch (error) {
    const code = codeOf(error instanceof Error && error.cause);
    const cause = signal.aborted ? 'did not answer in time' : `could not be reached${code && ` (${code})`}`;
    return { sort: 'retry', reason: `${url.host} ${cause}.` };
  }
}
