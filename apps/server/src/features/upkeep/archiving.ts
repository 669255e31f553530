import { IDLE, type IdleMark, Ledger, type LedgerTools, type RoomRegistry, type Store } from '@wine-dark-sea/host';
import { inEnglish, need, seatsOf, whereabouts } from '@wine-dark-sea/rules/core';
import type { Context } from '../../config/context';
import { DAY_MS } from '../../lib/limits';

/** Its size, its place and its players, for the host. */
export function summaryOf({ table, bytes }: Ledger): string {
  const { keeper } = need(table, 'offices');
  const players = seatsOf(table).map(({ id, name }) => (id === keeper ? `${name} (keeper)` : name));
  const ended = need(table, 'voyage').phase === 'ended' ? ', ended' : '';
  const size = `${Math.ceil(bytes / 1024)} kB`;
  return `${size.padEnd(9)}  ${inEnglish(whereabouts(table))}${ended}  ${players.join(', ')}`;
}

export async function idleMarkOf(store: Store, id: string): Promise<IdleMark | undefined> {
  // As `markIdle` stored it.
  return (await store.values(id)).get(IDLE) as IdleMark | undefined;
}

export async function markIdle(id: string, lastMove: number, tools: LedgerTools): Promise<void> {
  await tools.store.wake?.(id);
  const ledger = await Ledger.open(id, tools);
  if (!ledger) return;
  const mark: IdleMark = { since: tools.now(), lastMove, archived: 0, summary: summaryOf(ledger) };
  await tools.store.setValue(id, IDLE, mark);
}

/**
 * Marks a table that has had no move for `--archive-days`, and archives it if the mark is still there a day later. A server
 * that has the table open removes the mark every hour, so none is archived under its readers.
 */
export async function archiveIfIdle(id: string, lastMove: number, rooms: RoomRegistry, context: Context) {
  const { state, env, log, limits } = context;
  if (limits.archiveDays === 0 || env.now() - lastMove < limits.archiveDays * DAY_MS) return;
  if (rooms.has(id)) return state.wake?.(id);
  const mark = await idleMarkOf(state, id);
  if (mark?.lastMove !== lastMove) await markIdle(id, lastMove, { store: state, log, now: env.now });
  else if (env.now() - mark.since >= DAY_MS && (await state.archive(id))) log.info({ table: id }, 'table archived');
}
