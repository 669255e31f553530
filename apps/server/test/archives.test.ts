import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { IDLE } from '@wine-dark-sea/host';
import { need, recordsOf, resolveEdits } from '@wine-dark-sea/rules/core';
import { Client } from '@wine-dark-sea/testkit/server/client';
import { HOUR, stoppedClock } from '@wine-dark-sea/testkit/server/clock';
import { getPicture, ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { ask } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { emptyDatabase, hasPostgres, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { ashore, eventually, hosted, passages, scratch } from '@wine-dark-sea/testkit/server/tables';
import { describe, expect, test } from 'vitest';
import { addressFrom } from '../src/lib/database-address';
import { openPostgres, postgresStore } from '../src/storage/postgres';
import { openDatabase } from '../src/storage/sqlite/folder';
import { sqliteStore } from '../src/storage/sqlite/store';

const DAY = 24 * HOUR;

/** A voyage of two archives' length, left until the server has marked it. */
async function idleVoyage(database?) {
  const clock = stoppedClock();
  const voyage = await ashore({ env: clock.env, database, flags: ['--max-commands', '10000'] });
  const { host, north, east } = voyage;
  const select = async (text) => (database ? ask(database, text) : host.query(text));
  const count = async (what) => Number((await select(`SELECT count(*) AS n FROM ${what}`))[0].n);
  await putPicture(north, ofTheIsland(north), png(), 'harbour');
  await Promise.all(Array.from({ length: 520 }, (_, n) => north.do('talk.say', { text: `${n}`, as: null, to: null })));
  await east.send('story.tell', { text: 'Ὀδυσσεύς 🌊 "rash".' }, 'rash');
  const dump = () =>
    Promise.all(
      ['rows ORDER BY seq', 'entries ORDER BY seq, part', 'checkpoints ORDER BY seq'].map((part) =>
        select(`SELECT * FROM ${part}`),
      ),
    );
  async function after(days, done) {
    clock.now += days * DAY;
    await host.restart();
    await eventually(done);
  }
  const stored = await dump();
  // The first round opens it, to see whether it has sailed.
  await after(61, async () => (await count(`table_values WHERE name = 'expires'`)) === 0);
  await after(0, () => count(`table_values WHERE name = '${IDLE}'`));
  return {
    ...voyage,
    count,
    dump,
    stored,
    archive: () => after(1, async () => (await count('entries')) === 0),
    chore: (...words) => launch([...words, '--data', host.folder], { WDS_DATABASE_URL: database ?? '' }).exit,
    store: async () =>
      database
        ? postgresStore(await openPostgres(addressFrom(database)), 'test')
        : sqliteStore(openDatabase(host.folder)),
  };
}

describe.each(['SQLite', 'PostgreSQL'])('in %s', (kind) => {
  const here = test.skipIf(kind === 'PostgreSQL' && !hasPostgres);
  const idle = async () => idleVoyage(kind === 'PostgreSQL' ? await emptyDatabase() : undefined);

  here(
    'an idle voyage is archived a day after it is marked, is still listed, and wakes whole at its link',
    async () => {
      const { host, table, east, count, dump, stored, archive, chore } = await idle();
      expect(await count('archives')).toBe(0);
      await archive();
      expect([await count('rows'), await count('checkpoints'), await count('archives')]).toEqual([2, 0, 2]);
      expect((await chore('tables')).out).toMatch(/Noon {2}North \(keeper\), East, West {2}\(archived\)/);
      expect(await count('archives')).toBe(2);

      const back = await new Client(host.url, table, east.key).connect();
      expect([await dump(), await count('archives')]).toEqual([stored, 0]);
      expect(recordsOf(back.table)).toEqual(recordsOf(east.table));
      expect((await getPicture(back, 'harbour')).status).toBe(200);
      await back.do('undo.take-back', { act: need(back.table, 'act').act });
      expect(passages(resolveEdits(back.entries))).toEqual([]);
    },
  );

  here('servers that archive and wake one table at once lose and double nothing', async () => {
    const { host, table, dump, stored, store, count } = await idle();
    await host.stop();
    const stores = [await store(), await store()];
    const mark = (await stores[0].values(table)).get(IDLE);
    await Promise.all(stores.map((one) => one.archive(table)));
    expect(await count('archives')).toBe(2);
    await Promise.all(stores.map((one) => one.wake(table)));
    expect(await dump()).toEqual(stored);

    await stores[0].setValue(table, IDLE, mark);
    await Promise.all([
      stores[0].archive(table),
      eventually(() => count('archives')).then(() => stores[1].wake(table)),
    ]);
    expect(await dump()).toEqual(stored);
    for (const one of stores) await one.close();
  });
});

test('words that are withdrawn after waking stay so when an archived backup is restored', async () => {
  const { host, table, east, archive, chore } = await idleVoyage();
  await archive();
  const backup = join(scratch(), 'sea.db');
  await chore('backup', backup);
  const back = await new Client(host.url, table, east.key).connect();
  await back.do('story.mend', { entry: back.entries.at(-1).id, text: '' });
  await host.stop();

  // A copy, since this process still has the database open.
  const folder = scratch();
  cpSync(host.folder, folder, { recursive: true });
  const there = (...words) => launch([...words, '--data', folder]).exit;
  expect((await there('restore', backup)).out).toMatch('Every removal made since was kept at 1 table');
  expect((await there('tables')).out).toMatch('(archived)');
  const link = (await there('keeper-link', table)).out.trim().split('/').at(-1);
  const { url } = await hosted({ seed: (own) => cpSync(folder, own, { recursive: true }) });
  const saved = (await (await new Client(url, table, link).connect()).save()).text;
  expect([saved.includes('"519"'), saved.includes('rash')]).toEqual([true, false]);
});

withPostgres('an archived table moves to PostgreSQL whole, and stays archived in the old folder', async () => {
  const { host, table, east, archive, chore, count, stored } = await idleVoyage();
  await archive();
  await host.stop();
  const database = await emptyDatabase();
  expect(await chore('move', '--database-url', database)).toMatchObject({ code: 0 });
  expect([await count('archives'), (await ask(database, 'SELECT FROM entries')).length]).toEqual([2, stored[1].length]);
  const back = await new Client((await hosted({ database })).url, table, east.key).connect();
  expect(recordsOf(back.table)).toEqual(recordsOf(east.table));
});
