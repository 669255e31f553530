import { type ServerState, type SharedStore, StoreUnavailable } from '@wine-dark-sea/host';
import { archives, guardedBy } from '../sql/archives';
import { outsideRows } from '../sql/outside-rows';
import { IS_FOUNDED, reads } from '../sql/reads';
import { appending } from './append';
import { announcing } from './channels';
import type { Database } from './connection';

/** `origin` names this process in the notices of its rows. */
export function postgresStore(database: Database, origin: string): SharedStore & ServerState {
  const { query } = database;
  const rows = appending(database, origin);
  /** By table, a command whose commit was cut off and may yet land. */
  const inDoubt = new Map<string, string>();

  const shared = reads(query);

  return {
    ...shared,
    ...outsideRows(query, query),
    ...archives(query, (...statements) => database.transaction((query) => guardedBy(query)(...statements))),

    async append(row) {
      try {
        return await rows.append(row);
      } catch (error) {
        if (error instanceof StoreUnavailable) inDoubt.set(row.table, row.command);
        throw error;
      }
    },

    async hasCommand(table, command) {
      const doubtful = inDoubt.get(table) === command && inDoubt.delete(table);
      const found = await shared.hasCommand(table, command);
      // To say no would be a guess. Sending the command again settles it, since the two would contend for one row.
      if (doubtful && !found) throw new StoreUnavailable('A commit was cut off, and its fate is not yet known.');
      return found;
    },

    async picture(table, id) {
      const text = 'SELECT content AS bytes FROM pictures WHERE table_id = $1 AND id = $2';
      return (await query<{ bytes: Buffer | null }>(text, table, id))[0] ?? null;
    },

    async erase(table) {
      await query(`DELETE FROM tables WHERE id = $1 RETURNING ${announcing('erased', '$2')}`, table, origin);
    },

    async discard(table) {
      await database.transaction(async (query) => {
        // Locked first, so that the next statement sees a founding row that was on its way.
        await query('SELECT FROM tables WHERE id = $1 FOR UPDATE', table);
        await query(`DELETE FROM tables WHERE id = $1 AND NOT ${IS_FOUNDED}`, table);
      });
    },

    async heads(tables) {
      const found = await query<{ id: string; seq: number }>(
        'SELECT id, head AS seq FROM tables WHERE id = ANY ($1)',
        tables,
      );
      return new Map(found.map(({ id, seq }) => [id, seq]));
    },

    // Not the size of the files, which would not shrink when a table is deleted.
    async size() {
      const size = 'SELECT (sum(bytes) - (SELECT coalesce(sum(saved), 0) FROM archives))::float8 AS size FROM tables';
      return Math.max(0, (await query<{ size: number | null }>(size))[0]?.size ?? 0);
    },

    async close() {
      await rows.settled();
      await database.close();
    },
  };
}
