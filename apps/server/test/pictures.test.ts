import { once } from 'node:events';
import { request } from 'node:http';
import { all } from '@wine-dark-sea/rules/core';
import { portraitOf } from '@wine-dark-sea/rules/features';
import { Client, newKey, openFile } from '@wine-dark-sea/testkit/server/client';
import {
  getPicture,
  heldUpright,
  JPEG,
  MOVING_WEBP,
  OF_ODYSSEUS,
  ofTheIsland,
  png,
  putPicture,
  SVG,
  WEBP,
} from '@wine-dark-sea/testkit/server/images';
import { ashore, hosted, inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { withoutMetadata } from '../src/features/pictures/raster';

const refusal = (status, reason) => ({ status, ok: false, reason: expect.stringMatching(reason) });
const stored = (host) => host.query('SELECT id FROM pictures WHERE content IS NOT NULL').map(({ id }) => id);
const half = (bytes) => bytes.subarray(0, bytes.length / 2);

test('each format is measured, served as what it is, and outlasts a restart', async () => {
  const { host, north, spectator } = await ashore();
  const kinds = [
    [png(), 'image/png', 6, 4],
    [JPEG, 'image/jpeg', 6, 4],
    [withoutMetadata(heldUpright(JPEG)), 'image/jpeg', 4, 6],
    [WEBP, 'image/webp', 6, 4],
  ];
  const caption = 'Σειρῆνες & co = 100% <b>';
  for (const [index, [bytes]] of kinds.entries())
    await putPicture(north, ofTheIsland(north, caption), bytes, `p${index}`);
  await host.restart();
  await spectator.connect();

  for (const [index, [bytes, type, width, height]] of kinds.entries()) {
    const served = await getPicture(spectator, `p${index}`);
    expect([served.bytes, served.headers['content-type']]).toEqual([bytes, type]);
    expect(spectator.table.picture.get(`p${index}`)).toMatchObject({ width, height, by: north.seat, of: { caption } });
  }
  expect(spectator.entries.at(-1)).toMatchObject({ kind: 'handout', picture: 'p3', by: 'North', caption });
});

test('whatever is not a whole, still picture is refused with its cause, and stores nothing', async () => {
  const { host, east } = await inPort();
  for (const [bytes, cause] of [
    [Buffer.alloc(0), /is empty/],
    [SVG, /an SVG drawing/],
    [Buffer.from('<!DOCTYPE html><p>Sing, Muse'), /a web page/],
    [Buffer.from('GIF89a\x06\0\x04\0'), /a GIF/],
    [Buffer.from('%PDF-1.7'), /not a picture.*PNG, JPEG or WebP/],
    [half(png()), /cut short/],
    [half(JPEG), /cut short/],
    [half(WEBP), /cut short/],
    [Buffer.concat([png(), SVG]), /something after its end/],
    [Buffer.from('ffd8ffdaffd9', 'hex'), /damaged/],
    [png(0, 4), /damaged/],
    [png(6, 4, 'acTL'), /animated/],
    [MOVING_WEBP, /animated/],
    [png(4097, 1), /4097 by 1 pixels, and the limit is 4096/],
  ]) {
    expect(await putPicture(east, OF_ODYSSEUS, bytes)).toMatchObject(refusal(400, cause));
  }
  expect(await putPicture(east, {}, JPEG)).toMatchObject(refusal(400, 'needs a "Picture-Of" header'));
  expect(await putPicture(east, { type: 'banner' }, JPEG)).toMatchObject(refusal(400, 'Malformed at “of.type”'));
  expect(await putPicture(east, OF_ODYSSEUS, JPEG, 'no.dots')).toMatchObject(refusal(400, 'Malformed at “id”'));
  expect(await putPicture(east, { type: 'handout', island: 'x', caption: 'x'.repeat(201) }, JPEG)).toMatchObject(
    refusal(400, 'at most 200 characters'),
  );
  expect(stored(host)).toEqual([]);
});

test('the rules’ refusals reach the sender, and a spectator adds nothing', async () => {
  const { host, north, east, spectator } = await ashore();
  expect(await putPicture(east, ofTheIsland(east), JPEG)).toMatchObject(refusal(409, 'Only the GM'));
  expect(await putPicture(spectator, OF_ODYSSEUS, JPEG)).toMatchObject(refusal(403, 'A spectator can watch'));
  await east.do('safety.pause');
  expect(await putPicture(north, OF_ODYSSEUS, JPEG)).toMatchObject(refusal(409, 'Play is paused'));
  expect(stored(host)).toEqual([]);
});

test('a wrong key is answered before any of the body has been sent', async () => {
  const { host, table } = await inPort();
  const headers = { Authorization: `Bearer ${newKey()}`, 'Content-Length': 1_000_000 };
  const asking = request(`${host.url}api/tables/${table}/pictures/p`, { method: 'PUT', headers });
  asking.flushHeaders();
  const [response] = await once(asking, 'response');
  asking.destroy();
  expect(response.statusCode).toBe(404);
});

test('a resend has one effect, and an id never comes to mean other bytes', async () => {
  const { host, north } = await ashore();
  const send = (bytes) => putPicture(north, ofTheIsland(north), bytes, 'map');
  expect(await Promise.all([send(JPEG), send(JPEG)])).toMatchObject([{ ok: true }, { ok: true }]);
  expect(await send(WEBP)).toMatchObject(refusal(409, 'used for another picture'));

  await north.do('picture.remove', { picture: 'map' });
  await host.restart();
  expect(await send(JPEG)).toMatchObject({ ok: true });
  expect(await send(WEBP)).toMatchObject(refusal(409, 'used for another picture'));
  await north.connect();
  expect([north.table.picture.size, stored(host)]).toEqual([0, []]);
  expect(north.entries.filter(({ kind }) => kind === 'handout')).toHaveLength(1);
});

test('the bytes go when a picture is replaced, when its character goes, and when the table does', async () => {
  const { host, north, east, queen } = await ashore();
  await putPicture(east, OF_ODYSSEUS, png(), 'old');
  await putPicture(east, OF_ODYSSEUS, png(), 'new');
  await putPicture(north, { type: 'portrait', character: queen }, png(), 'queen');
  await north.catchUp();
  expect([portraitOf(north.table, 'odysseus'), stored(host).sort()]).toEqual(['new', ['new', 'queen']]);

  await north.do('undo.take-back', { act: north.table.act.get('act').act });
  expect(stored(host)).toEqual(['new']);
  await north.deleteTable();
  expect(host.query('SELECT id FROM pictures')).toEqual([]);
});

test.each(['rows', 'pictures'])(
  'if writing to %s fails, neither record nor bytes change, and a resend works',
  async (part) => {
    const held = {};
    const { host, east } = await inPort({ wrap: (store, sql) => Object.assign(held, { store, sql }).store });
    await putPicture(east, OF_ODYSSEUS, WEBP, 'old');
    held.sql.script(`CREATE TEMP TRIGGER fail BEFORE INSERT ON ${part} BEGIN SELECT RAISE(ABORT, 'broken'); END`);

    expect(await putPicture(east, OF_ODYSSEUS, JPEG, 'new')).toMatchObject(refusal(409, 'could not store that'));
    await east.catchUp();
    expect([portraitOf(east.table, 'odysseus'), stored(host)]).toEqual(['old', ['old']]);
    held.sql.script('DROP TRIGGER fail');
    expect(await putPicture(east, OF_ODYSSEUS, JPEG, 'new')).toMatchObject({ ok: true });
  },
);

test('a host limits the size of one picture, and their number, though a portrait can still be replaced', async () => {
  const { north } = await ashore({ flags: ['--max-picture-kb', '512', '--max-pictures', '1'] });
  expect(await putPicture(north, OF_ODYSSEUS, png(800, 800))).toMatchObject(refusal(413, 'takes up to 512 kB'));
  await putPicture(north, OF_ODYSSEUS, JPEG);

  expect(await putPicture(north, ofTheIsland(north), JPEG)).toMatchObject(refusal(409, 'has its 1 pictures'));
  expect(await putPicture(north, OF_ODYSSEUS, WEBP)).toMatchObject({ ok: true });
});

test('pictures count towards a table’s limit, leave room for play, and can be removed from a full table', async () => {
  const { north } = await ashore({ flags: ['--max-table-mb', '1'] });
  await putPicture(north, ofTheIsland(north), png(700, 700), 'first');
  expect(await putPicture(north, ofTheIsland(north), png(600, 600))).toMatchObject(
    refusal(409, 'rest of its 1 MB for play'),
  );

  let told = 0;
  while (told < 100 && (await north.send('story.tell', { text: 'Row. '.repeat(1600) })).ok) told++;
  expect(told).toBeGreaterThan(50);
  expect(told).toBeLessThan(75);
  await north.do('picture.remove', { picture: 'first' });
  expect(await north.send('story.tell', { text: 'Room again.' })).toEqual({ ok: true });
});

async function savedWithPictures() {
  const { north, east } = await ashore();
  const face = png(40, 30);
  await putPicture(east, OF_ODYSSEUS, face, 'face');
  await putPicture(north, ofTheIsland(north, 'The harbour'), JPEG, 'map');
  await putPicture(north, ofTheIsland(north), WEBP, 'gone');
  await north.do('picture.remove', { picture: 'gone' });
  return { north, face, text: (await east.save()).text };
}

test('a saved file carries the pictures to another server, where a removed handout’s id stays spent', async () => {
  const { north, face, text } = await savedWithPictures();
  const elsewhere = await hosted();
  const { body, key } = await openFile(elsewhere.url, text);
  const keeper = await new Client(elsewhere.url, body.table, key).connect();

  expect(all(keeper.table, 'picture')).toEqual(all(north.table, 'picture'));
  expect([(await getPicture(keeper, 'face')).bytes, (await getPicture(keeper, 'map')).bytes]).toEqual([face, JPEG]);
  expect(text).not.toContain(WEBP.toString('base64'));
  for (const id of ['map', 'gone'])
    expect(await putPicture(keeper, OF_ODYSSEUS, png(), id)).toMatchObject(refusal(409, 'used for another picture'));
});

test('a file whose pictures are unfit, or do not match its records, is refused with its cause', async () => {
  const { text } = await savedWithPictures();
  const host = await hosted({ flags: ['--max-picture-kb', '512', '--max-pictures', '2'] });
  const holding = (bytes) => (file) => Object.assign(file.pictures[0], { base64: bytes.toString('base64') });
  const another = (file, record) => {
    file.records.push({ ...record, id: 'third' });
    file.pictures.push({ ...file.pictures[0], id: 'third' });
  };
  for (const [damage, cause] of [
    [(file) => file.pictures.pop(), /“map” has a record, but is missing/],
    [(file) => file.pictures.push({ id: 'stray', base64: '' }), /“stray” has no record/],
    [(file) => file.pictures.push(file.pictures[0]), /“face” appears twice/],
    [(file) => Object.assign(file.pictures[1], { base64: '<svg' }), /at picture 2\. It is not base64/],
    [holding(SVG), /“face”.*an SVG drawing/],
    [holding(half(png(40, 30))), /“face”.*cut short/],
    [holding(png()), /is 6 by 4 pixels, and its record says 40 by 30/],
    [holding(png(800, 800)), /kB, and this server allows 512/],
    [(_, __, map) => Object.assign(map.of, { island: 'nowhere' }), /names the island “nowhere”/],
    [(file, face) => another(file, face), /Odysseus has two portraits/],
    [(file, _, map) => another(file, map), /3 pictures, and this server allows 2/],
  ]) {
    const file = JSON.parse(text);
    damage(file, ...file.records.filter(({ kind }) => kind === 'picture'));
    const { status, body } = await openFile(host.url, JSON.stringify(file));
    expect({ status, ...body }).toEqual(refusal(400, cause));
  }
  expect(host.query('SELECT id FROM tables')).toEqual([]);
});
