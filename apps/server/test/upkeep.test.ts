import { mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { HOUR, stoppedClock } from '@wine-dark-sea/testkit/server/clock';
import { ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { ashore, eventually, hosted, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';

const chore = (host, ...words) => launch([...words, '--data', host.folder]).exit;
const start = (host, password?, key = newKey()) =>
  post(host.url, 'tables', { name: 'North', key }, password ? { 'Start-Password': encodeURIComponent(password) } : {});
const tablesOf = (host) => host.query('SELECT id FROM tables').map(({ id }) => id);

test('a password guards new tables and files, however it is typed, and guessing is cut short', async () => {
  const host = await hosted({ flags: ['--password', 'île 100%'] });

  expect(await start(host)).toMatchObject({ status: 401, body: { code: 'password-needed' } });
  expect((await openFile(host.url, '{}')).status).toBe(401);
  expect((await start(host, ' île 100% '.normalize('NFD'))).status).toBe(200);
  const codes = [];
  for (let guess = 0; guess < 21; guess++) codes.push((await start(host, `île ${guess}`)).body.code);
  expect(codes).toEqual([...Array(20).fill('password-wrong'), 'many-wrong-passwords']);
  expect((await start(host, 'île 100%')).status).toBe(429);
  expect([tablesOf(host).length, host.logs.join()]).toEqual([1, expect.not.stringContaining('100%')]);
});

test('the host deletes a table under its players, and compacts the database once the server has stopped', async () => {
  const { host, table, north, east } = await ashore();
  const key = newKey();
  const other = (await start(host, null, key)).body.table;
  await putPicture(north, ofTheIsland(north), png(1400, 1400));
  await host.restart();
  await east.connect();

  expect(await chore(host, 'delete', table)).toMatchObject({ code: 0, out: expect.stringContaining('North (keeper)') });
  await eventually(() => east.shut);
  expect(await chore(host, 'delete', table)).toMatchObject({
    code: 1,
    err: expect.stringContaining('There is no table'),
  });
  expect(await chore(host, 'compact')).toMatchObject({ code: 1, err: expect.stringMatching(/server/i) });

  await host.stop();
  const size = () => statSync(join(host.folder, 'voyages.db')).size;
  const before = size();
  expect(await chore(host, 'compact')).toMatchObject({ code: 0, out: expect.stringContaining('and is now') });
  expect(size()).toBeLessThan(before - 1_000_000);
  await host.start();
  expect((await new Client(host.url, other, key).connect()).table.seat.size).toBe(1);
});

test('a table that never sailed expires as it was told, and no other does', async () => {
  const clock = stoppedClock();
  const { host, table: sailed } = await ashore({ env: clock.env });
  const keys = [newKey(), newKey()];
  const [idle, used] = [(await start(host, null, keys[0])).body.table, (await start(host, null, keys[1])).body.table];
  await host.stop();
  await host.start({ flags: ['--port-days', '0'] });
  const untold = (await start(host)).body.table;
  await host.restart();
  clock.now += 29 * 24 * HOUR;
  const player = await new Client(host.url, used, keys[1]).connect();
  expect(player.view.portDays).toBe(30);
  await player.do('story.tell', { text: 'Soon.' });

  clock.now += 25 * HOUR;
  await host.restart();
  await eventually(() => host.logs.some((line) => line.includes('table expired')));
  await host.stop();
  expect(tablesOf(host).sort()).toEqual([sailed, used, untold].sort());
  expect(host.logs.filter((line) => line.includes('table expired'))).toEqual([expect.stringContaining(idle)]);
});

test('the log and the metrics say when space is short', async () => {
  const { host, north } = await ashore({ flags: ['--metrics-port', '0'] });
  await putPicture(north, ofTheIsland(north), png(1400, 1400));
  await host.stop();
  await host.start({ flags: ['--metrics-port', '0', '--max-storage-mb', '1'] });
  const metrics = await (await fetch(`http://127.0.0.1:${host.metricsPort()}/metrics`)).text();

  expect(metrics).toMatch(/^wds_space_short 1$/m);
  expect(Number(/^wds_storage_bytes (\d+)/m.exec(metrics)[1])).toBeGreaterThan(1_000_000);
  await eventually(() => host.logs.some((line) => /"limitMb":1,.*space is short/.test(line)));
});

test('/readyz says when the store takes no writes, and when it does again', async () => {
  let broken = true;
  const setting = (store) => (name, first) =>
    broken && name === 'probe' ? Promise.reject(new Error('No.')) : store.setting(name, first);
  const host = await hosted({ wrap: (store) => ({ ...store, setting: setting(store) }) });
  const response = await fetch(`${host.url}readyz`);

  expect([response.status, (await response.json()).reason]).toEqual([
    503,
    'Moves cannot be stored, because the database cannot be written to.',
  ]);
  broken = false;
  await eventually(async () => (await fetch(`${host.url}readyz`)).ok);
});

test('/readyz and the metrics answer while the store is silent', async () => {
  const [never, flags] = [() => new Promise(() => {}), ['--metrics-port', '0']];
  let silent = false;
  const host = await hosted({ flags, wrap: (store) => ({ ...store, size: () => (silent ? never() : store.size()) }) });
  silent = true;
  const [ready, metrics] = await Promise.all([
    fetch(`${host.url}readyz`),
    fetch(`http://127.0.0.1:${host.metricsPort()}/metrics`),
  ]);
  silent = false;

  expect([ready.status, (await ready.json()).reason]).toEqual([503, expect.stringContaining('does not answer')]);
  expect(await metrics.text()).toMatch(/^wds_connections 0$/m);
});

test('a scheduled backup is made when the newest is too old, and only the oldest of its own are deleted', async () => {
  const [data, folder] = [scratch(), join(scratch(), 'backups')];
  mkdirSync(folder);
  const old = [
    'voyages-20200101T000000Z.db',
    'voyages-20200102T000000Z.db',
    'voyages-20200103T000000Z.db.7.partial',
    'mine.db',
  ];
  for (const name of old) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 0, 0);
  }
  const server = launch(['--data', data, '--port', '0', '--backups', folder, '--backups-kept', '2']);
  onTestFinished(() => server.stop());
  await eventually(() => !readdirSync(folder).includes(old[0]));

  const [mine, kept, made, ...more] = readdirSync(folder).sort();
  expect([mine, kept, more]).toEqual(['mine.db', old[1], []]);
  expect(await launch(['restore', join(folder, made), '--data', scratch()]).exit).toMatchObject({ code: 0 });
});
