import { declaration } from '@wine-dark-sea/testkit/rules/samples';
import { Client, newKey, openFile } from '@wine-dark-sea/testkit/server/client';
import { HOUR, stoppedClock } from '@wine-dark-sea/testkit/server/clock';
import { emptyDatabase, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { ashore, eventually, hosted, placing } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const lapses = ({ entries }) => entries.flatMap(({ text }) => (text?.includes('time has run out') ? text : []));
const isReminded = (client) => client.table.clock.get(client.seat)?.reminded;

test('a seat’s key asks who is awaited, for what, and by when', async () => {
  const clock = stoppedClock();
  const { host, table, north, east, spectator, queen } = await ashore({ env: clock.env });
  expect((await east.ask('GET', 'awaited')).body).toMatchObject({
    awaited: [{ seat: north.seat, need: 'lead', due: null }],
    voyage: { place: 'Noon', byPost: false, state: 'playing' },
  });

  await north.do('voyage.set-pace', { seconds: 3600 });
  await east.do('conflict.declare', { ...declaration('odysseus', queen), ready: true });
  expect((await east.ask('GET', 'awaited')).body.awaited).toEqual([
    { seat: north.seat, need: 'say-ready', due: clock.now + HOUR },
  ]);
  expect((await spectator.ask('GET', 'awaited')).status).toBe(403);
  expect((await new Client(host.url, table, newKey()).ask('GET', 'awaited')).status).toBe(404);
});

test('a deadline outlasts a restart, and fires with nobody at the table', async () => {
  const clock = stoppedClock();
  const { host, north } = await placing(undefined, { env: clock.env });
  await north.do('voyage.set-pace', { seconds: 60 });
  const due = () => host.query("SELECT due FROM jobs WHERE id = 'alarm'")[0].due;

  for (const seconds of [45, 15]) {
    await host.restart();
    expect(due()).toBe(clock.now + 1000 * seconds);
    clock.now = due();
    await eventually(() => due() > clock.now + 10_000);
  }
  await north.connect();
  expect(lapses(north)).toEqual(
    ['East', 'North'].map((name) => `${name}’s time has run out, so the Fates place their dice.`),
  );
  expect(north.live.stage).toBe('revealed');
});

withPostgres('a deadline fires once among three servers', async () => {
  const clock = stoppedClock();
  const options = { env: clock.env, database: await emptyDatabase() };
  const { north, east } = await ashore(options);
  await Promise.all([hosted(options), hosted(options)]);
  await north.do('voyage.set-pace', { seconds: 60 });

  for (const late of [north, east]) {
    clock.now += 45_000;
    await eventually(() => isReminded(late));
    clock.now += 15_000;
    await eventually(() => !late.table.clock.has(late.seat));
  }
  await north.catchUp();
  expect(lapses(north)).toEqual(
    ['North', 'East'].map((name) => `${name}’s time has run out, so the spotlight moves on.`),
  );
});

test('a voyage that is opened from a file keeps its pace, and its time starts afresh', async () => {
  const clock = stoppedClock();
  const { host, north } = await ashore({ env: clock.env });
  await north.do('voyage.set-pace', { seconds: 3600 });
  const file = (await north.save()).text;
  clock.now += 100 * HOUR;

  const { body, key } = await openFile(host.url, file);
  const { awaited } = (await new Client(host.url, body.table, key).ask('GET', 'awaited')).body;
  expect(awaited).toEqual([{ seat: north.seat, need: 'lead', due: clock.now + HOUR }]);
});

test('a bookmark follows its seat to another device, and no further', async () => {
  const clock = stoppedClock();
  const { host, table, north, east, spectator } = await ashore({ env: clock.env });
  const entry = east.entries.at(-1).id;
  expect(await east.socket.emitWithAck('read', { entry })).toEqual({ ok: true });
  expect(await spectator.socket.emitWithAck('read', { entry })).toMatchObject({ ok: false });
  await host.restart();

  const views = await Promise.all([east, north].map(({ key }) => new Client(host.url, table, key).connect()));
  expect(views.map(({ view }) => view.bookmark)).toEqual([{ entry, at: clock.now }, null]);
});
