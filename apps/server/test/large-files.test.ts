import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { all, need } from '@wine-dark-sea/rules/core';
import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { Client, newKey, openFile } from '@wine-dark-sea/testkit/server/client';
import { ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { visitIslands } from '@wine-dark-sea/testkit/server/islands';
import { ashore, hosted, inPort, passages } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MB } from '../src/lib/limits';

const START = '{"game":"wine-dark-sea","format":2,"records":[';
const LONG = 'Row. '.repeat(1600);
const HASTY = ['--max-commands', '100000'];

const stored = (host) => host.query('SELECT bytes FROM rows ORDER BY seq DESC LIMIT 1')[0].bytes;

/** Sends `body`, whatever length the headers declare. */
function sendFile(host, body, headers) {
  return new Promise((resolve, reject) => {
    const sent = request(`${host.url}api/files`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${newKey()}`, ...headers },
      agent: false,
    });
    sent.on('error', reject).on('response', async (response) => {
      resolve({ status: response.statusCode, ...JSON.parse(await text(response)) });
      sent.destroy();
    });
    sent.end(body);
  });
}

test.each([
  ['a list of empty objects', '[', '{},', /not a saved voyage/],
  ['empty records', START, '{},', /at record 1/],
  ['one endless record', `${START}{"id":[`, '{},', /far larger/],
  ['endless nesting', START, '[', /far larger/],
  ['one endless string', `${START}"`, 'x', /far larger/],
  ['spaces', START, ' ', /far larger/],
])('a small gzip that unpacks into %s is refused with its cause', async (_, start, filling, cause) => {
  const host = await hosted();
  const bomb = gzipSync(Buffer.concat([Buffer.from(start), Buffer.alloc(20 * MB, filling)]));

  expect(await sendFile(host, bomb, { 'Content-Encoding': 'gzip' })).toMatchObject({
    status: 400,
    reason: expect.stringMatching(cause),
  });
  expect(host.query('SELECT id FROM tables')).toEqual([]);
});

test('a gzipped file opens, a broken one says so, and a declared length is refused before the body comes', async () => {
  const { host, north } = await ashore();
  const packed = gzipSync((await north.save()).text);
  const gzip = { 'Content-Encoding': 'gzip' };

  expect(await sendFile(host, packed, gzip)).toMatchObject({ status: 200 });
  expect((await sendFile(host, packed.subarray(0, -30), gzip)).reason).toMatch('cut short');
  expect(await sendFile(host, START, { 'Content-Length': 1024 * MB })).toMatchObject({
    status: 413,
    reason: expect.stringMatching('384 MB'),
  });
});

test.each([
  ['--max-table-mb', 413, 'larger than this server lets a table be'],
  ['--max-storage-mb', 507, 'does not fit'],
])('a file that would break %s is refused, and stores nothing', async (flag, status, cause) => {
  const { north } = await inPort({ flags: HASTY });
  await Promise.all(Array.from({ length: 160 }, () => north.do('story.tell', { text: LONG })));
  const small = await hosted({ flags: [flag, '1'] });

  expect(await openFile(small.url, (await north.save()).text)).toMatchObject({
    status,
    body: { reason: expect.stringMatching(cause) },
  });
  expect(small.query('SELECT id FROM tables')).toEqual([]);
});

test('a player’s own file brings back their notes, plan and whispers, only to their seat, and says what it lacks', async () => {
  const { host, north, east, west, catchUp } = await inPort();
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('oracle.keep', { ...rolledPlan(north.table, () => 0), name: 'Own plan' });
  await north.do('note.write', { text: 'Own note' });
  await east.do('note.write', { text: 'Other note' });
  await east.do('talk.say', { text: 'Own whisper', as: null, to: north.seat });
  await east.do('talk.say', { text: 'Other whisper', as: null, to: west.seat });
  await catchUp();
  const [shared, own] = [(await north.save()).text, (await north.save(true)).text];

  expect([shared, own].map((file) => file.match(/(Own|Other) [a-z]+/g)?.sort())).toEqual([
    undefined,
    ['Own note', 'Own plan', 'Own whisper'],
  ]);
  expect(JSON.parse(shared).about).toMatch(/leaves out .*notes, island plans and whispers/);
  expect((await openFile(host.url, own, east.seat)).body.reason).toMatch('opens only at their seat');
  const { body, key } = await openFile(host.url, own);
  const again = await new Client(host.url, body.table, key).connect();
  expect([all(again.table, 'note'), all(again.table, 'omen'), again.chat]).toEqual([
    all(north.table, 'note'),
    all(north.table, 'omen'),
    north.chat,
  ]);
  const watcher = await new Client(host.url, body.table, need(again.table, 'links').spectator).connect();
  expect(watcher.wire.join() + (await again.save()).text).not.toMatch(/Own \w+/);
});

test('a full table can be paused and tidied, and plays on once there is room', async () => {
  const { north, east, west } = await inPort({ flags: ['--max-table-mb', '1', ...HASTY] });
  await east.do('note.write', { text: LONG });
  while ((await east.send('story.tell', { text: LONG })).ok);
  expect((await west.send('talk.say', { text: 'ok', as: null, to: null })).reason).toMatch('has stored its 1 MB');

  await west.do('safety.pause');
  await west.do('safety.lift', { pause: need(west.table, 'pause').pause });
  await north.do('keeper.remove-seat', { seat: west.seat });
  await east.do('note.delete', { note: all(east.table, 'note')[0].id });
  await east.do('story.mend', { entry: east.entries.findLast(({ kind }) => kind === 'passage').id, text: '' });
  await east.do('story.tell', { text: 'Room.' });
  expect(passages(east.entries).at(-1)).toBe('Room.');
});

test('passing a long note again and again fills nothing, and long notes do not make the chat dear', async () => {
  const { host, north, east } = await inPort({ flags: HASTY });
  for (let made = 0; made < 75; made++) await east.do('note.write', { text: `${made} ${LONG.slice(10)}` });
  const notes = all(east.table, 'note').map(({ id }) => ({ note: id, seat: north.seat }));
  const before = stored(host);
  await Promise.all(Array.from({ length: 600 }, () => east.do('note.pass', notes[0])));
  await Promise.all(Array.from({ length: 600 }, () => east.do('talk.say', { text: 'ok', as: null, to: null })));

  expect((stored(host) - before) / 600).toBeLessThan(250);
  const answers = await Promise.all(notes.map((note) => east.send('note.pass', note)));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(20);
  expect(answers.at(-1).reason).toMatch('already has 20 notes from you');
});

test('the default limits hold 200 pictures of 400 kB', async () => {
  // A player adds only two a second.
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const { north } = await ashore();
  const picture = png(640, 640);
  for (let added = 0; added < 200; added++) {
    vi.advanceTimersByTime(1000);
    await putPicture(north, ofTheIsland(north), picture);
  }
  await north.do('story.tell', { text: 'And there is room to play.' });

  expect(picture.length).toBeGreaterThan(400 * 1024);
  expect(north.table.picture.size).toBe(200);
});

test('100 islands cost at most 12 times what 10 do', async () => {
  async function cost(islands) {
    const host = await hosted({ flags: HASTY });
    await visitIslands(host.url, islands);
    const sizes = { rows: 'changes', entries: 'entry', checkpoints: 'records' };
    return Object.entries(sizes).reduce(
      (sum, [name, text]) => sum + host.query(`SELECT sum(length(${text})) AS size FROM ${name}`)[0].size,
      0,
    );
  }
  expect((await cost(100)) / (await cost(10))).toBeLessThanOrEqual(12);
});
