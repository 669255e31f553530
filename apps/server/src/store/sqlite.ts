import { STRANDS } from '@wine-dark-sea/rules/chronicle/entries';
import type { Sql } from './database';
import { groupCommits } from './group-commit';
import type { Pictures, Row, Store } from './store';
import { type Written, written } from './written';

const LAST_ROW = 2 ** 31 - 1;
/** Entries are indexed by strand first, so a query that wants them all still names each. */
const ANY_STRAND = STRANDS.map((strand) => `'${strand}'`).join();

/** Returns by how many bytes the table has grown, or shrunk. */
function writePictures(sql: Sql, table: string, pictures: Pictures): number {
  let growth = 0;
  for (const [id, content] of pictures) {
    const query = 'SELECT length(content) AS size FROM pictures WHERE table_id = ? AND id = ?';
    growth += (content?.length ?? 0) - (sql.all<{ size: number | null }>(query, table, id)[0]?.size ?? 0);
    sql.run('INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)', table, id, content);
  }
  return growth;
}

function insert(sql: Sql, row: Written, pictures: Pictures | undefined) {
  const { table, seq, command, at, changes, entries, records } = row;
  let { bytes } = row;
  if (seq === 1) sql.run('INSERT OR IGNORE INTO tables VALUES (?, ?)', table, at);
  const query = 'INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING';
  if (sql.run(query, table, seq, command, at, bytes, changes) === 0) return 'taken';
  for (const [part, { id, strand, text }] of entries.entries())
    sql.run('INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)', table, seq, part, id, strand, text);
  if (records) sql.run('INSERT INTO checkpoints VALUES (?, ?, ?)', table, seq, records);
  if (pictures) {
    bytes += writePictures(sql, table, pictures);
    sql.run('UPDATE rows SET bytes = ? WHERE table_id = ? AND seq = ?', bytes, table, seq);
  }
  return { seq, bytes };
}

/** `T` is the caller's word for what it stored. */
function read<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message quotes the text, and would put a secret in the log.
    throw new Error('A stored row is not JSON. Restore the database from a backup.');
  }
}

export function sqliteStore(sql: Sql): Store {
  const commits = groupCommits(sql);
  const pragma = (name: string) => sql.all<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
  let version = pragma('data_version');
  return {
    append: (row) => commits.enqueue(() => insert(sql, written(row), row.pictures)),

    async hasCommand(table, command) {
      return sql.all('SELECT 1 FROM rows WHERE table_id = ? AND command = ?', table, command).length > 0;
    },

    async commands(table, seq, upTo) {
      const query = 'SELECT command, at FROM rows WHERE table_id = ? AND seq > ? AND seq <= ? ORDER BY seq';
      return sql.all(query, table, seq, upTo);
    },

    async checkpoint(table, upTo = LAST_ROW) {
      const query = `
        SELECT seq, bytes, records FROM checkpoints JOIN rows USING (table_id, seq)
        WHERE table_id = ? AND seq <= ? ORDER BY seq DESC LIMIT 1`;
      const [found] = sql.all<{ seq: number; bytes: number; records: string }>(query, table, upTo);
      return found ? { seq: found.seq, bytes: found.bytes, records: read(found.records) } : null;
    },

    async rowsAfter(table, seq, upTo = LAST_ROW) {
      const query = `
        SELECT rows.seq, bytes, iif(ifnull(part, 0) = 0, changes, '') AS changes, entry FROM rows
        LEFT JOIN entries ON entries.table_id = rows.table_id AND strand IN (${ANY_STRAND}) AND entries.seq = rows.seq
        WHERE rows.table_id = ? AND rows.seq > ? AND rows.seq <= ? ORDER BY rows.seq, part`;
      const rows = new Map<number, Row>();
      for (const found of sql.all<{ seq: number; bytes: number; changes: string; entry: string | null }>(
        query,
        table,
        seq,
        upTo,
      )) {
        const row: Row = rows.get(found.seq) ?? {
          seq: found.seq,
          bytes: found.bytes,
          changes: read(found.changes),
          entries: [],
        };
        if (found.entry !== null) row.entries.push(read(found.entry));
        rows.set(row.seq, row);
      }
      return [...rows.values()];
    },

    async entries(table, strand, before, limit) {
      const earlier =
        before === null ? '' : 'AND (seq, part) < (SELECT seq, part FROM entries WHERE table_id = ?1 AND id = ?3)';
      const runs = STRANDS.filter((one) => strand === 'all' || strand === one).map(
        (one) => `SELECT seq, part, entry FROM entries WHERE table_id = ?1 AND strand = '${one}' ${earlier}`,
      );
      const query = `${runs.join(' UNION ALL ')} ORDER BY seq DESC, part DESC LIMIT ?2`;
      return sql
        .all<{ entry: string }>(query, table, limit, ...(before === null ? [] : [before]))
        .map(({ entry }) => read(entry));
    },

    async entry(table, id) {
      const [found] = sql.all<{ entry: string }>('SELECT entry FROM entries WHERE table_id = ? AND id = ?', table, id);
      return found ? read(found.entry) : null;
    },

    async picture(table, id) {
      const query = 'SELECT content FROM pictures WHERE table_id = ? AND id = ?';
      const [found] = sql.all<{ content: ArrayBuffer | null }>(query, table, id);
      return found ? { bytes: found.content && Buffer.from(found.content) } : null;
    },

    async pictureIds(table) {
      return sql
        .all<{ id: string }>('SELECT id FROM pictures WHERE table_id = ? ORDER BY id', table)
        .map(({ id }) => id);
    },

    erase: (table) => commits.enqueue(() => void sql.run('DELETE FROM tables WHERE id = ?', table)),

    async tables() {
      const last = 'SELECT at FROM rows WHERE table_id = id ORDER BY seq DESC LIMIT 1';
      return sql.all(`SELECT id, (${last}) AS at FROM tables ORDER BY at DESC`);
    },

    async size() {
      return (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
    },

    async changedElsewhere() {
      const before = version;
      version = pragma('data_version');
      return version !== before;
    },

    async close() {
      commits.flush();
      sql.close();
    },
  };
}
