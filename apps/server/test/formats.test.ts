import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '@wine-dark-sea/protocol/format';
import {
  all,
  EMPTY_TABLE,
  entry,
  need,
  recordsOf,
  STRANDS,
  strandOf,
  tableOf,
  tableRecord,
} from '@wine-dark-sea/rules/core';
import { faultsOfRoll, withoutErased } from '@wine-dark-sea/rules/features';
import { drawMove, legalMoves, seeded } from '@wine-dark-sea/testkit/rules/moves';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { getPicture } from '@wine-dark-sea/testkit/server/images';
import { ask } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { emptyDatabase, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { hosted, scratch } from '@wine-dark-sea/testkit/server/tables';
import { describe, expect, test } from 'vitest';

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const path = (format, name) => join(import.meta.dirname, 'formats', String(format), name);
const json = (format, name) => JSON.parse(readFileSync(path(format, `${name}.json`), 'utf8'));

/** Every move that the browser's own checks allow must be accepted. Returns the kinds of move that were made. */
async function playOn(players) {
  const [pick, made] = [seeded(1), new Set()];
  for (let step = 0; step < 60; step++) {
    const player = players[step % players.length];
    await player.catchUp();
    const moves = legalMoves(player.ctx, pick).filter(({ type }) => !type.startsWith('keeper.'));
    const { type, args } = drawMove(moves, pick);
    await player.do(type, args);
    made.add(type);
  }
  return made;
}

describe.each(FORMATS)('format %i', (format) => {
  const views = json(format, 'views');

  withPostgres('a PostgreSQL database that was laid out in it takes its voyages, and opens them', async () => {
    const [folder, database] = [scratch(), await emptyDatabase()];
    copyFileSync(path(format, 'voyages.db'), join(folder, 'voyages.db'));
    await ask(database, readFileSync(path(format, 'postgres.sql'), 'utf8'));
    expect(await launch(['move', '--data', folder], { WDS_DATABASE_URL: database }).exit).toMatchObject({ code: 0 });

    const host = await hosted({ database });
    for (const { table, key, records } of views)
      expect(recordsOf((await new Client(host.url, table, key).connect()).table)).toMatchObject(records);
  });

  describe.each([...new Set(views.map(({ name }) => name))])('the voyage “%s”', (name) => {
    const file = json(format, name);
    const entries = withoutErased(file.entries, tableOf(file.records));
    const [story, chat] = STRANDS.map((strand) => entries.filter((told) => strandOf(told) === strand));

    test('opens from the database, shows each viewer all that they saw, and plays on', async () => {
      const host = await hosted({
        env: repeatableEnv('later'),
        seed: (folder) => copyFileSync(path(format, 'voyages.db'), join(folder, 'voyages.db')),
      });
      const clients = [];
      for (const { table, key, records } of views.filter((view) => view.name === name)) {
        const client = await new Client(host.url, table, key).connect();
        expect(recordsOf(client.table).map((record) => tableRecord.parse(record))).toMatchObject(records);
        expect((await client.chronicle()).map((told) => entry.parse(told))).toMatchObject(story);
        const talk = (await client.chronicle('chat')).map((told) => entry.parse(told));
        expect(talk.filter(({ whisper }) => !whisper)).toMatchObject(client.seat ? chat : []);
        expect(talk.filter(({ whisper }) => whisper)).toHaveLength(client.seat && chat.length ? 1 : 0);
        for (const { id, base64 } of file.pictures ?? [])
          expect((await getPicture(client, id)).bytes.toString('base64')).toBe(base64);
        clients.push(client);
      }
      expect((await playOn(clients.filter(({ seat }) => seat))).size).toBeGreaterThan(4);
    });

    test('opens from its saved file, whole, and plays on', async () => {
      const host = await hosted({ env: repeatableEnv('later') });
      const { body, key } = await openFile(host.url, readFileSync(path(format, `${name}.json`)));
      const keeper = await new Client(host.url, body.table, key).connect();
      expect((await keeper.chronicle()).slice(0, story.length)).toMatchObject(story);
      expect(await keeper.chronicle('chat')).toMatchObject(chat);
      const sheets = (records) =>
        records.filter(({ kind }) => kind === 'character').map(({ scores: _, ...sheet }) => sheet);
      expect(sheets(recordsOf(keeper.table))).toMatchObject(sheets(file.records));

      const players = [keeper];
      for (const { id: seat } of all(keeper.table, 'seat').filter(({ vacant }) => vacant)) {
        const claim = { invite: need(keeper.table, 'links').player, seat, key: newKey() };
        await post(host.url, `tables/${keeper.id}/claims`, claim);
        players.push(await new Client(host.url, keeper.id, claim.key).connect());
      }
      expect((await playOn(players)).size).toBeGreaterThan(4);
      expect(file.entries.filter(({ kind }) => kind === 'roll').flatMap((roll) => faultsOfRoll(roll))).toEqual([]);
    });
  });
});

test('the current format’s stored voyages hold every kind of record and of entry', () => {
  const views = json(FORMAT, 'views');
  const facts = views.flatMap(({ name, records }) => [...records, ...json(FORMAT, name).entries]);
  const kinds = [...Object.keys(EMPTY_TABLE), ...entry.def.options.map((option) => option.shape.kind.def.values[0])];

  // No viewer is shown a key or a seed. That they open their seats and play on shows that those are there.
  expect([...new Set(facts.map(({ kind }) => kind)), 'key', 'urn', 'nextSeed'].sort()).toEqual(kinds.sort());
});
