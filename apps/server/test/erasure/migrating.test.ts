import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import { entry, recordsOf } from '@wine-dark-sea/rules/core';
import { faultsOfRoll, withoutErased } from '@wine-dark-sea/rules/features';
import { Client, openFile } from '@wine-dark-sea/testkit/server/client';
import { getPicture } from '@wine-dark-sea/testkit/server/images';
import { ask } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { emptyDatabase, textOf, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { keyOf } from '@wine-dark-sea/testkit/server/repeatable';
import { hosted, passages, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { openSql } from '../../src/storage/sqlite/database';
import { databaseFile, holdDatabase } from '../../src/storage/sqlite/folder';
import { upgradeSqlite } from '../../src/storage/sqlite/upgrade';
import { bytesIn, KEPT, markersIn } from './markers';

// The last release of format 1 played `removeWords`, and left this database, North's saved file and East's view.
const stored = (name) => join(import.meta.dirname, 'format-1', name);
const { table, key, records } = JSON.parse(readFileSync(stored('view.json'), 'utf8'));
const file = readFileSync(stored('saved.json'), 'utf8');

function seed(folder) {
  copyFileSync(stored('voyages.db'), databaseFile(folder));
  return folder;
}

/** East sees what they saw, less the words that had gone. */
async function expectWhole(host) {
  const east = await new Client(host.url, table, key).connect();
  const [story, chat] = [await east.chronicle(), await east.chronicle('chat')];

  expect(recordsOf(east.table)).toEqual(expect.arrayContaining(records));
  expect(recordsOf(east.table)).toHaveLength(records.length);
  expect(markersIn(east.wire.join())).toEqual([]);
  expect(markersIn(east.wire.join(), 'kept')).toEqual([...KEPT, 'note', 'whisper'].sort());
  for (const entries of [story, chat]) {
    expect(entries.map((told) => entry.parse(told))).toEqual(entries);
    expect(withoutErased(entries, east.table)).toEqual(entries);
  }
  expect(story.filter(({ kind }) => kind === 'roll').map((roll) => faultsOfRoll(roll))).toEqual([[], []]);
  expect((await getPicture(east, 'shown')).bytes.toString('base64')).toBe(JSON.parse(file).pictures[0].base64);
  return story;
}

test('the words that format 1 kept are gone from the folder once it has been opened, and a rewind still works', async () => {
  expect(markersIn(bytesIn(seed(scratch())))).toHaveLength(26);
  const host = await hosted({ seed });
  expect(markersIn(bytesIn(host.folder))).toEqual([]);
  const story = await expectWhole(host);

  const north = await new Client(host.url, table, keyOf('North')).connect();
  await north.do('undo.rewind', { before: story.find(({ text }) => text === 'keptQmendedQ').id });
  expect([north.table.character.size, north.table.thread.size]).toEqual([4, 0]);
  expect(markersIn(north.wire.join() + bytesIn(host.folder))).toEqual([]);
});

test('a file of format 1 opens without them', async () => {
  const host = await hosted();
  const { body, key } = await openFile(host.url, file);
  const keeper = await new Client(host.url, body.table, key).connect();
  const { text } = await keeper.save();

  expect(markersIn(file).length).toBeGreaterThan(10);
  expect(markersIn(text + bytesIn(host.folder))).toEqual([]);
  expect(markersIn(text, 'kept')).toEqual(KEPT);
  expect(JSON.parse(text).entries).toHaveLength(JSON.parse(file).entries.length + 1);
  expect(passages(await keeper.chronicle()).filter(Boolean)).toEqual(['keptQpassageQ', 'keptQmendedQ']);
});

test('a kill at any point of the migration loses nothing, and the next start finishes it', async () => {
  const folder = seed(scratch());
  const sql = holdDatabase(folder);
  // So that pages reach the disk before the commit, as a large database's do.
  sql.script('PRAGMA cache_size = 1');
  const asKilled = [];
  let calls = 0;
  const watched =
    (use, every) =>
    (...asked) => {
      if (calls++ % every === 0) cpSync(folder, asKilled[asKilled.push(scratch()) - 1], { recursive: true });
      return use(...asked);
    };
  (await upgradeSqlite({ ...sql, all: watched(sql.all, 15), script: watched(sql.script, 1) })).close();

  const formats = new Set();
  for (const killed of asKilled) {
    const left = scratch();
    cpSync(killed, left, { recursive: true });
    formats.add(openSql(databaseFile(left)).all('PRAGMA user_version')[0].user_version);
    const host = await hosted({ seed: (to) => cpSync(killed, to, { recursive: true }) });
    await expectWhole(host);
    expect(markersIn(bytesIn(host.folder))).toEqual([]);
  }
  expect([...formats]).toEqual([1, FORMAT]);
});

test('a database that an older server still has open is left as it is', async () => {
  const folder = seed(scratch());
  const older = openSql(databaseFile(folder));
  older.all('SELECT id FROM tables');

  expect(await launch(['--port', '0', '--data', folder]).exit).toMatchObject({
    code: 1,
    err: expect.stringContaining('Stop the older server first'),
  });
  expect(older.all('PRAGMA user_version')).toEqual([{ user_version: 1 }]);
});

/** The same voyage, as format 1 kept it in PostgreSQL. */
async function inPostgres() {
  const [database, sql] = [await emptyDatabase(), openSql(databaseFile(seed(scratch())))];
  await ask(database, readFileSync(join(import.meta.dirname, '../formats/1/postgres.sql'), 'utf8'));
  const [{ seq, at, bytes }] = sql.all('SELECT * FROM rows ORDER BY seq DESC');
  await ask(database, 'INSERT INTO tables VALUES ($1, $2, $3, $4)', table, seq, at, bytes);
  for (const name of ['rows', 'entries', 'checkpoints', 'pictures']) {
    const rows = sql
      .all(`SELECT * FROM ${name}`)
      .map((row) => ({ ...row, content: row.content && `\\x${Buffer.from(row.content).toString('hex')}` }));
    await ask(
      database,
      `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`,
      JSON.stringify(rows),
    );
  }
  return database;
}

withPostgres('PostgreSQL is migrated whole or not at all, and an older server can then write nothing', async () => {
  const database = await inPostgres();
  const before = await textOf(database);
  await ask(
    database,
    `CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN new; END';
     CREATE TRIGGER die BEFORE INSERT ON checkpoints EXECUTE FUNCTION die()`,
  );
  await expect(hosted({ database })).rejects.toThrow('Cannot open');
  expect([await textOf(database), await ask(database, 'SELECT format FROM wine_dark_sea')]).toEqual([
    before,
    [{ format: 1 }],
  ]);

  await ask(database, 'DROP TRIGGER die ON checkpoints');
  for (const host of await Promise.all([hosted({ database }), hosted({ database })])) await expectWhole(host);
  expect(markersIn(await textOf(database))).toEqual([]);
  // Every write of format 1 began so.
  await expect(ask(database, 'UPDATE tables SET seq = seq + 1')).rejects.toThrow('does not exist');
});
