import { all, need, odysseusOf, recordsOf, seatsOf } from '@wine-dark-sea/rules/core';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { declaration, lock, sayReady } from '@wine-dark-sea/testkit/server/steps';
import { ashore, hosted, passages, placing } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const TEXT = 'Ὀδυσσεύς, Þórð, שלום, مرحبا, 👩‍👩‍👧 <b>&amp;</b> "quoted" \\n\nand a second line\u2028é e\u0301 a\ufeffb';

async function carryOn(host, file, seat) {
  const { body, key } = await openFile(host.url, file, seat);
  return new Client(host.url, body.table, key).connect();
}

test('a saved voyage opens on another server, with new links, and the players claim their seats and play on', async () => {
  const { north, east, west, queen } = await ashore();
  await north.do('note.write', { text: 'Private.' });
  await west.do('story.tell', { text: TEXT });
  const elsewhere = await hosted();
  const keeper = await carryOn(elsewhere, (await west.save()).text, west.seat);

  expect(need(keeper.table, 'offices')).toMatchObject({ keeper: west.seat, gm: north.seat });
  expect(seatsOf(keeper.table).map(({ vacant }) => vacant)).toEqual([true, true, false]);
  expect(keeper.entries.slice(0, -1)).toEqual(west.entries);
  expect(passages(keeper.entries)).toEqual([TEXT]);
  expect(all(keeper.table, 'character')).toEqual(all(west.table, 'character'));
  const { player: invite, spectator } = need(keeper.table, 'links');
  expect(west.wire.join()).not.toMatch(new RegExp(`${invite}|${spectator}`));
  await expect(new Client(elsewhere.url, keeper.id, north.key).connect()).rejects.toThrow('opens no table');

  const claim = (seat, key) => post(elsewhere.url, `tables/${keeper.id}/claims`, { invite, seat, key });
  const [gm, hero] = await Promise.all(
    [north, east].map(async ({ seat }) => {
      const key = newKey();
      expect(await claim(seat, key)).toEqual(await claim(seat, key));
      return new Client(elsewhere.url, keeper.id, key).connect();
    }),
  );
  expect((await claim(east.seat, newKey())).body.reason).toMatch('East’s seat has been claimed');
  expect(gm.table.note.size).toBe(0);

  await hero.do('conflict.declare', declaration('odysseus', queen));
  elsewhere.dice({ active: '6 6 6', resisting: '1 1 1' });
  await sayReady(hero, gm);
  await hero.catchUp();
  await hero.do('conflict.lock', lock(hero, '6 6 6'));
  await gm.do('conflict.lock', lock(gm, '1 1 1'));
  expect(need(gm.table, 'reveal').verdict.outcome).toBe('full');
});

test('a file that was saved during placing keeps the conflict, whose sides roll again with their points returned', async () => {
  const { host, north, east, queen } = await ashore();
  await north.do('conflict.declare', declaration(queen, 'odysseus'));
  await east.catchUp();
  await east.do('conflict.spend', { conflict: east.live.id, fate: 'mortality', points: 2, toTheLast: false });
  await sayReady(east, north);
  const opened = await carryOn(host, (await east.save()).text);

  expect(odysseusOf(north.table).scores.mortality).toBe(4);
  expect(odysseusOf(opened.table).scores.mortality).toBe(6);
  expect(opened.live).toMatchObject({
    stage: 'gathering',
    goal: 'Win the argument',
    resisting: { ready: false, spending: { mortality: 2 } },
  });
});

test('a spectator cannot save, and opening twice with one secret makes one table', async () => {
  const { host, east, spectator } = await ashore();
  const [file, key] = [(await east.save()).text, newKey()];

  expect((await spectator.save()).status).toBe(403);
  expect(await openFile(host.url, file, east.seat, key)).toEqual(await openFile(host.url, file, east.seat, key));
  expect(host.query('SELECT id FROM tables')).toHaveLength(2);
});

test.each([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['tabs for indentation', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
  ['no line ends at all', (text) => JSON.stringify(JSON.parse(text))],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 without its mark', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16 without its mark', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['its fields sorted', (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).sort()))],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file with %s opens the same', async (_, resave) => {
  const { west } = await ashore();
  await west.do('story.tell', { text: TEXT });
  const file = (await west.save()).text;
  async function opened(bytes) {
    const { table, entries } = await carryOn(await hosted({ env: repeatableEnv() }), bytes);
    return [recordsOf(table), entries];
  }
  expect(await opened(resave(file))).toEqual(await opened(file));
});

const edited = (edit) => (text) => {
  const file = JSON.parse(text);
  edit(file, (kind) => file.records.find((record) => record.kind === kind));
  return JSON.stringify(file);
};
const without = (kind) => edited((file, first) => file.records.splice(file.records.indexOf(first(kind)), 1));

test.each([
  ['empty', () => '', /is empty/],
  ['cut short', (text) => text.slice(0, text.length / 2), /cut short/],
  ['short of its last bracket', (text) => text.trimEnd().slice(0, -1), /cut short/],
  ['in Latin-1', (text) => Buffer.from(text.replace('North', 'Nørth'), 'latin1'), /another encoding/],
  ['left with a stray comma', (text) => text.replace(/\]\}\n$/, '],}'), /damaged: it is not valid JSON/],
  ['missing its chronicle', edited((file) => file.entries.splice(0)), /chronicle is missing/],
  ['not JSON', () => 'Sing, Muse', /not a saved voyage.*not JSON/],
  ['a picture', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), /not a saved voyage/],
  ['another program’s', () => '{"format": 1, "scenes": []}', /not a saved voyage/],
  ['newer', edited((file) => Object.assign(file, { format: 99, more: [] })), /format 99, from a newer version/],
  [
    'missing an id',
    edited((_, first) => Object.assign(first('seat'), { id: undefined })),
    /at record \d+\. Malformed at “id”/,
  ],
  ['repeating a record', edited((file, first) => file.records.push(first('seat'))), /The seat “.+” appears twice/],
  ['repeating an entry', edited((file) => file.entries.push(file.entries[0])), /The entry “.+” appears twice/],
  ['missing a seat', without('seat'), /names the seat “.+”, which is missing/],
  ['missing its voyage', without('voyage'), /no “voyage” record/],
  ['missing Odysseus', without('character'), /Odysseus is missing/],
  [
    'with a score out of bounds',
    edited((_, first) => Object.assign(first('character').scores, { mortality: 31 })),
    /Mortality must be/,
  ],
  [
    'in two phases at once',
    edited((_, first) => Object.assign(first('voyage'), { phase: 'sea' })),
    /conflicts away from an island/,
  ],
  [
    'smuggling in a key',
    edited((file, first) => file.records.push({ kind: 'key', id: first('seat').id, hash: 'x' })),
    /“key”, which is never saved/,
  ],
])('a file that is %s is refused with its cause, and creates nothing', async (_, damage, cause) => {
  const { host, east } = await placing();
  const { status, body } = await openFile(host.url, damage((await east.save()).text));

  expect([status, body.reason]).toEqual([400, expect.stringMatching(cause)]);
  expect(host.query('SELECT id FROM tables')).toHaveLength(1);
});
