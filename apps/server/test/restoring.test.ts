import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { all, figuresOf, need, recordsOf, resolveEdits, seatsOf } from '@wine-dark-sea/rules/core';
import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { alertService } from '@wine-dark-sea/testkit/server/alert-service';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { getPicture, OF_ODYSSEUS, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { ashore, eventually, hosted, inPort, passages, placing, scratch } from '@wine-dark-sea/testkit/server/tables';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../src/cli/commands';
import { readSettings } from '../src/config/settings';
import { backUp } from '../src/storage/sqlite/backup';
import { openSql } from '../src/storage/sqlite/database';
import { databaseFile } from '../src/storage/sqlite/folder';
import { bytesIn, markersIn, removeWords, withdrawWords } from './erasure/markers';

const FORMAT_1 = join(import.meta.dirname, 'formats/1/voyages.db');
const VIEWS = JSON.parse(readFileSync(join(import.meta.dirname, 'formats/1/views.json'), 'utf8'));

const chore = (folder, ...words) =>
  runCommand(readSettings([...words, '--data', folder], {}), pino({ level: 'silent' }));
const holding = (file) => (folder) => copyFileSync(file, databaseFile(folder));

async function backupOf({ folder }) {
  const file = join(scratch(), 'backup.db');
  await chore(folder, 'backup', file);
  return file;
}

/** A folder with what a stopped server left, and that this process has never had open. */
async function leftBy(host) {
  await host.stop();
  const folder = scratch();
  holding(databaseFile(host.folder))(folder);
  return folder;
}

async function restored(folder, file) {
  const report = await chore(folder, 'restore', file);
  const host = await hosted({ seed: holding(databaseFile(folder)) });
  return { report, host, open: (table, key) => new Client(host.url, table, key).connect() };
}

async function anotherTable(host) {
  const key = newKey();
  return new Client(host.url, (await post(host.url, 'tables', { name: 'South', key })).body.table, key).connect();
}

function alter(folder, script) {
  const sql = openSql(databaseFile(folder));
  sql.script(script);
  sql.close();
}

const unlessSeals = (records) => records.filter(({ kind }) => kind !== 'nextSeal');

test('play goes back to the backup, the table is told, and the replaced database is kept', async () => {
  const { host, table, east } = await placing();
  const [file, records] = [await backupOf(host), recordsOf(east.table)];
  await east.do('story.tell', { text: 'After the backup.' });
  const newer = await anotherTable(host);
  const folder = await leftBy(host);
  const { report, open } = await restored(folder, file);
  const back = await open(table, east.key);

  // The backup's seeds may have been shown since, so they are sealed afresh.
  expect(unlessSeals(recordsOf(back.table))).toEqual(unlessSeals(records));
  expect(back.table.nextSeal.get(east.seat).seal).not.toBe(east.table.nextSeal.get(east.seat).seal);
  expect(passages(back.entries)).toEqual([]);
  expect(back.entries.at(-1).text).toMatch(/^The server’s host has restored this table from a backup.*stays withdrawn/);
  expect(report).toMatch(
    `Every removal made since was kept at 1 table.\nNot in the backup, and now only in the replaced database: ${newer.id}\n`,
  );
  const aside = /is now (\S+)\. /.exec(report)[1];
  expect(
    readdirSync(folder)
      .map((name) => join(folder, name))
      .sort(),
  ).toEqual([join(folder, 'lock'), aside, databaseFile(folder)]);
  expect([aside, databaseFile(folder)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);

  const again = await restored(scratch(), aside);
  expect(passages((await again.open(table, east.key)).entries)).toEqual(['After the backup.']);
});

test('removed seats, replaced links, a new keeper and deleted tables stay as they last were', async () => {
  const { host, table, north, east, west, spectator, join: arrive } = await ashore();
  const doomed = await anotherTable(host);
  const [file, invite, key] = [await backupOf(host), need(north.table, 'links').player, newKey()];
  const zenith = await arrive('Zenith');
  await north.do('keeper.hand-on', { seat: zenith.seat });
  await zenith.do('keeper.remove-seat', { seat: north.seat });
  await zenith.do('keeper.reissue-seat', { seat: east.seat, key });
  await zenith.do('keeper.set-link', { link: 'spectator', open: false });
  await doomed.deleteTable();
  const { report, open, host: after } = await restored(await leftBy(host), file);

  for (const gone of [north, east, spectator, doomed])
    await expect(open(gone.id, gone.key)).rejects.toThrow('opens no table');
  expect((await post(after.url, `tables/${table}/invitation`, { invite })).status).toBe(404);
  expect((await open(table, key)).seat).toBe(east.seat);
  expect((await open(table, west.key)).seat).toBe(west.seat);
  const keeper = await open(table, zenith.key);
  expect(seatsOf(keeper.table).map(({ name }) => name)).toEqual(['East', 'West', 'Zenith']);
  for (const kind of ['links', 'offices']) expect(need(keeper.table, kind)).toEqual(need(zenith.table, kind));
  expect(report).toContain(`Deleted since the backup, and left out: ${doomed.id}`);
});

test('whenever the backup was taken, no word that has been erased since comes back, and the voyage is sound', async () => {
  const backups = { folder: scratch(), files: [] };
  const wrap = (store, sql) => ({
    ...store,
    async append(row) {
      const stored = await store.append(row);
      if (row.entries[0]?.text?.startsWith('Row. ')) return stored;
      backups.files.push(join(backups.folder, `${backups.files.length}.db`));
      backUp(sql, backups.files.at(-1));
      return stored;
    },
  });
  const party = await inPort({ flags: ['--max-commands', '10000'], wrap });
  await removeWords(party);
  await withdrawWords(party);
  await party.host.stop();
  const judge = await hosted();
  expect(markersIn(bytesIn(backups.folder)).length).toBeGreaterThan(30);

  // Every fourth keeps it quick.
  for (const file of backups.files.filter((_, at) => at % 4 === 0)) {
    const { report, host, open } = await restored(await leftBy(party.host), file);
    const { text } = await (await open(party.table, party.east.key)).save(true);
    expect([file, markersIn(bytesIn(host.folder))]).toEqual([file, []]);
    expect(report).toContain('Every removal made since was kept');
    expect(markersIn(bytesIn(host.folder), 'kept')).toEqual(
      expect.arrayContaining(markersIn(readFileSync(file, 'latin1'), 'kept')),
    );
    expect([file, (await openFile(judge.url, text)).body]).toMatchObject([file, { ok: true }]);
    await host.close();
  }
});

test('mended words read as mended, a removed picture’s bytes are gone, and a rewind stands', async () => {
  const { host, table, north, east } = await ashore();
  await east.do('story.tell', { text: 'First.' });
  const entry = east.entries.at(-1).id;
  await east.do('story.mend', { entry, text: 'Second.' });
  await east.do('note.write', { text: 'Old note.' });
  await putPicture(east, OF_ODYSSEUS, png(), 'face');
  await north.do('figure.add', { sheet: { name: 'The Mistake', status: 'hero', epithets: [] } });
  const [file, before] = [await backupOf(host), north.entries.at(-1).id];
  await north.do('undo.rewind', { before });
  await east.do('story.mend', { entry, text: 'Third.' });
  await east.do('note.revise', { note: all(east.table, 'note')[0].id, text: 'New note.' });
  await east.do('picture.remove', { picture: 'face' });
  await east.do('story.tell', { text: 'Lost.' });
  const after = await restored(await leftBy(host), file);
  const back = await after.open(table, east.key);

  expect(passages(resolveEdits(back.entries))).toEqual(['Third.']);
  expect(all(back.table, 'note').map(({ text }) => text)).toEqual(['New note.']);
  expect(figuresOf(back.table).map(({ name }) => name)).toEqual(['The Queen']);
  expect((await getPicture(back, 'face')).status).toBe(404);
  expect(after.host.query('SELECT id, content FROM pictures')).toEqual([{ id: 'face', content: null }]);
});

test('a prepared island that was landed on after the backup is prepared again', async () => {
  const { host, table, north } = await inPort();
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  const plan = rolledPlan(north.table, () => 0);
  await north.do('oracle.keep', plan);
  const file = await backupOf(host);
  await north.do('oracle.accept', plan);
  const { open } = await restored(await leftBy(host), file);

  expect(all((await open(table, north.key)).table, 'omen')).toMatchObject([{ plan }]);
});

/** West's seat is removed after the backup, and a passage is withdrawn. */
async function withRemovals() {
  const party = await ashore();
  const { host, north, west } = party;
  await north.do('story.tell', { text: 'Rash.' });
  const file = await backupOf(host);
  await north.do('story.mend', { entry: north.entries.at(-1).id, text: '' });
  await north.do('keeper.remove-seat', { seat: west.seat });
  return { ...party, file, folder: await leftBy(host) };
}

test.each([
  ['checkpoint', "UPDATE checkpoints SET records = 'damaged'", 'Every removal made since was kept'],
  ['entry', "UPDATE entries SET entry = 'damaged' WHERE seq = 2", 'Partly damaged in the replaced database'],
])('the removals are read past a damaged %s', async (_, damage, said) => {
  const { table, north, west, file, folder } = await withRemovals();
  alter(folder, damage);
  const { report, open } = await restored(folder, file);

  expect(report).toContain(said);
  await expect(open(table, west.key)).rejects.toThrow('opens no table');
  expect(JSON.stringify((await open(table, north.key)).entries)).not.toContain('Rash.');
});

test.each([
  [
    'is not a database',
    (folder) => writeFileSync(databaseFile(folder), 'Noise. '.repeat(999)),
    'could not be read: it is not a database',
  ],
  [
    'has damaged pages',
    (folder) => writeFileSync(databaseFile(folder), readFileSync(databaseFile(folder)).fill(7, 4096)),
    'could not be read: the database is damaged',
  ],
  [
    'has lost the table’s rows',
    (folder) => alter(folder, "UPDATE rows SET changes = 'x'"),
    'Unreadable in the replaced database',
  ],
  ['never had the table', (folder) => alter(folder, 'DELETE FROM tables'), 'Not in the replaced database'],
])(
  'if the replaced database %s, the host and the table are told that removals may be undone',
  async (_, spoil, said) => {
    const { table, west, file, folder } = await withRemovals();
    spoil(folder);
    const spoiled = readFileSync(databaseFile(folder), 'latin1');
    const { report, open } = await restored(folder, file);

    expect(report).toContain(said);
    expect(report).toContain('may be back');
    expect((await open(table, west.key)).entries.at(-1).text).toContain('removed since may be back');
    expect(readFileSync(/is now (\S+)\. /.exec(report)[1], 'latin1') === spoiled).toBe(true);
  },
);

test('a later backup can be restored over an earlier one, and the removals outlast both', async () => {
  const { host, table, north, west } = await ashore();
  const doomed = await anotherTable(host);
  const earlier = await backupOf(host);
  const between = await anotherTable(host);
  await north.do('story.tell', { text: 'Between.' });
  const later = await backupOf(host);
  await north.do('keeper.remove-seat', { seat: west.seat });
  await doomed.deleteTable();
  const folder = await leftBy(host);
  await chore(folder, 'restore', earlier);
  const { open } = await restored(folder, later);

  expect(passages((await open(table, north.key)).entries)).toEqual(['Between.']);
  expect((await open(between.id, between.key)).seat).toBe(between.seat);
  for (const gone of [west, doomed]) await expect(open(gone.id, gone.key)).rejects.toThrow('opens no table');
});

test('a format-1 backup is restored whole into a new folder, and is itself left as it was', async () => {
  const [folder, before] = [join(scratch(), 'new'), readFileSync(FORMAT_1, 'latin1')];
  const { report, open } = await restored(folder, FORMAT_1);

  expect(report).toContain(`There was no ${databaseFile(folder)} to replace. So no removal could be kept.`);
  const unlessAct = (records) => records.filter(({ kind }) => kind !== 'act');
  for (const { table, key, records } of VIEWS)
    expect(unlessSeals(recordsOf((await open(table, key)).table))).toMatchObject(unlessAct(records));
  expect(readFileSync(FORMAT_1, 'latin1') === before).toBe(true);
});

test('a table that was deleted in format 1 stays deleted', async () => {
  const [folder, { table, key }] = [scratch(), VIEWS[0]];
  holding(FORMAT_1)(folder);
  alter(folder, `DELETE FROM tables WHERE id = '${table}'`);
  const { report, open } = await restored(folder, FORMAT_1);

  expect(report).toMatch(
    new RegExp(`kept at \\d tables.\nDeleted since the backup, and left out: ${table}\nThe replaced`),
  );
  await expect(open(table, key)).rejects.toThrow('opens no table');
});

test('what is no whole backup is refused with its cause, and nothing changes', async () => {
  const { file, folder } = await withRemovals();
  const [bytes, before] = [readFileSync(file), readFileSync(databaseFile(folder), 'latin1')];
  const newer = Buffer.from(bytes).fill(99, 63, 64);
  for (const [content, cause] of [
    ['', 'it holds no voyages'],
    ['{"format":2} '.repeat(99), 'it is not a database'],
    [bytes.subarray(0, bytes.length - 4096), 'the database is damaged'],
    [newer, 'it has format 99'],
  ]) {
    writeFileSync(file, content);
    await expect(chore(folder, 'restore', file)).rejects.toThrow(`Cannot restore ${file}: ${cause}`);
  }
  await expect(chore(folder, 'restore', `${file}x`)).rejects.toThrow('There is no file');
  await expect(chore(folder, 'restore', databaseFile(folder))).rejects.toThrow('is the database itself');
  await expect(chore(folder, 'restore', file, '--database-url', 'postgres://sea@127.0.0.1/sea')).rejects.toThrow(
    'pg_restore',
  );
  expect(readdirSync(folder)).toEqual(['lock', 'voyages.db']);
  expect(readFileSync(databaseFile(folder), 'latin1') === before).toBe(true);
});

test('it refuses while a server runs, and while one that takes no lock has the database open', async () => {
  const { host, north } = await ashore();
  const file = await backupOf(host);
  expect(await launch(['restore', file, '--data', host.folder]).exit).toMatchObject({
    code: 1,
    err: expect.stringContaining('already running'),
  });
  await north.do('story.tell', { text: 'On we go.' });

  const folder = await leftBy(host);
  const older = openSql(databaseFile(folder));
  older.script('SELECT 1 FROM tables');
  expect(await launch(['restore', file, '--data', folder]).exit).toMatchObject({
    code: 1,
    err: expect.stringContaining('open. Stop that first'),
  });
  older.close();
});

test.each(['restoring', 'voyages-replaced'])(
  'killed as it makes “%s”, it loses nothing, and can be run again',
  async (name) => {
    const { table, north, west, file, folder } = await withRemovals();
    const restoring = launch(['restore', file, '--data', folder]);
    const watcher = watch(folder, (_, made) => made?.startsWith(name) && restoring.stop('SIGKILL'));
    await restoring.exit;
    watcher.close();
    expect(await chore(scratch(), 'restore', databaseFile(folder))).toContain('Restored 1 table');

    const { open } = await restored(folder, file);
    await expect(open(table, west.key)).rejects.toThrow('opens no table');
    expect((await open(table, north.key)).seat).toBe(north.seat);
    expect(existsSync(join(folder, 'restoring'))).toBe(false);
  },
);

test('a rewind of nothing but words and dice stands, and the pause in which it was made does not', async () => {
  const { host, table, north, east } = await ashore();
  await north.do('story.tell', { text: 'Rash.' });
  const before = north.entries.at(-1).id;
  await north.do('story.roll', { dice: '2d8 for luck' });
  const file = await backupOf(host);
  await north.do('safety.pause');
  await north.do('undo.rewind', { before });
  await north.do('safety.lift', { pause: need(north.table, 'pause').pause });
  const back = await (await restored(await leftBy(host), file)).open(table, east.key);

  expect(resolveEdits(back.entries).slice(-2)).toMatchObject([
    { kind: 'undoing', struck: [{ kind: 'passage' }, { kind: 'throw' }] },
    { kind: 'notice' },
  ]);
  expect(back.table.pause.size).toBe(0);
});

test('a webhook that was turned off stays off, and the deadline starts afresh', async () => {
  const service = await alertService();
  onTestFinished(service.close);
  const { host, table, north } = await ashore({ flags: ['--alert-origins', service.origin] });
  await north.do('voyage.set-pace', { seconds: 3600 });
  await eventually(() => host.query('SELECT id FROM jobs').length === 1);
  await north.ask('PUT', 'webhook', { url: `${service.origin}/topic` });
  const [file, { due }] = [await backupOf(host), north.table.clock.get(north.seat)];
  await north.ask('DELETE', 'webhook');
  const { key } = (await north.ask('GET', 'alerts')).body;

  const back = await (await restored(await leftBy(host), file)).open(table, north.key);
  expect((await back.ask('GET', 'alerts')).body).toMatchObject({ key, webhook: null });
  expect(back.table.clock.get(north.seat).due).toBeGreaterThan(due);
});
