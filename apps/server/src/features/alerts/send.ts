import { codeOf } from '@wine-dark-sea/host';
import { type Message, msg } from '@wine-dark-sea/rules/core';
import type { Outgoing } from './requests';

/** `retry` is worth another try, though not before `waitMs`. `refused` is not, and after `gone` nothing else is. */
export type Failure = { sort: 'retry' | 'refused' | 'gone'; reason: Message; waitMs?: number };

const LONGEST_WAIT_MS = 24 * 3_600_000;

/** `Retry-After` is in seconds, or is a date. */
function waitOf(header: string | null, now: number): number {
  const ms = Number.isNaN(Number(header)) ? Date.parse(header ?? '') - now : 1000 * Number(header);
  return Math.min(LONGEST_WAIT_MS, Math.ceil(ms) || 0);
}

function failureOf({ status, headers }: Response, host: string, now: number): Failure {
  if (status < 400)
    return {
      sort: 'refused',
      reason: msg('answered-redirect-those', '{host} answered {status}, a redirect, and those are not followed.', {
        host,
        status,
      }),
    };
  if (status === 404 || status === 410)
    return {
      sort: 'gone',
      reason: msg('answered-address-no', '{host} answered {status}: that address no longer exists.', { host, status }),
    };
  if (status !== 408 && status !== 429 && status < 500)
    return {
      sort: 'refused',
      reason: msg('answered-refused-alert', '{host} answered {status}, and refused the alert.', { host, status }),
    };
  return {
    sort: 'retry',
    reason:
      status === 429
        ? msg('answered-being-sent', '{host} answered {status}: it is being sent too much.', { host, status })
        : msg('answered-out-order', '{host} answered {status}: it is out of order.', { host, status }),
    waitMs: waitOf(headers.get('Retry-After'), now),
  };
}

/** Makes one request. A failure's reason names the host and never the address, which is a secret. */
export async function send(url: URL, request: Outgoing, signal: AbortSignal, now: number): Promise<Failure | null> {
  try {
    const response = await fetch(url, { method: 'POST', ...request, redirect: 'manual', signal });
    await response.body?.cancel();
    return response.ok ? null : failureOf(response, url.host, now);
  } catch (error) {
    const code = codeOf(error instanceof Error && error.cause);
    return {
      sort: 'retry',
      reason: signal.aborted
        ? msg('did-not-answer', '{host} did not answer in time.', { host: url.host })
        : code
          ? msg('could-not-reached', '{host} could not be reached ({code}).', { host: url.host, code })
          : msg('could-not-be-reached', '{host} could not be reached.', { host: url.host }),
    };
  }
}
