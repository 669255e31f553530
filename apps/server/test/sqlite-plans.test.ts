import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import { scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { databaseFile, openDatabase } from '../src/storage/sqlite/folder';
import { sqliteStore } from '../src/storage/sqlite/store';

test('whatever is read of one table is found through an index, so a long voyage costs no more', async () => {
  const sql = openDatabase(scratch());
  const steps = new Set();
  const store = sqliteStore({
    ...sql,
    all(query, ...values) {
      if (!query.startsWith('PRAGMA'))
        for (const { detail } of sql.all(`EXPLAIN QUERY PLAN ${query}`, ...values)) steps.add(detail);
      return sql.all(query, ...values);
    },
  });
  for (const strand of ['story', 'chat', 'all'])
    for (const before of [null, 'e']) await store.entries('t', strand, before, 9);
  await Promise.all([
    store.hasCommand('t', 'c'),
    store.commands('t', 0, 9),
    store.checkpoint('t'),
    store.rowsAfter('t', 0),
    store.entry('t', 'e'),
  ]);
  sql.close();

  const reads = [...steps].filter((step) => /^(SEARCH|SCAN|USE TEMP B-TREE FOR ORDER BY)/.test(step));
  expect(reads.length).toBeGreaterThan(5);
  // By more than the table's id alone.
  expect(reads.filter((step) => !/^SEARCH \w+ USING (COVERING )?INDEX \w+ \(.* AND /.test(step))).toEqual([]);
});

test('a new database is laid out as its format’s stored one is', () => {
  const stored = scratch();
  copyFileSync(join(import.meta.dirname, 'formats', String(FORMAT), 'voyages.db'), databaseFile(stored));
  const [fresh, kept] = [scratch(), stored].map((folder) => {
    const sql = openDatabase(folder);
    const layout = sql.all('SELECT name, sql FROM sqlite_master ORDER BY name');
    sql.close();
    return layout;
  });
  expect(fresh).toEqual(kept);
});
