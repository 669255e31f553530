import { logError, type RoomRegistry } from '@wine-dark-sea/host';
import { need, type Table } from '@wine-dark-sea/rules/core';
import type { Context } from '../../config/context';

const DAY_MS = 86_400_000;

/** A table's value that holds the `days` which its first screen told of. It never expires sooner, or without one. */
export const EXPIRES = 'expires';

const inPort = (table: Table) => need(table, 'voyage').phase === 'crew';

/** Deletes the tables that never sailed, and have had no move for `--port-days`. */
export async function expireTables(rooms: RoomRegistry, { store, env, limits, log, closing }: Context): Promise<void> {
  async function expire(id: string, idleSince: number): Promise<void> {
    const { days } = Object((await store.values(id)).get(EXPIRES));
    const room = env.now() - idleSince > days * DAY_MS && (await rooms.open(id));
    if (!room || room.isInUse) return;
    if (!inPort(room.ledger.table)) return store.setValue(id, EXPIRES, null);
    const { seq } = room.ledger;
    const [last] = await store.commands(id, seq - 1, seq);
    if (last?.at !== idleSince) return;
    await rooms.erase(room, () => {
      if (room.ledger.seq !== seq) throw new Error('It was played on just as it expired, and is kept.');
    });
    log.info({ table: id }, 'table expired');
  }

  if (limits.portDays === 0) return;
  for (const { id, at } of await store.tables())
    if (!closing.aborted && env.now() - at > limits.portDays * DAY_MS)
      await expire(id, at).catch((error) => logError(log, error, 'table not expired', id));
}
