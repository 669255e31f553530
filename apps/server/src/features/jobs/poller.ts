import { logError, type RoomRegistry, ringAlarms, type Scheduled, type StoredJob } from '@wine-dark-sea/host';
import type { Context } from '../../config/context';
import type { Alerts } from '../alerts/alerts';

const POLL_MS = 500;
/** Of each type, so that stalled alerts hold up no deadline. */
const MOST_AT_ONCE = 64;
/** How long a server has an alarm to itself. An alert's is that much longer than a send can take. */
const LEASE_MS = 3000;

/** Does the store's jobs as they fall due. The returned function stops it, once those in hand are done. */
export function pollJobs(rooms: RoomRegistry, alerts: Alerts, context: Context): () => Promise<void> {
  const { state, env, log, alertTimeoutMs, closing } = context;
  const running = { alarm: new Set<Promise<void>>(), alert: new Set<Promise<void>>() };

  /** Returns what is left of the job. */
  async function work({ table, job }: StoredJob): Promise<Scheduled | null> {
    const room = await rooms.open(table);
    if (!room) return null;
    if (job.type === 'alert')
      return alerts.announce(table, await room.ledger.read((now) => room.ruleContextOf(now).table), job);
    const due = await ringAlarms(room, env);
    return due === null ? null : { due, job };
  }

  async function run(due: StoredJob): Promise<void> {
    const leased = { ...due, due: env.now() + LEASE_MS + (due.job.type === 'alert' ? 2 * alertTimeoutMs : 0) };
    if (await state.moveJob(due, leased)) await state.moveJob(leased, await work(leased));
  }

  async function poll(): Promise<void> {
    for (const type of ['alarm', 'alert'] as const) {
      const room = MOST_AT_ONCE - running[type].size;
      for (const job of await state.dueJobs(env.now(), room, type)) {
        if (closing.aborted) return;
        const done = run(job)
          .catch((error) => logError(log, error, 'job failed', job.table))
          .finally(() => running[type].delete(done));
        running[type].add(done);
      }
    }
  }

  let polling: Promise<void> | null = null;
  const timer = setInterval(() => {
    polling ??= poll()
      .catch((error) => logError(log, error, 'jobs could not be read'))
      .finally(() => {
        polling = null;
      });
  }, POLL_MS);

  return async () => {
    clearInterval(timer);
    await polling;
    await Promise.all([...running.alarm, ...running.alert]);
  };
}
