import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, HostProblem, messageOf } from '../problem';
import { openSql, type Sql } from './database';
import { groupCommits } from './group-commit';
import { prepareDatabase } from './schema';
import type { Append, Row, Store } from './store';

function databaseFile(folder: string): string {
  return join(folder, 'voyages.db');
}

export function openDatabase(folder: string): Sql {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new HostProblem(`Cannot write to the data folder ${folder} (${codeOf(error)}). Choose another with --data.`);
  }
  const file = databaseFile(folder);
  try {
    const sql = openSql(file);
    prepareDatabase(sql, file);
    return sql;
  } catch (error) {
    throw error instanceof HostProblem ? error : new HostProblem(`Cannot open ${file}: ${messageOf(error)}`);
  }
}

function insert(sql: Sql, { table, seq, command, at, changes, entries, records }: Append): 'stored' | 'taken' {
  const rival =
    'SELECT 1 FROM rows WHERE table_id = ?1 AND seq = ?2 UNION ALL SELECT 1 FROM rows WHERE table_id = ?1 AND command = ?3';
  if (sql.all(rival, table, seq, command).length) return 'taken';
  if (seq === 1) sql.run("INSERT INTO tables VALUES (?, ?, 0, '[]')", table, at);
  sql.run('INSERT INTO rows VALUES (?, ?, ?, ?, ?)', table, seq, command, at, JSON.stringify(changes));
  for (const [part, entry] of entries.entries()) {
    sql.run('INSERT INTO entries VALUES (?, ?, ?, ?, ?)', table, seq, part, entry.id, JSON.stringify(entry));
  }
  if (records) {
    sql.run('UPDATE tables SET checkpoint_seq = ?, checkpoint = ? WHERE id = ?', seq, JSON.stringify(records), table);
  }
  return 'stored';
}

export function sqliteStore(sql: Sql): Store {
  const commits = groupCommits(sql);
  return {
    append: (row) => commits.enqueue(() => insert(sql, row)),

    async hasCommand(table, command) {
      return sql.all('SELECT 1 FROM rows WHERE table_id = ? AND command = ?', table, command).length > 0;
    },

    async checkpoint(table) {
      const query = 'SELECT checkpoint_seq AS seq, checkpoint FROM tables WHERE id = ?';
      const [found] = sql.all<{ seq: number; checkpoint: string }>(query, table);
      return found ? { seq: found.seq, records: JSON.parse(found.checkpoint) } : null;
    },

    async rowsAfter(table, seq) {
      const query = `
        SELECT seq, changes, entry FROM rows LEFT JOIN entries USING (table_id, seq)
        WHERE table_id = ? AND seq > ? ORDER BY seq, part`;
      const rows = new Map<number, Row>();
      for (const found of sql.all<{ seq: number; changes: string; entry: string | null }>(query, table, seq)) {
        const row: Row = rows.get(found.seq) ?? { seq: found.seq, changes: JSON.parse(found.changes), entries: [] };
        if (found.entry !== null) row.entries.push(JSON.parse(found.entry));
        rows.set(row.seq, row);
      }
      return [...rows.values()];
    },

    async entries(table, before, limit) {
      const earlier = 'AND (seq, part) < (SELECT seq, part FROM entries WHERE table_id = ?1 AND id = ?3)';
      const query = `
        SELECT entry FROM entries WHERE table_id = ?1 ${before === null ? '' : earlier}
        ORDER BY seq DESC, part DESC LIMIT ?2`;
      const found = sql.all<{ entry: string }>(query, table, limit, ...(before === null ? [] : [before]));
      return found.map(({ entry }) => JSON.parse(entry));
    },

    async close() {
      commits.flush();
      sql.close();
    },
  };
}
