import { DEFAULT_LIMITS } from '@wine-dark-sea/rules/core';
import { beginTable, parseCommand } from '@wine-dark-sea/rules/game';
import { memoryStore } from '@wine-dark-sea/testkit/memory-store';
import { repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { expect, onTestFinished, test } from 'vitest';
import { RoomRegistry } from '../src/room/room-registry';

/** A table in memory, with no server and no socket. */
async function hosted(store = memoryStore()) {
  const sent = [];
  const env = repeatableEnv();
  const rooms = new RoomRegistry({
    store,
    env,
    send: (clients, event, argument) => sent.push({ to: Array.from(clients, ({ id }) => id), event, argument }),
    cluster: null,
    log: { info() {}, warn() {}, error() {} },
    limits: { ...DEFAULT_LIMITS, tabs: 2, spectators: 2, tableMb: 1, idleSeconds: 60 },
    rates: { commands: () => null, points: () => null },
    unsignedId: (id) => `unsigned-${id}`,
    absentAfterMs: 60_000,
    publicUrl: null,
    build: 'test',
    closing: new AbortController().signal,
  });
  onTestFinished(() => rooms.close().then(() => rooms.retireAll()));
  await rooms.create('table', () => beginTable({ name: 'North', hash: 'north' }, env));
  const room = await rooms.open('table');
  const { seat, links } = room.ledger.table;
  const [{ id, holder }] = seat.values();
  const watching = { seat: null, holder: null, proof: links.get('links').spectator };
  const clients = Object.entries({ north: { seat: id, holder, proof: 'north' }, one: watching, two: watching }).map(
    ([id, credential]) => ({ id, credential, isConnected: () => true, disconnect() {} }),
  );
  for (const client of clients) await room.enter(client, false);
  const give = (id, type, args) => room.command(clients[0], id, parseCommand(type, args).value);
  return { give, news: () => sent.filter(({ event }) => event === 'news') };
}

test('news goes out once for each audience', async () => {
  const { give, news } = await hosted();
  await give('a', 'story.tell', { text: 'For all.' });
  await give('b', 'note.write', { text: 'For me.' });
  await give('c', 'story.roll', { dice: 'd6' });

  expect(news().map(({ to }) => to)).toEqual([['north', 'one', 'two'], ['north'], ['north'], ['one', 'two']]);
});

test('a command that is sent twice has one effect', async () => {
  const { give, news } = await hosted();
  const answers = await Promise.all([1, 2].map(() => give('a', 'story.tell', { text: 'Once.' })));

  expect([answers, news().length]).toEqual([[{ ok: true }, { ok: true }], 1]);
});

test('nobody hears of a command that was not stored', async () => {
  const store = memoryStore();
  const { give, news } = await hosted(store);
  store.append = () => Promise.reject(new Error('Broken.'));

  expect(await give('a', 'story.tell', { text: 'Lost?' })).toMatchObject({ ok: false, reason: /could not store/ });
  expect(news()).toEqual([]);
});
