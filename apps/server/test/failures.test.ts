import { readFileSync } from 'node:fs';
import { recordsOf } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { eventually, hosted, inPort, passages, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';
import { SYSTEM_ENV } from '../src/env/system-env';
import { openSql } from '../src/storage/sqlite/database';
import { databaseFile, openDatabase } from '../src/storage/sqlite/folder';
import { sqliteStore } from '../src/storage/sqlite/store';

async function secondTable(url) {
  const key = newKey();
  return new Client(url, (await post(url, 'tables', { name: 'South', key })).body.table, key).connect();
}

/** Hands the test the server's own connection to its database. */
async function withDatabase() {
  const held = {};
  const party = await inPort({ wrap: (store, sql) => Object.assign(held, { store, sql }).store });
  return { ...party, sql: held.sql };
}

test('on a full disk the player is told, memory stays with the store, and play resumes once there is room', async () => {
  const { sql, north, east, open } = await withDatabase();
  sql.script('PRAGMA max_page_count = 1');
  const epithet = { words: 'patient', place: 'before', traits: [{ text: 'calm', advantage: true }] };
  const [id, text] = [newKey(), 'Row. '.repeat(1500)];

  expect(await north.send('note.write', { text }, id)).toEqual({
    ok: false,
    reason: expect.stringMatching(/could not store that, because the disk is full/),
  });
  expect([north.table.note.size, (await open(north.key)).table.note.size]).toEqual([0, 0]);

  sql.script('PRAGMA max_page_count = 100000');
  expect(await north.send('note.write', { text }, id)).toEqual({ ok: true });
  await east.do('crew.give-epithet', { epithet });
  expect(north.table.note.size).toBe(1);
});

test.each([
  ['its own statement', "RAISE(ABORT, 'broken')"],
  ['the whole transaction', "RAISE(ROLLBACK, 'broken')"],
])('a row that fails %s leaves the rest of its batch stored', async (_, failure) => {
  const sql = openDatabase(scratch());
  const store = sqliteStore(sql);
  sql.script(`CREATE TEMP TRIGGER fail BEFORE INSERT ON rows WHEN new.table_id = 'b' BEGIN SELECT ${failure}; END`);
  const first = (table) =>
    store.append({ table, after: { seq: 0, bytes: 0 }, command: 'x', at: 0, changes: [], entries: [], records: [] });
  const results = await Promise.allSettled(['a', 'b', 'c'].map(first));

  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect((await store.unfounded()).map(({ id }) => id).sort()).toEqual(['a', 'c']);
  await store.close();
});

test('after another process has kept a write out, reads are fresh and the next write is stored', async () => {
  const folder = scratch();
  const [sql, other] = [openDatabase(folder), openDatabase(folder)];
  const store = sqliteStore(sql);
  const append = (seq, entries = []) =>
    store.append({
      table: 't',
      after: { seq, bytes: 0 },
      command: `c${seq}`,
      at: 0,
      changes: [],
      entries,
      records: null,
    });
  await append(0);
  sql.script('PRAGMA busy_timeout = 0');
  other.script('BEGIN IMMEDIATE');
  await expect(append(1)).rejects.toThrow(/locked/);
  expect(await store.unfounded()).toHaveLength(1);
  other.script("INSERT INTO tables VALUES ('u', 0); COMMIT");

  expect(await store.unfounded()).toHaveLength(2);
  await append(1);
  expect(other.all('SELECT seq FROM rows')).toHaveLength(2);
  await append(2, [{ kind: 'passage', id: 'later' }]);
  expect(other.all('SELECT seq FROM rows')).toHaveLength(3);
  other.close();
  await store.close();
});

test('a commit that fails after its row is down is acknowledged, or resent, and counts once', async () => {
  const broken = { append: false, reads: false };
  const wrap = (store) => ({
    ...store,
    async append(row) {
      const result = await store.append(row);
      if (broken.append) throw new Error('The answer was lost.');
      return result;
    },
    rowsAfter: (table, seq) => (broken.reads ? Promise.reject(new Error('Unreachable.')) : store.rowsAfter(table, seq)),
  });
  const { north, east } = await inPort({ wrap });
  broken.append = true;
  expect(await north.send('story.tell', { text: 'One.' })).toEqual({ ok: true });

  broken.reads = true;
  expect(await north.send('story.tell', { text: 'Two.' }, 'again')).toMatchObject({ ok: false, resend: true });
  Object.assign(broken, { append: false, reads: false });
  expect(await north.send('story.tell', { text: 'Two.' }, 'again')).toEqual({ ok: true });
  await east.catchUp();
  expect(passages(east.entries)).toEqual(['One.', 'Two.']);
});

test('a rule that throws changes nothing, and stops neither its table nor another', async () => {
  const { host, north, open } = await inPort({ env: { ...SYSTEM_ENV, pick: () => 1e9 } });
  const south = await secondTable(host.url);

  expect(await north.send('crew.fill')).toEqual({
    ok: false,
    reason: 'Something went wrong on the server, and nothing has changed.',
  });
  expect(recordsOf((await open(north.key)).table)).toEqual(recordsOf(north.table));
  for (const client of [north, south]) await client.do('story.tell', { text: 'On we go.' });
});

test('a damaged table says so, without quoting itself to the log, and the others play on', async () => {
  const { host, sql, table, north } = await withDatabase();
  const south = await secondTable(host.url);
  sql.run('UPDATE checkpoints SET records = ? WHERE table_id = ?', 'a-secret-link', table);
  await host.restart();

  await expect(north.connect()).rejects.toThrow('The server could not open this table');
  expect(host.logs.join()).toMatch(/not JSON.*table failed to open/);
  expect(host.logs.join()).not.toContain('a-secret');
  await (await south.connect()).do('story.tell', { text: 'Calm here.' });
});

test('shutting down finishes and answers a command that is in flight', async () => {
  const slow = { on: false, release: null };
  const wrap = (store) => ({
    ...store,
    async append(row) {
      if (slow.on) await new Promise((release) => Object.assign(slow, { on: false, release }));
      return store.append(row);
    },
  });
  const { host, north, east } = await inPort({ wrap });
  slow.on = true;
  const answer = north.send('story.tell', { text: 'Last words.' });
  await eventually(() => slow.release);
  const stopped = host.stop();
  expect(await east.send('story.tell', { text: 'Too late.' })).toMatchObject({ ok: false, resend: true });
  slow.release();

  expect(await answer).toEqual({ ok: true });
  await stopped;
  await host.start();
  expect(passages((await north.connect()).entries)).toEqual(['Last words.']);
});

test('on SIGTERM the real server stores exactly what it has acknowledged, logs in JSON, and exits with 0', async () => {
  const flags = ['--port', '0', '--data', scratch()];
  const first = launch(flags);
  onTestFinished(() => void first.stop('SIGKILL'));
  const south = await secondTable(await first.address());
  const texts = Array.from({ length: 100 }, (_, index) => `Line ${index}`);
  const answers = texts.map((text) => south.send('story.tell', { text }).catch(() => ({ ok: false })));
  await answers[0];
  const { code, err } = await first.stop('SIGTERM');
  const acknowledged = (await Promise.all(answers)).flatMap(({ ok }, index) => (ok ? texts[index] : []));

  const second = launch(flags);
  onTestFinished(() => void second.stop('SIGKILL'));
  const back = await new Client(await second.address(), south.id, south.key).connect();
  expect(code).toBe(0);
  expect(passages(await back.chronicle())).toEqual(acknowledged);
  expect(
    err
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(['listening', 'table started', 'stopped']);
});

test('a client that has stopped reading is dropped, and the others go on', async () => {
  const { host, table, north, spectator } = await inPort({ flags: ['--max-commands', '5000'] });
  spectator.disconnect();
  // A polling client that shakes hands and then never polls again.
  const polling = `${host.url}socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(polling)).text()).slice(1));
  await eventually(() => north.view.company.watching === 0);
  await fetch(`${polling}&sid=${sid}`, { method: 'POST', body: `40${JSON.stringify({ table, key: spectator.key })}` });
  await eventually(() => north.view.company.watching === 1);

  await Promise.all(Array.from({ length: 1001 }, () => north.do('story.tell', { text: 'Row.' })));
  await north.catchUp();
  expect(north.view.company.watching).toBe(0);
});

test.each([
  ['from a newer version', 'PRAGMA user_version = 99', /has format 99.*Upgrade/],
  ['of another program', 'CREATE TABLE accounts (id)', /some other program/],
])('a database %s is refused, and left untouched', async (_, script, reason) => {
  const folder = scratch();
  const sql = openSql(databaseFile(folder));
  sql.script(script);
  sql.close();
  const before = readFileSync(databaseFile(folder));

  expect(() => openDatabase(folder)).toThrow(reason);
  expect(readFileSync(databaseFile(folder))).toEqual(before);
});

test('an address that is not a route gets a clear answer', async () => {
  const host = await hosted();
  for (const [path, status] of [
    ['nothing', 404],
    ['api/tables/%E0/file', 400],
    ['api/tables/x/file', 404],
  ]) {
    const response = await fetch(host.url + path);
    expect([response.status, await response.json()]).toEqual([status, { ok: false, reason: expect.any(String) }]);
  }
});
