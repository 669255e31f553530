import type { Logger } from 'pino';
import { messageOf } from '../../lib/operator-error';
import { troubleOf } from './errors';
import { Unreachable } from './store';

const BETWEEN_LINES_MS = 30_000;

const lastLines = new WeakMap<Logger, Map<string, number>>();

/** Every waiting player meets an outage or a full disk again and again, so that gets one short line now and then. */
export function logFault(log: Logger, error: unknown, what: string, table?: string): void {
  const trouble = error instanceof Unreachable ? 'database unreachable' : troubleOf(error);
  if (!trouble) {
    log.error({ err: error, table }, what);
    return;
  }
  const [now, last] = [performance.now(), lastLines.get(log) ?? new Map<string, number>()];
  if (now - (last.get(trouble) ?? Number.NEGATIVE_INFINITY) < BETWEEN_LINES_MS) return;
  lastLines.set(log, last.set(trouble, now));
  log[error instanceof Unreachable ? 'warn' : 'error']({ cause: messageOf(error) }, trouble);
}
