import { join } from 'node:path';
import { need, recordsOf } from '@wine-dark-sea/rules/core';
import { withoutErased } from '@wine-dark-sea/rules/features';
import { seeded } from '@wine-dark-sea/testkit/rules/moves';
import { Client } from '@wine-dark-sea/testkit/server/client';
import { emptyDatabase, textOf, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { eventually, hosted, inPort, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { holdDatabase } from '../../src/storage/sqlite/folder';
import { sqliteStore } from '../../src/storage/sqlite/store';
import { bytesIn, KEPT, markersIn, removeWords, withdrawWords } from './markers';

const flags = ['--max-commands', '10000'];

async function played(options = {}) {
  const party = await inPort({ flags, ...options });
  await removeWords(party);
  await withdrawWords(party);
  return party;
}

/** All that a newcomer with this key can be sent. */
async function readBy(url, table, key) {
  const client = await new Client(url, table, key).connect();
  const [story, chat] = [await client.chronicle(), await client.chronicle('chat')];
  return { records: recordsOf(client.table), story, chat, wire: client.wire.join() };
}

test('words that have gone are in no traffic, saved file, backup or file of the data folder', async () => {
  const { host, table, north, east, spectator } = await played();
  expect(markersIn(east.wire.join()).length).toBeGreaterThan(25);

  const sent = await Promise.all([north, east, spectator].map(({ key }) => readBy(host.url, table, key)));
  const files = await Promise.all([north.save(), north.save(true), east.save(true)]);
  const backups = scratch();
  expect(await launch(['backup', join(backups, 'copy.db'), '--data', host.folder]).exit).toMatchObject({ code: 0 });
  const places = [...sent.map(({ wire }) => wire), ...files.map(({ text }) => text)];
  places.push(bytesIn(host.folder), bytesIn(backups), host.logs.join());

  expect(places.map((text) => markersIn(text))).toEqual(places.map(() => []));
  expect(markersIn(files[0].text, 'kept')).toEqual(KEPT);
  expect(markersIn(files[2].text, 'kept')).toEqual([...KEPT, 'note', 'whisper'].sort());
  expect(markersIn(bytesIn(backups), 'kept')).toEqual([...KEPT, 'note', 'whisper'].sort());
});

test('what is left replays to the same table, and an open browser erases the same words as the server', async () => {
  const party = await inPort({ flags });
  const { host, table, east } = party;
  await removeWords(party);
  const held = [east.entries, east.chat].map((entries) => withoutErased(entries, east.table));
  await host.restart();
  const { records, story, chat } = await readBy(host.url, table, east.key);

  expect(records).toEqual(expect.arrayContaining(recordsOf(east.table)));
  expect(records).toHaveLength(recordsOf(east.table).length);
  expect([story, chat]).toEqual(held);
});

test('no rewind brings erased words back', async () => {
  const { host, table, north } = await played();
  const before = north.entries.find(({ text }) => text?.startsWith('keptQpassage')).id;
  await north.do('undo.rewind', { before });

  expect(need(north.table, 'voyage').phase).toBe('island');
  expect(markersIn((await readBy(host.url, table, north.key)).wire + bytesIn(host.folder))).toEqual([]);
});

test('a deleted table is gone from the data folder while the server runs', async () => {
  const { host, north } = await played();
  expect(markersIn(bytesIn(host.folder), 'kept')).not.toEqual([]);
  await north.deleteTable();

  expect(markersIn(bytesIn(host.folder), 'kept')).toEqual([]);
});

test('the table is told when the keeper withdraws what is not theirs, and no whisper is the keeper’s to withdraw', async () => {
  const { north, east, west, catchUp } = await inPort();
  await east.do('story.tell', { text: 'Rude.' });
  await east.do('talk.say', { text: 'Ruder.', as: null, to: null });
  await east.do('talk.say', { text: 'Psst.', as: null, to: north.seat });
  const [passage, line, whisper] = [east.entries.at(-1), ...east.chat].map(({ id }) => ({ entry: id, text: '' }));

  expect((await west.send('story.mend', line)).reason).toBe('Only its author, or the keeper, can withdraw that.');
  expect((await west.send('story.mend', whisper)).reason).toBe('There is no such passage.');
  expect((await north.send('story.mend', whisper)).reason).toBe('Only its author can withdraw a whisper.');
  await north.do('story.mend', passage);
  await north.do('story.mend', line);
  await catchUp();
  expect([west.entries, west.chat].map((entries) => entries.at(-1).text)).toEqual([
    'North, as keeper, withdraws a passage by East.',
    'North, as keeper, withdraws a line of the chat by East.',
  ]);

  const heard = west.wire.length;
  await east.do('story.mend', whisper);
  await catchUp();
  expect(west.wire.slice(heard).filter((message) => message.includes('news'))).toEqual([]);
});

withPostgres('they are gone from PostgreSQL’s rows, and from what a second server sends', async () => {
  const database = await emptyDatabase();
  const other = await hosted({ flags, database });
  const party = await inPort({ flags, database });
  const { table, north } = party;
  const elsewhere = await new Client(other.url, table, north.key).connect();
  await removeWords(party);
  await withdrawWords(party);
  await eventually(() => elsewhere.entries.at(-1).id === north.entries.at(-1).id);
  const { records, wire } = await readBy(other.url, table, north.key);

  expect(markersIn(wire + (await textOf(database)))).toEqual([]);
  expect(markersIn(await textOf(database), 'kept')).toEqual([...KEPT, 'note', 'whisper'].sort());
  expect(records).toEqual(expect.arrayContaining(recordsOf(north.table)));
});

test('no copy stays in a page that SQLite has merged with another', async () => {
  const [folder, pick] = [scratch(), seeded(7)];
  const sql = holdDatabase(folder);
  const store = sqliteStore(sql);
  const tables = [...'abcdefghijkl'];
  function append(table, seq) {
    const entries = [{ kind: 'passage', id: `e${seq}`, text: `goneQ${table}Q `.repeat(1 + pick(40)) }];
    return store.append({
      table,
      after: { seq, bytes: 0 },
      command: `c${seq}`,
      at: 0,
      changes: [],
      entries,
      records: null,
    });
  }
  const heads = new Map();
  const turns = Array.from({ length: 20_000 }, () => tables[pick(tables.length)]);
  await Promise.all(turns.map((table) => append(table, heads.set(table, (heads.get(table) ?? -1) + 1).get(table))));

  while (tables.length) {
    await store.erase(tables.pop());
    expect(markersIn(bytesIn(folder))).toEqual(tables);
  }
  expect(sql.all('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  await store.close();
});
