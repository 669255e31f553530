import { messageOf, storageCauseOf } from './errors';
import { StoreUnavailable } from './store';

/** The part of pino's logger that the host uses. */
export type Logger = Record<'info' | 'warn' | 'error', (fields: object, message: string) => void>;

const BETWEEN_LINES_MS = 30_000;

const lastLines = new WeakMap<Logger, Map<string, number>>();

/** Every waiting player meets an outage or a full disk again and again, so that gets one short line now and then. */
export function logError(log: Logger, error: unknown, what: string, table?: string): void {
  const trouble = error instanceof StoreUnavailable ? 'database unreachable' : storageCauseOf(error)?.text;
  if (!trouble) {
    log.error({ err: error, table }, what);
    return;
  }
  const [now, last] = [performance.now(), lastLines.get(log) ?? new Map<string, number>()];
  if (now - (last.get(trouble) ?? Number.NEGATIVE_INFINITY) < BETWEEN_LINES_MS) return;
  lastLines.set(log, last.set(trouble, now));
  log[error instanceof StoreUnavailable ? 'warn' : 'error']({ cause: messageOf(error) }, trouble);
}
