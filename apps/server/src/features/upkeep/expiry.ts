import type { RoomRegistry } from '@wine-dark-sea/host';
import { need } from '@wine-dark-sea/rules/core';
import type { Context } from '../../config/context';
import { DAY_MS } from '../../lib/limits';

/** A table's value that holds the `days` which its first screen told of. It never expires sooner, or without one. */
export const EXPIRES = 'expires';

/** Deletes a table that never sailed, and has had no move for `--port-days`. */
export async function expireIfIdle(id: string, lastMove: number, rooms: RoomRegistry, context: Context) {
  const { store, env, limits, log } = context;
  const idleDays = (env.now() - lastMove) / DAY_MS;
  if (limits.portDays === 0 || idleDays <= limits.portDays) return;
  const { days } = Object((await store.values(id)).get(EXPIRES));
  const room = idleDays > days && (await rooms.open(id));
  if (!room || room.isInUse) return;
  if (need(room.ledger.table, 'voyage').phase !== 'crew') return store.setValue(id, EXPIRES, null);
  const { seq } = room.ledger;
  const [last] = await store.commands(id, seq - 1, seq);
  if (last?.at !== lastMove) return;
  await rooms.erase(room, () => {
    if (room.ledger.seq !== seq) throw new Error('It was played on just as it expired, and is kept.');
  });
  log.info({ table: id }, 'table expired');
}
