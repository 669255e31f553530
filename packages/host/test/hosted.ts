import { DEFAULT_LIMITS } from '@wine-dark-sea/rules/core';
import { beginTable, parseCommand } from '@wine-dark-sea/rules/game';
import { memoryStore } from '@wine-dark-sea/testkit/memory-store';
import { repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { onTestFinished } from 'vitest';
import { RoomRegistry } from '../src/room/room-registry';

/** A table in memory, with no server and no socket. */
export async function hosted(store = memoryStore()) {
  const sent = [];
  const env = repeatableEnv();
  const rooms = new RoomRegistry({
    store,
    env,
    send: (clients, event, argument) => sent.push({ to: Array.from(clients, ({ id }) => id), event, argument }),
    cluster: null,
    log: { info() {}, warn() {}, error() {} },
    limits: { ...DEFAULT_LIMITS, tabs: 2, spectators: 2000, tableMb: 1, idleSeconds: 60 },
    rates: { commands: () => null, pauses: () => null, points: () => null },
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
  return { room, env, watching, sent, give, news: () => sent.filter(({ event }) => event === 'news') };
}
