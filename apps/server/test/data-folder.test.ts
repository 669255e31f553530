import { chmodSync, copyFileSync, existsSync, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { ashore, eventually, inPort, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';
import { openSql } from '../src/storage/sqlite/database';
import { databaseFile, holdDatabase, openDatabase, proveWritable } from '../src/storage/sqlite/folder';
import { formatOf } from '../src/storage/sqlite/schema';
import { bytesIn, markersIn } from './erasure/markers';

const chore = (folder, ...words) => launch([...words, '--data', folder]).exit;

function serve(folder) {
  const server = launch(['--port', '0', '--data', folder]);
  onTestFinished(() => void server.stop('SIGKILL'));
  return server;
}

function inFormat1() {
  const folder = scratch();
  copyFileSync(join(import.meta.dirname, 'formats/1/voyages.db'), databaseFile(folder));
  return folder;
}

test('in a folder that others may enter, they can read no file, whether it is new or was left readable', async () => {
  const folder = scratch();
  chmodSync(folder, 0o755);
  const modes = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mode & 0o777]));
  const own = { lock: 0o600, reserve: 0o600, 'voyages.db': 0o600, 'voyages.db-shm': 0o600, 'voyages.db-wal': 0o600 };
  const first = serve(folder);
  await first.address();
  expect(modes()).toEqual(own);

  await first.stop('SIGKILL');
  for (const suffix of ['', '-shm', '-wal']) chmodSync(databaseFile(folder) + suffix, 0o644);
  await serve(folder).address();
  expect(modes()).toEqual(own);
});

test('a second server on one folder is refused, until the first has stopped or died', async () => {
  const folder = scratch();
  const first = serve(folder);
  const url = await first.address();
  expect(await serve(folder).exit).toMatchObject({
    code: 1,
    err: `A server, a move or a restore is already running on ${folder}. Stop that first.\n`,
  });
  expect((await fetch(`${url}healthz`)).status).toBe(200);

  await first.stop('SIGKILL');
  await serve(folder).address();
});

test('a commit is flushed out of the drive’s cache, where the system needs asking', () => {
  const sql = holdDatabase(scratch());
  expect([sql.all('PRAGMA fullfsync'), sql.all('PRAGMA synchronous')]).toEqual([
    [{ fullfsync: 1 }],
    [{ synchronous: 2 }],
  ]);
  sql.close();
});

test('a database that opens but takes no write is refused at the start', () => {
  const folder = scratch();
  const sql = holdDatabase(folder);
  sql.script('PRAGMA query_only = ON');
  expect(() => proveWritable(sql, folder)).toThrow('voyages.db: the storage is read-only.');
  sql.close();
});

test('the host’s commands leave the log to the server, and a long reader holds up neither them nor play', async () => {
  const { host, table, north, east } = await ashore();
  const [before, backup] = [statSync(databaseFile(host.folder)).mtimeMs, join(scratch(), 'backup.db')];
  for (const words of [['tables'], ['backup', backup]]) expect((await chore(host.folder, ...words)).code).toBe(0);
  expect(statSync(databaseFile(host.folder)).mtimeMs).toBe(before);

  const reader = openDatabase(host.folder);
  reader.script('BEGIN; SELECT 1 FROM rows');
  await north.do('note.write', { text: 'goneQnoteQ' });
  expect((await chore(host.folder, 'keeper-link', table)).code).toBe(0);
  await east.do('story.tell', { text: 'On we go.' });
  reader.script('COMMIT');
  await eventually(() => markersIn(bytesIn(host.folder)).length === 0);
});

test('a backup that is killed leaves nothing under its name, and the next clears up after it', async () => {
  const [folder, backups] = [inFormat1(), scratch()];
  const sql = openSql(databaseFile(folder));
  // Large, so that the kill comes before the end.
  sql.script("INSERT INTO pictures SELECT id, 'large', zeroblob(20000000) FROM tables");
  sql.close();
  const file = join(backups, 'sea.db');
  const backup = launch(['backup', file, '--data', folder]);
  const watcher = watch(backups, () => backup.stop('SIGKILL'));
  await backup.exit;
  watcher.close();
  expect([existsSync(file), readdirSync(backups)[0]]).toEqual([false, expect.stringContaining('.partial')]);

  expect((await chore(folder, 'backup', file)).code).toBe(0);
  expect(readdirSync(backups)).toEqual(['sea.db']);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a backup holds nothing from a free page, or of a table that is half deleted', async () => {
  const held = {};
  const { host, north } = await inPort({ wrap: (store, sql) => Object.assign(held, { store, sql }).store });
  await north.do('story.tell', { text: 'goneQhalfQ' });
  held.sql.script(`
    PRAGMA secure_delete = OFF;
    INSERT INTO pictures SELECT id, 'x', CAST('${'goneQfreeQ'.repeat(5000)}' AS BLOB) FROM tables;
    DELETE FROM pictures; DELETE FROM rows WHERE command = 'table:found'`);
  const backups = scratch();
  await chore(host.folder, 'backup', join(backups, 'sea.db'));

  expect([readdirSync(backups), markersIn(bytesIn(backups))]).toEqual([['sea.db'], []]);
  expect(markersIn(bytesIn(host.folder))).toEqual(['free', 'half']);
});

test('listing or backing up a format-1 database upgrades neither it nor the backup', async () => {
  const [folder, file] = [inFormat1(), join(scratch(), 'sea.db')];
  const { out } = await chore(folder, 'tables');
  expect(out).toContain('North (keeper)');
  expect(out).not.toContain('cannot be opened');
  expect((await chore(folder, 'backup', file)).out).toContain('It has format 1');

  expect([databaseFile(folder), file].map((path) => formatOf(openSql(path)))).toEqual([1, 1]);
});

test('nothing upgrades a database under a format-1 server, which can go on writing', async () => {
  const folder = inFormat1();
  const older = openDatabase(folder);
  const [{ id }] = older.all('SELECT id FROM tables');
  for (const { code, err } of await Promise.all([chore(folder, 'keeper-link', id), serve(folder).exit]))
    expect([code, err]).toEqual([1, expect.stringContaining('Stop the older server first')]);

  expect([older.run('DELETE FROM tables WHERE id = ?', id), formatOf(older)]).toEqual([1, 1]);
});
