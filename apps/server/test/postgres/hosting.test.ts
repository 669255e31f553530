import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { need, recordsOf, resolveEdits } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { getPicture, OF_ODYSSEUS, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { ask } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { apart, emptyDatabase, newDatabase, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { ashore, eventually, hosted, inPort, passages, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../src/config/settings';
import { addressFrom } from '../../src/lib/database-address';
import { openPostgres, postgresStore } from '../../src/storage/postgres';
import { openDatabase } from '../../src/storage/sqlite/folder';
import { sqliteStore } from '../../src/storage/sqlite/store';

const FACE = png();

const chore = (database, ...words) => launch(words, { WDS_DATABASE_URL: database }).exit;
const move = (folder, database) => chore(database, 'move', '--data', folder);
const tablesIn = (database) => ask(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");

async function everythingIn(store) {
  const tables = [];
  for (const { id, at } of await store.tables()) {
    const pictures = await Promise.all((await store.pictureIds(id)).map((picture) => store.picture(id, picture)));
    const checkpoints = [await store.checkpoint(id, 199), await store.checkpoint(id)];
    tables.push([id, at, await store.rowsAfter(id, 0), await store.commands(id, 0, 9999), checkpoints, pictures]);
  }
  await store.close();
  return tables;
}

withPostgres(
  'a moved table keeps its links, pictures, undo, resends, deadline and alerts, and the old folder keeps its copy',
  async () => {
    const { host, table, north, east, spectator } = await ashore({ flags: ['--max-commands', '10000'] });
    for (const id of ['old', 'new']) await putPicture(east, OF_ODYSSEUS, FACE, id);
    await north.do('voyage.set-pace', { seconds: 3600 });
    await eventually(() => host.query('SELECT id FROM jobs').length === 1);
    await east.socket.emitWithAck('read', { entry: 'first' });
    const { key: pushKey } = (await east.ask('GET', 'alerts')).body;
    await east.send('story.tell', { text: 'Kept.' }, 'kept');
    await east.do('story.tell', { text: 'Rash.' });
    await Promise.all(Array.from({ length: 210 }, () => north.do('talk.say', { text: 'Row.', as: null, to: null })));
    await post(host.url, 'tables', { name: 'South', key: newKey() });
    await east.catchUp();
    // As a crash leaves it, with the latest rows only in the write-ahead log.
    const [folder, database] = [scratch(), await emptyDatabase()];
    cpSync(host.folder, folder, { recursive: true });

    expect(await move(folder, database)).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^Moved 2 tables to the PostgreSQL/),
    });
    expect(await everythingIn(postgresStore(await openPostgres(addressFrom(database)), 'test'))).toEqual(
      await everythingIn(sqliteStore(openDatabase(folder))),
    );

    const { url } = await hosted({ database });
    const [back, watcher] = await Promise.all(
      [east, spectator].map(({ key }) => new Client(url, table, key).connect()),
    );
    expect(recordsOf(back.table)).toEqual(recordsOf(east.table));
    expect([back.view.bookmark.entry, (await back.ask('GET', 'alerts')).body.key]).toEqual(['first', pushKey]);
    expect(await ask(database, 'SELECT id FROM jobs')).toEqual([{ id: 'alarm' }]);
    expect((await getPicture(watcher, 'new')).bytes).toEqual(FACE);
    expect(await back.send('story.tell', { text: 'Kept.' }, 'kept')).toEqual({ ok: true });
    await back.do('undo.take-back', { act: need(back.table, 'act').act });
    expect(passages(resolveEdits(back.entries))).toEqual(['Kept.']);
  },
);

withPostgres('a table moves whole or not at all, and a second run carries only what is safe to carry', async () => {
  const [source, database] = [await hosted(), await emptyDatabase()];
  const keys = { broken: newKey(), longer: newKey(), forked: newKey(), deleted: newKey(), ahead: newKey() };
  const ids = {};
  for (const [name, key] of Object.entries(keys))
    ids[name] = (await post(source.url, 'tables', { name, key })).body.table;
  const at = (host, name) => new Client(host.url, ids[name], keys[name]).connect();
  const tell = async (host, name) => (await at(host, name)).do('story.tell', { text: name });
  const target = await hosted({ database });
  await ask(database, `ALTER TABLE tables ADD CONSTRAINT fault CHECK (head = 0 OR id <> '${ids.broken}')`);

  await source.stop();
  const first = await move(source.folder, database);
  expect(first).toMatchObject({
    code: 1,
    err: expect.stringMatching(`^Moved 4 tables.*\n.*\nTable ${ids.broken} was not moved`),
  });
  expect(await ask(database, 'SELECT FROM rows WHERE table_id = $1', ids.broken)).toEqual([]);

  await ask(database, 'ALTER TABLE tables DROP CONSTRAINT fault');
  rmSync(join(source.folder, 'moved.txt'));
  await source.start();
  for (const name of ['longer', 'forked']) await tell(source, name);
  await source.stop();
  for (const name of ['ahead', 'forked']) await tell(target, name);
  await (await at(target, 'deleted')).deleteTable();
  const { err } = await move(source.folder, database);
  expect(err).toMatch(/^Moved 2 tables.*\nAlready there: 1\.\nMoved before, and deleted since: 1\./);
  expect(err).toMatch(`Table ${ids.forked} was not moved: It has been played on in both places.`);
  for (const name of ['longer', 'forked', 'ahead']) expect(passages((await at(target, name)).entries)).toEqual([name]);
  await at(target, 'broken');
  await expect(at(target, 'deleted')).rejects.toThrow('opens no table');
});

withPostgres('a folder is not moved while it is served, and not served once it is moved', async () => {
  const [{ host, table }, database] = [await inPort(), await emptyDatabase()];
  const refusal = (words) => ({ code: 1, err: expect.stringContaining(words) });
  expect(await move(host.folder, database)).toMatchObject(refusal('already running'));
  await host.stop();
  expect(await move(host.folder, `${database}x`)).toMatchObject(refusal('Cannot open'));
  await host.restart();
  await host.stop();

  expect((await move(host.folder, database)).out).toContain('no server will start on it');
  const backup = join(scratch(), 'sea.db');
  expect((await launch(['backup', backup, '--data', host.folder]).exit).code).toBe(0);
  for (const words of [[], ['keeper-link', table], ['restore', backup]])
    expect(await launch([...words, '--port', '0', '--data', host.folder]).exit).toMatchObject(
      refusal('were moved to PostgreSQL'),
    );
});

withPostgres('the host lists tables and replaces a keeper’s link, and is sent to pg_dump for a backup', async () => {
  const { database, b, table, open, north } = await apart({ beatMs: 600_000 });
  const [tables, link, backup] = await Promise.all(
    [['tables'], ['keeper-link', table], ['backup', 'sea.db']].map((words) => chore(database, ...words)),
  );
  expect(tables.out).toMatch(
    new RegExp(`^In the PostgreSQL database at .*\n.*\n${table} .*North \\(keeper\\), East\n$`),
  );
  expect(backup).toMatchObject({ code: 1, err: expect.stringContaining('pg_dump') });
  await eventually(() => north.shut);
  expect((await open(b, link.out.trim().split('/').at(-1))).seat).toBe(north.seat);
});

withPostgres('several processes that start at once on an empty database all succeed', async () => {
  const address = addressFrom(await emptyDatabase());
  const opened = await Promise.all([1, 2, 3, 4].map(() => openPostgres(address)));
  expect(await opened[0].query('SELECT format FROM wine_dark_sea')).toHaveLength(1);
  await Promise.all(opened.map((database) => database.close()));
});

withPostgres.each([
  ['from a newer version', '', 'CREATE TABLE wine_dark_sea AS SELECT 99 AS format', /has format 99.*Upgrade/],
  ['of another program', '', 'CREATE TABLE tables (legs integer)', /some other program/],
  ['that cannot hold Greek', "ENCODING 'LATIN1' TEMPLATE template0", 'SELECT', /encoding is LATIN1/],
])('a database %s is refused, and left untouched', async (_, options, script, reason) => {
  const database = await (options ? newDatabase(options) : emptyDatabase());
  await ask(database, script);
  const before = await tablesIn(database);
  await expect(openPostgres(addressFrom(database))).rejects.toThrow(reason);
  expect(await tablesIn(database)).toEqual(before);
});

withPostgres('a missing password, and a user who may not make tables, are each told with their cure', async () => {
  const database = new URL(await emptyDatabase());
  const guest = `guest_${database.pathname.slice(1)}`;
  await ask(database.href, `CREATE USER ${guest} PASSWORD '${database.password}'`);
  const opening = (changes) => openPostgres(addressFrom(Object.assign(new URL(database), changes).href));
  await expect(opening({ username: guest })).rejects.toThrow(/may not create tables.*OWNER TO/);
  await expect(opening({ password: '' })).rejects.toThrow(/asks for a password.*PGPASSWORD/);
});

withPostgres('a warning from the driver is logged as JSON', async () => {
  const { err } = await chore(`${await emptyDatabase()}?sslmode=require`, 'tables');
  expect(JSON.parse(err.split('\n')[0])).toMatchObject({ level: 'warn', msg: expect.stringContaining('verify-full') });
});

withPostgres(
  'the password is in nothing that the server prints, and a command makes no tables in an empty database',
  async () => {
    const database = await emptyDatabase();
    const { password } = new URL(database);
    const [wrong, empty] = await Promise.all([
      chore(database.replace(password, `${password}x`), '--port', '0'),
      chore(database, 'tables'),
    ]);
    expect(wrong).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^Cannot open the PostgreSQL.*authentication failed.*\n$/),
    });
    expect([empty.err, await tablesIn(database)]).toEqual([expect.stringMatching('There are no voyages in'), []]);

    const server = launch(['--port', '0', '--database-url', database, '--log-level', 'debug', '--metrics-port', '0']);
    onTestFinished(() => void server.stop('SIGKILL'));
    await server.address();
    const served = await server.stop();
    expect(served).toMatchObject({
      code: 0,
      out: expect.stringMatching(/kept in the PostgreSQL database at 127.*\nMetrics are at/),
    });
    expect(JSON.stringify([wrong, empty, served])).not.toContain(password);
  },
);

test.each([
  ['--database-url', 'mysql://sea:hunter2@db.example/sea'],
  ['--database-url', 'postgres://sea:12/hunter2@db.example/sea'],
  ['--database-url', 'postgres://sea:12#hunter2@db.example/sea'],
  ['--data', 'postgres://sea:hunter2@db.example/sea'],
  ['--port', 'postgres://sea:hunter2@db.example/sea'],
  ['move', 'postgres://sea:hunter2@db.example/sea'],
])('%s %s is refused without being quoted', (...args) => {
  expect(() => readSettings(args, {})).toThrow(/^(?!.*hunter2).*--database-url/);
});

test('metrics are off until asked for, have a port of their own on loopback, and name no table or player', async () => {
  expect(readSettings([], {}).metrics).toBeNull();
  expect(readSettings([], { WDS_METRICS_PORT: '9464', WDS_HOST: '0.0.0.0' }).metrics).toEqual({
    port: 9464,
    host: '127.0.0.1',
  });
  const { host, table, north } = await inPort({ flags: ['--metrics-port', '0'] });
  const text = await (await fetch(`http://127.0.0.1:${host.metricsPort()}/metrics`)).text();

  for (const line of [
    'wds_connections 4',
    'wds_open_tables 1',
    'wds_rows_total{outcome="stored"} 3',
    'wds_commit_seconds_count 3',
  ])
    expect(text).toContain(`\n${line}\n`);
  for (const name of [table, north.seat, 'North']) expect(text).not.toContain(name);
  expect((await fetch(`${host.url}metrics`)).status).toBe(404);
});

test('an address may name a user and a socket’s folder, with no host', () => {
  expect(addressFrom('postgres://sea@/sea?host=/run/postgresql').name).toBe(
    'the PostgreSQL database at /run/postgresql/sea',
  );
});
