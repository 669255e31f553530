import { recordsOf } from '@wine-dark-sea/rules/core';
import { RULES } from '@wine-dark-sea/rules/game';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { hostGame } from '@wine-dark-sea/testkit/server/host';
import { keyOf } from '@wine-dark-sea/testkit/server/repeatable';
import { eventually } from '@wine-dark-sea/testkit/server/tables';
import { afterAll, expect, test } from 'vitest';
import { SYSTEM_ENV } from '../src/env/system-env';
import { SITUATIONS } from './situations';
import { SEATS } from './situations/tables';

const stores = [];
const host = await hostGame({ wrap: (real) => stores.push(real) && real, absentAfterMs: 1 });
const [store] = stores;
const elsewhere = await post(host.url, 'tables', { name: 'Nadir', key: keyOf('Nadir') });
const stranger = await new Client(host.url, elsewhere.body.table, keyOf('Nadir')).connect();
afterAll(() => host.close());

/** Puts a table into the store as it stands, and connects everyone who is not meant to be absent. */
async function stage(game) {
  const id = newKey();
  const keyed = (record) => {
    if (record.kind === 'links') return { ...record, spectator: keyOf('spectator') };
    return record.kind === 'key' ? { ...record, hash: SYSTEM_ENV.hashKey(keyOf(record.id)) } : record;
  };
  // Two rows, so that the last act has something before it to go back to.
  const [before, records] = [game.before, game.table].map((table) => recordsOf(table).map(keyed));
  const changes = game.news.changes.map((change) => ('put' in change ? { put: keyed(change.put) } : change));
  const row = { table: id, at: 0, changes: [], entries: [] };
  const after = await store.append({ ...row, after: { seq: 0, bytes: 0 }, command: 'first', records: before });
  await store.append({ ...row, after, command: 'second', changes, entries: game.news.entries, records });
  const present = Object.entries({ ...SEATS, spectator: 'spectator' }).filter(
    ([, seat]) => seat === 'spectator' || (game.table.seat.has(seat) && game.presence[seat] !== 'absent'),
  );
  const clients = Object.fromEntries(
    await Promise.all(
      present.map(async ([role, seat]) => [role, await new Client(host.url, id, keyOf(seat)).connect()]),
    ),
  );
  await eventually(() => !Object.values(clients.spectator.view.company.presence).includes('away'));
  return { id, clients, leave: () => Object.values(clients).map((client) => client.disconnect()) };
}

test('every command has a situation', () => {
  expect(Object.keys(SITUATIONS).sort()).toEqual([...RULES.keys()].sort());
});

test.each(Object.entries(SITUATIONS).map(([type, situation]) => [type, ...situation]))(
  '%s is for: %s',
  async (type, roles, situation, makeArgs) => {
    const game = situation();
    const args = typeof makeArgs === 'function' ? makeArgs(game) : makeArgs;
    const allowed = roles.split(' ');

    const { id, clients, leave } = await stage(game);
    for (const role of Object.keys(clients).filter((role) => !allowed.includes(role))) {
      expect(await clients[role].send(type, args), role).toEqual({
        ok: false,
        reason: expect.stringMatching(/^(?!Malformed|Something went)/),
      });
    }
    // Someone from another table cannot get in, and what they send at their own cannot land here.
    await expect(new Client(host.url, id, stranger.key).connect()).rejects.toThrow('opens no table');
    await stranger.send(type, args);
    expect(await store.rowsAfter(id, 2)).toEqual([]);
    leave();

    for (const role of allowed) {
      const fresh = await stage(game);
      expect(await fresh.clients[role].send(type, args), role).toEqual({ ok: true });
      expect(await store.rowsAfter(fresh.id, 2)).toHaveLength(1);
      fresh.leave();
    }
  },
);
