import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { OF_ODYSSEUS, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { PGBOUNCER, pooled } from '@wine-dark-sea/testkit/server/pgbouncer';
import { ask } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { apart, emptyDatabase, hasPostgres, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { eventually, passages } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const NO_POLLING = { beatMs: 600_000 };
const withPooler = test.skipIf(!hasPostgres || !(PGBOUNCER || process.env.CI));
const start = (host, key = newKey(), headers = {}) => post(host.url, 'tables', { name: 'South', key }, headers);

withPostgres('a server hears nothing of a table that it does not have open, or has let go', async () => {
  const { database, a, b, table, north, east, spectator } = await apart({
    ...NO_POLLING,
    flags: ['--idle-seconds', '1', '--metrics-port', '0'],
  });
  const key = newKey();
  const south = await new Client(a.url, (await start(a, key)).body.table, key).connect();
  for (let line = 0; line < 30; line++) await south.do('story.tell', { text: 'Elsewhere.' });
  await north.do('story.tell', { text: 'Here.' });
  await eventually(() => passages(east.entries).length);
  expect(new Set(b.heard.flatMap((notice) => notice.table ?? []))).toEqual(new Set([table]));

  for (const client of [east, spectator]) client.disconnect();
  const metrics = async () => (await fetch(`http://127.0.0.1:${b.metricsPort()}/metrics`)).text();
  await eventually(async () => /^wds_open_tables 0$/m.test(await metrics()));
  const listening = "SELECT FROM pg_stat_activity WHERE query LIKE 'UNLISTEN%' AND state = 'idle'";
  await eventually(async () => (await ask(database, `${listening} AND datname = current_database()`)).length);
  b.heard.length = 0;
  await north.do('story.tell', { text: 'Unheard.' });
  await a.stop();
  await eventually(() => b.heard.length);
  expect(b.heard).toEqual([{ type: 'gone' }]);
  expect(Number(/^wds_notices_total (\d+)/m.exec(await metrics())[1])).toBeLessThan(30);
});

withPostgres('moves, new tables and wrong passwords count across servers, and no address is stored', async () => {
  const flags = ['--max-commands', '6', '--max-new-tables', '2'];
  const { database, a, b, open, north } = await apart({ ...NO_POLLING, flags });
  const tab = await open(b, north.key);
  for (let line = 0; line < 6; line++) await north.socket.emitWithAck('read', { entry: 'first' });
  await eventually(() => b.heard.filter(({ type, key }) => type === 'used' && key.endsWith(north.seat)).length === 6);
  expect((await tab.send('story.tell', { text: 'More.' })).reason).toMatch('more than 6 moves');
  expect([(await start(b)).status, (await start(a)).status, (await start(b)).status]).toEqual([200, 429, 429]);

  for (const host of [a, b]) await host.stop().then(() => host.start({ flags: ['--password', 'right'] }));
  const codes = [];
  for (let guess = 0; guess < 22; guess++)
    codes.push((await start(guess % 2 ? a : b, newKey(), { 'Start-Password': 'wrong' })).status);
  expect(codes).toEqual([...Array(20).fill(401), 429, 429]);
  expect(JSON.stringify(await ask(database, 'SELECT key FROM allowances'))).not.toContain('127.');
  await ask(database, 'UPDATE allowances SET closes = now()');
  expect((await start(a, newKey(), { 'Start-Password': 'right' })).status).toBe(200);
});

withPooler('two servers play through PgBouncer in transaction mode, and still wait for the disk', async () => {
  const direct = await emptyDatabase();
  const database = await pooled(direct);
  const { north, east, table } = await apart({ ...NO_POLLING, database, flags: ['--listen-url', direct] });
  await ask(
    direct,
    `CREATE FUNCTION durable() RETURNS trigger LANGUAGE plpgsql AS
      $$BEGIN ASSERT current_setting('synchronous_commit') = 'on'; RETURN new; END$$;
    CREATE TRIGGER durable BEFORE INSERT ON rows FOR EACH ROW EXECUTE FUNCTION durable()`,
  );
  // As another client of the pooler might leave its sessions.
  for (let turn = 0; turn < 4; turn++) await ask(database, 'SET synchronous_commit = off');

  const lines = Array.from({ length: 20 }, (_, line) => `${line}`);
  await Promise.all(lines.flatMap((text) => [north, east].map((client) => client.do('story.tell', { text }))));
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  expect((await putPicture(east, OF_ODYSSEUS, png())).status).toBe(200);
  await eventually(() => north.table.picture.size && passages(east.entries).length === 40);
  expect(passages(north.entries)).toEqual(passages(east.entries));

  const chore = (...words) => launch(words, { WDS_DATABASE_URL: database }).exit;
  expect(await chore('delete', table)).toMatchObject({ code: 0 });
  await eventually(() => east.shut);
});

withPooler('a server that would listen through the pooler does not start, and says what to do', async () => {
  const server = launch(['--port', '0'], { WDS_DATABASE_URL: await pooled(await emptyDatabase()) });
  expect(await server.exit).toMatchObject({ code: 1, err: expect.stringMatching(/^Cannot listen.*--listen-url.*\n$/) });
});
