import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { recordsOf } from '@wine-dark-sea/rules/core';
import { Client } from '@wine-dark-sea/testkit/server/client';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { ashore, eventually, hosted, placing, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const chore = (host, ...words) => launch([...words, '--data', host.folder]).exit;

test('a backup taken in mid-roll, while the server runs, restores with the same links and dice', async () => {
  const { host, table, east } = await placing();
  const file = join(scratch(), 'backup.db');
  expect(await chore(host, 'backup', file)).toMatchObject({ code: 0, out: `Backed up to ${file}\n` });
  expect(await chore(host, 'backup', file)).toMatchObject({
    code: 1,
    err: `${file} already exists. Choose another name.\n`,
  });

  const restored = await hosted({ seed: (folder) => copyFileSync(file, join(folder, 'voyages.db')) });
  const back = await new Client(restored.url, table, east.key).connect();
  expect([recordsOf(back.table), back.entries]).toEqual([recordsOf(east.table), east.entries]);
  expect(back.table.hand.size).toBe(1);
});

test('the tables are listed with their players, and with no link', async () => {
  const { host, table } = await ashore();
  const { out } = await chore(host, 'tables');
  expect(out).toMatch(
    new RegExp(
      `^In ${host.folder}:\nTable .*\n${table}  [\\d-]+ [\\d:]+ UTC  \\d+ kB +Noon  North \\(keeper\\), East, West\n$`,
    ),
  );
});

test('a keeper’s link replaces the old one at a running server, and the table is told', async () => {
  const { host, table, north, east, open } = await ashore();
  const { out } = await chore(host, 'keeper-link', table, '--public-url', 'https://sea.example/voyage');
  const [, key] = new RegExp(`\nhttps://sea\\.example/voyage/#/seat/${table}/(.+)\n$`).exec(out);
  await eventually(() => north.shut);

  expect((await open(key)).seat).toBe(north.seat);
  await east.catchUp();
  expect(east.entries.at(-1).text).toBe('The server’s host makes a new link to North’s seat.');
  expect(await chore(host, 'keeper-link', 'nowhere')).toMatchObject({
    code: 1,
    err: expect.stringMatching('no table "nowhere"'),
  });
});

test('a command for a folder with no voyages says so, and makes nothing', async () => {
  const folder = join(scratch(), 'mistyped');
  expect(await chore({ folder }, 'tables')).toMatchObject({
    code: 1,
    err: expect.stringMatching('There are no voyages in'),
  });
  expect(existsSync(folder)).toBe(false);
});

test('after a clean stop, voyages.db alone holds everything', async () => {
  const { host, table, east } = await placing();
  await host.stop();
  const moved = await hosted({
    seed: (folder) => copyFileSync(join(host.folder, 'voyages.db'), join(folder, 'voyages.db')),
  });

  expect(recordsOf((await new Client(moved.url, table, east.key).connect()).table)).toEqual(recordsOf(east.table));
});
