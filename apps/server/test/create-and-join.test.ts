import { need, seatsOf } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, hosted, inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

test('/healthz answers 200', async () => {
  const host = await hosted();
  expect((await fetch(`${host.url}healthz`)).status).toBe(200);
});

test('starting twice with one secret makes one table', async () => {
  const host = await hosted();
  const request = { name: 'North', key: newKey() };
  const [first, second] = await Promise.all([post(host.url, 'tables', request), post(host.url, 'tables', request)]);

  expect(first).toEqual({ status: 200, body: { ok: true, table: expect.any(String), seat: expect.any(String) } });
  expect(second).toEqual(first);
  expect(await post(host.url, 'tables', request)).toEqual(first);
});

test('joining twice with one secret takes one seat, and a late joiner sits last', async () => {
  const { host, table, north } = await ashore();
  const request = { invite: need(north.table, 'links').player, name: 'South', key: newKey() };
  const join = () => post(host.url, `tables/${table}/seats`, request);
  const [first, second] = await Promise.all([join(), join()]);
  await north.catchUp();

  expect(second).toEqual(first);
  expect(seatsOf(north.table).map(({ name }) => name)).toEqual(['North', 'East', 'West', 'South']);
});

test('only the player link gives a seat, or says who is aboard', async () => {
  const { host, table, north } = await inPort();
  const { player, spectator } = need(north.table, 'links');
  const ask = (invite) => post(host.url, `tables/${table}/invitation`, { invite });

  expect((await ask(player)).body).toMatchObject({
    seats: [{ name: 'North' }, { name: 'East' }, { name: 'West' }],
    place: 'Ithaca',
  });
  for (const invite of [spectator, north.key, newKey()]) {
    expect((await ask(invite)).status).toBe(404);
    expect((await post(host.url, `tables/${table}/seats`, { invite, name: 'South', key: newKey() })).status).toBe(404);
  }
});

test.each([
  [{ name: '', key: newKey() }, 'Your name is needed.'],
  [{ name: 'N'.repeat(31), key: newKey() }, 'Your name can be at most 30 characters long.'],
  [{ name: 'North', key: 'short' }, 'That link is incomplete. Ask for it again.'],
  ['{"name": "North"', 'The body is not JSON.'],
])('a bad request for a table is told why', async (body, reason) => {
  const host = await hosted();
  expect(await post(host.url, 'tables', body)).toEqual({ status: 400, body: { ok: false, reason } });
});

test('a key opens only its own table', async () => {
  const { host, north } = await inPort();
  const { table } = (await post(host.url, 'tables', { name: 'South', key: newKey() })).body;

  await expect(new Client(host.url, table, north.key).connect()).rejects.toThrow('This link opens no table here.');
  await expect(new Client(host.url, 'nowhere', north.key).connect()).rejects.toThrow('This link opens no table here.');
});

test('a spectator sees the story, and can change nothing', async () => {
  const { north, spectator } = await inPort();
  await north.do('story.tell', { text: 'Dawn.' });

  expect(await spectator.send('story.tell', { text: 'Dusk.' })).toEqual({
    ok: false,
    reason: 'A spectator can watch, but cannot change anything.',
  });
  expect(spectator.entries.at(-1)).toMatchObject({ text: 'Dawn.' });
});

test('a seat is here while any tab is open, then away, and the watchers are counted', async () => {
  const { north, east, west, spectator, open } = await inPort();
  const company = () => north.view.company;
  expect(company()).toEqual({
    watching: 1,
    presence: { [north.seat]: 'here', [east.seat]: 'here', [west.seat]: 'here' },
  });

  const tab = await open(east.key);
  east.disconnect();
  spectator.disconnect();
  await eventually(() => company().watching === 0);
  expect(company().presence[east.seat]).toBe('here');
  tab.disconnect();
  await eventually(() => company().presence[east.seat] === 'away');
});

test('the role can be taken from a GM who is absent, and not from one who is merely away', async () => {
  for (const [absentAfterMs, attendance, ok] of [
    [60_000, 'away', false],
    [1, 'absent', true],
  ]) {
    const { north, east } = await ashore({ absentAfterMs });
    north.disconnect();
    await eventually(() => east.view.company.presence[north.seat] === attendance);
    expect((await east.send('gm.take', { from: north.seat })).ok).toBe(ok);
  }
});

test('a browser that mistypes an address is sent to the front page, and a program is told', async () => {
  const { url } = await hosted();
  const page = await fetch(`${url}nowhere`, { redirect: 'manual', headers: { Accept: 'text/html,*/*;q=0.8' } });

  expect([page.status, page.headers.get('Location')]).toEqual([302, '/']);
  expect((await fetch(`${url}nowhere`)).status).toBe(404);
});

test('a table is started in a language that the server has, and in no other', async () => {
  const { url } = await hosted();
  const key = newKey();
  const { table } = (await post(url, 'tables', { name: 'Hélène', key, language: 'fr' })).body;

  expect(need((await new Client(url, table, key).connect()).table, 'character', 'odysseus').name).toBe('Ulysse');
  expect(await post(url, 'tables', { name: 'Ann', key: newKey(), language: 'tlh' })).toMatchObject({
    status: 400,
    body: { code: 'server-not-language' },
  });
});
