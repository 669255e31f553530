import { all, need } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, hosted } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

async function asking(seatOf) {
  const party = await ashore();
  const { host, table, north, catchUp } = party;
  const body = { invite: need(north.table, 'links').player, seat: seatOf(party).seat, key: newKey() };
  const ask = (changes = {}) => post(host.url, `tables/${table}/seat-requests`, { ...body, ...changes });
  const first = await ask();
  await catchUp();
  return { ...party, ...body, ask, first, request: { request: all(north.table, 'seatRequest')[0].id } };
}

test('the keeper lets a player back in with one command, and until then the asker has nothing', async () => {
  const { host, table, north, east, west, spectator, open, key, ask, first, request, catchUp } = await asking(
    ({ east }) => east,
  );
  await east.do('note.write', { text: 'Mine.' });

  expect(first.body).toEqual({ ok: true, number: all(west.table, 'seatRequest')[0].number });
  expect(spectator.table.seatRequest.size).toBe(0);
  await expect(open(key)).rejects.toThrow();
  expect(await west.send('seat.let-in', request)).toMatchObject({ code: 'not-seat-sponsor' });
  expect(await ask()).toEqual(first);

  await north.do('seat.let-in', request);
  expect((await ask()).body).toEqual({ ok: true, table, seat: east.seat });
  const back = await new Client(host.url, table, key).connect();
  await eventually(() => east.shut);
  await catchUp();
  expect([back.seat, back.table.note.size, back.table.seatRequest.size]).toEqual([east.seat, 0, 0]);
  expect(spectator.entries.at(-1).text).toBe('North lets East back in, on another device.');
});

test('the keeper’s seat takes most of the other players, and is not given while the keeper is here', async () => {
  const { north, east, west, ask, request } = await asking(({ north }) => north);
  expect(await east.send('seat.let-in', request)).toMatchObject({ code: 'keeper-still-here' });
  north.disconnect();
  await eventually(() => east.view.company.presence[north.seat] !== 'here');

  await east.do('seat.let-in', request);
  expect(await east.send('seat.let-in', request)).toMatchObject({ code: 'already-let-in' });
  expect((await ask()).body).toHaveProperty('number');
  await west.do('seat.let-in', request);
  expect((await ask()).body).toMatchObject({ seat: north.seat });
  expect(west.entries.at(-1).text).toBe('East and West let North back in, on another device.');
});

test('the seat’s own player turns a stranger away, who cannot ask again with that secret', async () => {
  const { east, ask, request } = await asking(({ east }) => east);
  await east.do('seat.turn-away', request);

  expect(await ask()).toMatchObject({ status: 403, body: { code: 'not-let-in' } });
  await east.catchUp();
  expect(east.table.seatRequest.size).toBe(0);
  expect(east.entries.at(-1).text).toBe('East turns away someone who asked for East’s seat.');
});

test('a request needs the player link, and lapses with it', async () => {
  const { north, ask, request } = await asking(({ east }) => east);
  expect((await ask({ invite: need(north.table, 'links').spectator, key: newKey() })).status).toBe(404);
  await north.do('keeper.set-link', { link: 'player', open: true });

  expect(await north.send('seat.let-in', request)).toMatchObject({ code: 'seat-request-gone' });
  expect((await ask()).status).toBe(404);
});

test('only so many requests wait at once, each with a number of its own, and one address makes only so many', async () => {
  const { north, ask } = await asking(({ east }) => east);
  const codes = [];
  for (let count = 0; count < 20; count++) codes.push((await ask({ key: newKey() })).body.code);
  await north.catchUp();

  expect(new Set(all(north.table, 'seatRequest').map(({ number }) => number)).size).toBe(12);
  expect([...new Set(codes)]).toEqual([undefined, 'too-many-seat-requests', 'many-seat-requests']);
});

test('a keeper who is alone is told that nobody could let them in', async () => {
  const [host, key] = [await hosted(), newKey()];
  const { table, seat } = (await post(host.url, 'tables', { name: 'North', key })).body;
  const invite = need((await new Client(host.url, table, key).connect()).table, 'links').player;

  expect(await post(host.url, `tables/${table}/seat-requests`, { invite, seat, key: newKey() })).toMatchObject({
    status: 409,
    body: { code: 'nobody-to-let-in' },
  });
});
