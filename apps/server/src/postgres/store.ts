import { type Row, type SharedStore, Unreachable } from '../store/store';
import { appending } from './appending';
import type { Database } from './connection';
import { announcing } from './relay';

const LAST_ROW = 2 ** 31 - 1;

/** `T` is the caller's word for what it stored. */
function read<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message quotes the text, and would put a secret in the log.
    throw new Error('A stored row is not JSON. Restore the database from a backup.');
  }
}

/** `origin` names this process in the notices of its rows. A bigint is selected as a float, which the driver makes a number. */
export function postgresStore(database: Database, origin: string): SharedStore {
  const { query } = database;
  const rows = appending(database, origin);
  /** By table, a command whose commit was cut off and may yet land. */
  const inDoubt = new Map<string, string>();

  return {
    async append(row) {
      try {
        return await rows.append(row);
      } catch (error) {
        if (error instanceof Unreachable) inDoubt.set(row.table, row.command);
        throw error;
      }
    },

    async hasCommand(table, command) {
      const doubtful = inDoubt.get(table) === command && inDoubt.delete(table);
      const found = await query('SELECT FROM rows WHERE table_id = $1 AND command = $2', table, command);
      // To say no would be a guess. Sending the command again settles it, since the two would contend for one row.
      if (doubtful && !found.length) throw new Unreachable('A commit was cut off, and its fate is not yet known.');
      return found.length > 0;
    },

    commands(table, seq, upTo) {
      const text = 'SELECT command, at::float8 FROM rows WHERE table_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq';
      return query(text, table, seq, upTo);
    },

    async checkpoint(table, upTo = LAST_ROW) {
      const text = `
        SELECT seq, bytes::float8, records FROM checkpoints JOIN rows USING (table_id, seq)
        WHERE table_id = $1 AND seq <= $2 ORDER BY seq DESC LIMIT 1`;
      const [found] = await query<{ seq: number; bytes: number; records: string }>(text, table, upTo);
      return found ? { ...found, records: read(found.records) } : null;
    },

    async rowsAfter(table, seq, upTo = LAST_ROW) {
      const text = `
        SELECT seq, bytes::float8, changes, (
          SELECT '[' || coalesce(string_agg(entry, ',' ORDER BY part), '') || ']'
          FROM entries WHERE table_id = $1 AND entries.seq = rows.seq
        ) AS entries
        FROM rows WHERE table_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`;
      const found = await query<{ seq: number; bytes: number; changes: string; entries: string }>(
        text,
        table,
        seq,
        upTo,
      );
      return found.map((row): Row => ({ ...row, changes: read(row.changes), entries: read(row.entries) }));
    },

    async entries(table, strand, before, limit, upTo = LAST_ROW) {
      const values: unknown[] = [table, limit, upTo];
      const bound = (value: string) => `$${values.push(value)}`;
      const earlier = (id: string) =>
        `AND (seq, part) < (SELECT seq, part FROM entries WHERE table_id = $1 AND id = ${bound(id)})`;
      const text = `
        SELECT entry FROM entries WHERE table_id = $1 AND seq <= $3
        ${strand === 'all' ? '' : `AND strand = ${bound(strand)}`} ${before === null ? '' : earlier(before)}
        ORDER BY seq DESC, part DESC LIMIT $2`;
      return (await query<{ entry: string }>(text, ...values)).map(({ entry }) => read(entry));
    },

    async entry(table, id) {
      const [found] = await query<{ entry: string }>(
        'SELECT entry FROM entries WHERE table_id = $1 AND id = $2',
        table,
        id,
      );
      return found ? read(found.entry) : null;
    },

    async picture(table, id) {
      const text = 'SELECT content AS bytes FROM pictures WHERE table_id = $1 AND id = $2';
      return (await query<{ bytes: Buffer | null }>(text, table, id))[0] ?? null;
    },

    async pictureIds(table) {
      const found = await query<{ id: string }>('SELECT id FROM pictures WHERE table_id = $1 ORDER BY id', table);
      return found.map(({ id }) => id);
    },

    async erase(table) {
      await query(`DELETE FROM tables WHERE id = $1 RETURNING ${announcing('erased', '$2')}`, table, origin);
    },

    tables: () => query('SELECT id, at::float8 FROM tables ORDER BY at DESC'),

    async heads(tables) {
      const found = await query<{ id: string; seq: number }>('SELECT id, seq FROM tables WHERE id = ANY ($1)', tables);
      return new Map(found.map(({ id, seq }) => [id, seq]));
    },

    // Not the size of the files, which would not shrink when a table is deleted.
    async size() {
      return (await query<{ size: number | null }>('SELECT sum(bytes)::float8 AS size FROM tables'))[0]?.size ?? 0;
    },

    async close() {
      await rows.settled();
      await database.close();
    },
  };
}
