import { need } from '@wine-dark-sea/rules/core';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, hosted, inPort, passages } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const refusal = (reason) => ({ ok: false, reason: expect.stringMatching(reason) });
const start = (host, headers = {}) => post(host.url, 'tables', { name: 'South', key: newKey() }, headers);

test('text: the limit is a setting, which the browser is told', async () => {
  const { north } = await inPort({ flags: ['--max-text', '100'] });
  await north.do('story.tell', { text: 'x'.repeat(100) });

  expect(await north.send('note.write', { text: 'x'.repeat(101) })).toEqual(
    refusal('101 characters long, and the limit is 100'),
  );
  expect(north.view.limits.text).toBe(100);
});

test('the longest text fits in a message, in any script', async () => {
  const { north } = await inPort({ flags: ['--max-text', '50000'] });
  expect(await north.send('story.tell', { text: '海'.repeat(50_000) })).toEqual({ ok: true });
  expect(await north.send('story.tell', { text: '👍🏽'.repeat(50_000) })).toEqual({ ok: true });
});

test('message size and depth: each is answered, and the connection stays', async () => {
  const { north } = await inPort();
  const nested = (levels) => JSON.parse(`${'['.repeat(levels)}${']'.repeat(levels)}`);

  expect(await north.send('story.tell', { text: 'x'.repeat(70_000) })).toEqual(refusal('larger than 64 kB'));
  expect(await north.send('story.tell', nested(17))).toEqual(refusal('more than 16 levels'));
  north.socket.io.engine.write(`2999["command",${'['.repeat(100_000)}${']'.repeat(100_000)}]`);
  await eventually(() => north.wire.some((line) => /^3999.*more than 16 levels/.test(line)));
  await north.do('story.tell', { text: 'Still here.' });
});

test('seats, tabs, spectators and figures', async () => {
  const flags = ['--max-seats', '3', '--max-tabs', '1', '--max-spectators', '1', '--max-figures', '1'];
  const { host, table, north, spectator, open } = await ashore({ flags });
  const invite = need(north.table, 'links').player;

  expect((await post(host.url, `tables/${table}/seats`, { invite, name: 'South', key: newKey() })).body).toEqual(
    refusal('All 3 seats are taken'),
  );
  await expect(open(north.key)).rejects.toThrow('too many tabs: the limit is 1');
  await expect(open(spectator.key)).rejects.toThrow('full of spectators: its limit is 1');
  expect(await north.send('figure.add', { sheet: { name: 'Circe', status: 'divine', epithets: [] } })).toEqual(
    refusal('at most 1 figures'),
  );
});

test('the command rate is for one seat, so a friend at the same address plays on', async () => {
  const { north, east } = await inPort({ flags: ['--max-commands', '10'] });
  const answers = await Promise.all(Array.from({ length: 30 }, () => north.send('story.tell', { text: 'Row.' })));

  expect(answers.at(-1)).toEqual({ ...refusal(/more than 10 moves in 10 seconds\. Wait \d+ s/), resend: true });
  await east.do('story.tell', { text: 'Steady.' });
  expect(passages(east.entries)).toHaveLength(answers.filter(({ ok }) => ok).length + 1);
});

test('a club at one address trips no default: ten tables of eight, each with five spectators', async () => {
  const host = await hosted();
  const tables = Array.from({ length: 10 }, async () => {
    const key = newKey();
    const { table } = (await post(host.url, 'tables', { name: 'Seat 0', key })).body;
    const keeper = await new Client(host.url, table, key).connect();
    const { player: invite, spectator } = need(keeper.table, 'links');
    for (let seat = 1; seat < 8; seat++) {
      const key = newKey();
      await post(host.url, `tables/${table}/seats`, { invite, name: `Seat ${seat}`, key });
      await (await new Client(host.url, table, key).connect()).do('story.tell', { text: 'Here.' });
    }
    for (let watcher = 0; watcher < 5; watcher++) await new Client(host.url, table, spectator).connect();
    await keeper.catchUp();
    return [passages(keeper.entries).length, keeper.view.company.watching];
  });
  expect(await Promise.all(tables)).toEqual(Array(10).fill([7, 5]));
});

test('new tables are counted by address, which a proxy may name only when it is trusted', async () => {
  for (const [trust, second] of [
    ['0', 429],
    ['1', 200],
  ]) {
    const host = await hosted({ flags: ['--max-new-tables', '1', '--trust-proxy', trust] });
    const from = (address) => start(host, { 'X-Forwarded-For': address });

    expect([(await from('127.0.0.2')).status, (await from('127.0.0.3')).status]).toEqual([200, second]);
    expect((await from('127.0.0.2')).body).toEqual(refusal('has started 1 tables within an hour'));
  }
});

test('an IPv6 /64 counts as one address, and so does an IPv4 one however it is written', async () => {
  const host = await hosted({ flags: ['--max-new-tables', '1', '--trust-proxy', '1'] });
  for (const [address, status] of [
    ['2001:db8:0:1::1', 200],
    ['2001:DB8::1:ffff:0:0:2', 429],
    ['[2001:db8:0:1::3]:5000', 429],
    ['2001:db8:0:2::1', 200],
    ['::ffff:192.0.2.1', 200],
    ['192.0.2.1:5000', 429],
    ['::ffff:192.0.2.2', 200],
  ])
    expect([address, (await start(host, { 'X-Forwarded-For': address })).status]).toEqual([address, status]);
});

test('only a request that makes a table counts as one, and many at once cannot pass the limit', async () => {
  const host = await hosted({ flags: ['--max-new-tables', '3'] });
  const same = { name: 'North', key: newKey() };
  for (let count = 0; count < 4; count++) {
    expect((await post(host.url, 'tables', { name: '' })).status).toBe(400);
    expect((await openFile(host.url, 'No voyage.')).status).toBe(400);
    expect((await post(host.url, 'tables', same)).status).toBe(200);
  }
  const answers = await Promise.all([1, 2, 3, 4].map(() => start(host)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 429, 429]);
});

test('a table at its limit stops, but its keeper can act, and it can be saved and opened', async () => {
  const { host, north, east } = await inPort({ flags: ['--max-table-mb', '1', '--max-file-mb', '3'] });
  let [told, answer] = [-1, { ok: true }];
  for (; answer.ok && told < 200; told++) answer = await north.send('story.tell', { text: 'Row. '.repeat(1600) });
  expect(answer).toEqual(refusal('has stored its 1 MB'));
  await north.do('keeper.remove-seat', { seat: east.seat });

  const indented = JSON.stringify(JSON.parse((await north.save()).text), null, 4);
  const { body, key } = await openFile(host.url, indented);
  expect(passages(await (await new Client(host.url, body.table, key).connect()).chronicle())).toHaveLength(told);
  expect(await openFile(host.url, ' '.repeat(3 * 1024 * 1024 + 1))).toMatchObject({
    status: 413,
    body: refusal('takes up to 3 MB'),
  });
});

test('a full server starts no table, and those that it has play on', async () => {
  const { host, north } = await inPort({ flags: ['--max-storage-mb', '1'] });
  for (let told = 0; told < 140; told++) await north.do('story.tell', { text: 'Row. '.repeat(1600) });

  expect(await start(host)).toEqual({ status: 507, body: refusal('has used its 1 MB') });
});
