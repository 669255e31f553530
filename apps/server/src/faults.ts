import type { Logger } from 'pino';
import { Unreachable } from './store/store';

const BETWEEN_OUTAGE_LINES_MS = 30_000;

const lastOutageLine = new WeakMap<Logger, number>();

/** Every waiting player meets an outage again and again, so that gets one short line now and then. */
export function logFault(log: Logger, error: unknown, what: string, table?: string): void {
  if (!(error instanceof Unreachable)) {
    log.error({ err: error, table }, what);
    return;
  }
  const now = performance.now();
  if (now - (lastOutageLine.get(log) ?? Number.NEGATIVE_INFINITY) < BETWEEN_OUTAGE_LINES_MS) return;
  lastOutageLine.set(log, now);
  log.warn({ cause: error.message }, 'database unreachable');
}
