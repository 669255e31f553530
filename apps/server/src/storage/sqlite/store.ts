import type { Append, Pictures, Store } from '@wine-dark-sea/host';
import { isDiskFull, type ServerState } from '@wine-dark-sea/host';
import { archives, type Guarded } from '../sql/archives';
import { outsideRows } from '../sql/outside-rows';
import { IS_FOUNDED, type Query, reads } from '../sql/reads';
import { alongside, type SerializedRow, serializeRow } from '../sql/serialize';
import type { Sql } from './database';
import { deleteTable } from './delete-table';
import { groupCommits } from './group-commit';
import type { Reserve } from './reserve';
import { emptyLogOnce, logEmptier } from './write-ahead-log';

/** Returns by how many bytes the table has grown, or shrunk. */
function writePictures(sql: Sql, table: string, pictures: Pictures): number {
  let growth = 0;
  for (const [id, content] of pictures) {
    const query = 'SELECT length(content) AS size FROM pictures WHERE table_id = ? AND id = ?';
    growth += (content?.length ?? 0) - (sql.all<{ size: number | null }>(query, table, id)[0]?.size ?? 0);
    sql.run('INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)', table, id, content && Buffer.from(content));
  }
  return growth;
}

function insert(sql: Sql, row: SerializedRow, asked: Append) {
  const { table, seq, command, at, changes, entries, records } = row;
  let { bytes } = row;
  if (seq === 1) sql.run('INSERT OR IGNORE INTO tables VALUES (?, ?)', table, at);
  const query = 'INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';
  if (sql.run(query, table, seq, command, at, bytes, changes) === 0) return 'taken';
  for (const [part, { id, strand, text }] of entries.entries())
    sql.run('INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)', table, seq, part, id, strand, text);
  if (records) sql.run('INSERT INTO checkpoints VALUES (?, ?, ?)', table, seq, records);
  for (const [text, ...values] of alongside(asked)) sql.run(text.replaceAll('$', '?'), ...values);
  if (asked.pictures) {
    bytes += writePictures(sql, table, asked.pictures);
    sql.run('UPDATE rows SET bytes = ? WHERE table_id = ? AND seq = ?', bytes, table, seq);
  }
  return { seq, bytes };
}

/** The SQL that both stores share numbers its values as PostgreSQL does. */
export function sqliteQuery(sql: Sql): Query {
  return async (text, ...values) => sql.all(text.replaceAll('$', '?'), ...values);
}

export function sqliteStore(sql: Sql, reserve?: Reserve): Store & ServerState {
  const commits = groupCommits(sql);
  const pragma = (name: string) => sql.all<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
  let version = pragma('data_version');
  const { emptyLog, stop } = logEmptier(sql);
  const outside = outsideRows(sqliteQuery(sql), (text, ...values) =>
    commits.enqueue(() => sql.all(text.replaceAll('$', '?'), ...values)),
  );

  const guarded: Guarded = async ([guard, ...values], rest) => {
    const done = await commits.enqueue(() => {
      const passes = sql.all(guard.replaceAll('$', '?'), ...values).length > 0;
      if (passes) for (const [text, ...values] of rest) sql.run(text.replaceAll('$', '?'), ...values);
      return passes;
    });
    // Deleting rows merges pages, which leaves copies of other tables' words.
    emptyLog();
    return done;
  };

  async function erase(table: string, condition: string): Promise<void> {
    if (await deleteTable(sql, commits.enqueue, table, condition, reserve)) emptyLog();
  }
  // A server may have died between erasing and emptying.
  emptyLog();
  return {
    ...reads(sqliteQuery(sql)),
    ...outside,
    ...archives(sqliteQuery(sql), guarded),

    async setValue(table, name, value) {
      await outside.setValue(table, name, value);
      if (value === null) emptyLog();
    },

    async append(row) {
      const commit = () => commits.enqueue(() => insert(sql, serializeRow(row), row));
      const stored = await commit().catch((error) => {
        // It may be the log that has taken the last of the room.
        if (isDiskFull(error) && emptyLogOnce(sql)) return commit();
        throw error;
      });
      if (row.redaction) emptyLog();
      return stored;
    },

    async picture(table, id) {
      const query = 'SELECT content FROM pictures WHERE table_id = ? AND id = ?';
      const [found] = sql.all<{ content: ArrayBuffer | null }>(query, table, id);
      return found ? { bytes: found.content && Buffer.from(found.content) } : null;
    },

    erase: (table) => erase(table, 'TRUE'),
    discard: (table) => erase(table, `NOT ${IS_FOUNDED}`),

    async size() {
      return (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
    },

    async changedElsewhere() {
      const before = version;
      version = pragma('data_version');
      // A host's command may have erased something, and leaves the log to the server.
      if (version !== before) emptyLog();
      return version !== before;
    },

    async close() {
      commits.flush();
      stop();
      sql.close();
    },
  };
}
