import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { type Host, hostGame } from '@wine-dark-sea/testkit/server/host';
import { afterEach, expect, test } from 'vitest';

let host: Host;
afterEach(() => host.close());

/** A browser's cookie jar, on a page of `origin`. */
function browser(origin = new URL(host.url).origin) {
  const jar = { cookie: '', header: '', ask };
  async function ask(route: string, body: object, headers: Record<string, string> = { Origin: origin }) {
    const response = await fetch(`${host.url}api/saved-seats/${route}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Cookie: jar.cookie, ...headers },
      body: JSON.stringify(body),
    });
    jar.header = response.headers.get('Set-Cookie') ?? '';
    if (jar.header) jar.cookie = jar.header.split(';')[0];
    return { status: response.status, ...(await response.json()) };
  }
  return jar;
}

async function seated(name = 'North') {
  const key = newKey();
  const { table, seat } = (await post(host.url, 'tables', { name, key })).body;
  return { seat, held: { table, key, at: 1000 } };
}

test('a browser whose storage is cleared gets its seats back, until it forgets one', async () => {
  host = await hostGame();
  const [one, two, jar] = [await seated(), await seated('East'), browser()];
  expect((await jar.ask('recall', { held: [one.held, two.held] })).seats).toEqual([]);
  expect(jar.header).toMatch(/^seats\d+=[^;]+; Max-Age=34560000; HttpOnly; SameSite=Strict$/);

  expect((await jar.ask('recall', { held: [] })).seats).toEqual([
    { ...one.held, seat: one.seat, name: 'North', place: 'Ithaca', crew: [] },
    { ...two.held, seat: two.seat, name: 'East', place: 'Ithaca', crew: [] },
  ]);
  await jar.ask('forget', { key: one.held.key });
  expect((await jar.ask('recall', { held: [] })).seats).toMatchObject([two.held]);
  await jar.ask('forget', { key: two.held.key });
  expect(jar.header).toContain('=; Max-Age=0');
});

test('a withdrawn link, a deleted table and a spectator’s link drop out', async () => {
  host = await hostGame();
  const [{ held }, gone, jar, key] = [await seated(), await seated(), browser(), newKey()];
  const north = await new Client(host.url, held.table, held.key).connect();
  const links = north.table.links.get('links');
  const { seat } = (await post(host.url, `tables/${held.table}/seats`, { invite: links.player, name: 'East', key }))
    .body;
  await jar.ask('recall', { held: [{ ...held, key }, { ...held, key: links.spectator }, gone.held] });
  await north.do('keeper.reissue-seat', { seat, key: newKey() });
  await new Client(host.url, gone.held.table, gone.held.key).deleteTable();

  expect((await jar.ask('recall', { held: [] })).seats).toEqual([]);
  expect(jar.header).toContain('=; Max-Age=0');
});

test('only our own page is answered, and the cookie opens nothing else', async () => {
  host = await hostGame({ flags: ['--public-url', 'https://sea.example/play/'] });
  const [{ held }, jar] = [await seated(), browser('https://sea.example')];
  await jar.ask('recall', { held: [held] });
  expect(jar.header).toMatch(/^__Secure-seats=.*; HttpOnly; Secure; SameSite=Strict$/);

  const strangers = [
    'https://other.example',
    'https://a.sea.example',
    'https://sea.example:8443',
    'http://127.0.0.1:1',
    'null',
  ];
  for (const headers of [{}, ...strangers.map((Origin) => ({ Origin }))]) {
    for (const [route, body] of Object.entries({ recall: { held: [] }, forget: { key: held.key } })) {
      expect(await jar.ask(route, body, headers)).toEqual({ status: 403, ok: false, reason: expect.any(String) });
      expect(jar.header).toBe('');
    }
  }
  const file = await fetch(`${host.url}api/tables/${held.table}/file`, { headers: { Cookie: jar.cookie } });
  expect(file.status).toBe(401);
  expect((await jar.ask('recall', { held: [] })).seats).toMatchObject([held]);
});

test('the cookie stays small, keeps the latest seats, and shrugs off damage', async () => {
  host = await hostGame();
  const [{ held }, jar] = [await seated(), browser()];
  const many = Array.from({ length: 49 }, (_, at) => ({ table: 't'.repeat(64), key: newKey().repeat(2), at }));
  await jar.ask('recall', { held: [...many, held] });
  expect(jar.header.length).toBeLessThan(3100);
  jar.cookie += '~%E0~..~a.b.c';
  expect((await jar.ask('recall', { held: [] })).seats).toMatchObject([held]);
  expect((await jar.ask('recall', { held: [...many, ...many] })).status).toBe(400);
});

test('a stream’s overlay is not counted as watching', async () => {
  host = await hostGame();
  const { held } = await seated();
  const north = await new Client(host.url, held.table, held.key).connect();
  const key = north.table.links.get('links').spectator;
  await new Client(host.url, held.table, key).connect({ auth: { table: held.table, key, overlay: true } });
  const watcher = await new Client(host.url, held.table, key).connect();
  expect(watcher.view.company.watching).toBe(1);
});
