import { logError, type RoomRegistry, yieldToEventLoop } from '@wine-dark-sea/host';
import type { Context } from '../../config/context';
import { MB } from '../../lib/limits';
import { archiveIfIdle } from './archiving';
import { expireIfIdle } from './expiry';
import { isShort, type Space } from './space';

const HOUR_MS = 3_600_000;

/** At the start and then hourly, deletes or archives idle tables, and warns if space is short. Returns the way to stop it. */
export function keepUp(rooms: RoomRegistry, context: Context, space: () => Promise<Space>): () => Promise<void> {
  const { log, store, closing } = context;

  async function round(): Promise<void> {
    for (const { id, at } of await store.tables()) {
      if (closing.aborted) return;
      for (const chore of [expireIfIdle, archiveIfIdle])
        await chore(id, at, rooms, context).catch((error) => logError(log, error, 'upkeep failed', id));
      await yieldToEventLoop();
    }
    const now = await space();
    const [usedMb, limitMb, diskFreeMb] = [now.used, now.limit, now.diskFree].map(
      (bytes) => bytes && Math.round(bytes / MB),
    );
    if (isShort(now)) log.warn({ usedMb, limitMb, diskFreeMb }, 'space is short');
  }

  let latest = Promise.resolve();
  function next(): void {
    latest = latest.then(round).catch((error) => logError(log, error, 'upkeep failed'));
  }
  next();
  const timer = setInterval(next, HOUR_MS);
  return () => {
    clearInterval(timer);
    return latest;
  };
}
