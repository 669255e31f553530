import { need } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { apart, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { declaration, goAshore } from '@wine-dark-sea/testkit/server/steps';
import { ashore, eventually } from '@wine-dark-sea/testkit/server/tables';
import { expect, test, vi } from 'vitest';

const react = (client, reaction) => client.socket.emitWithAck('react', { reaction });
const vote = (client, suggestion) => client.socket.emitWithAck('vote', { suggestion });
const refusal = (reason) => ({ ok: false, reason: expect.stringContaining(reason) });

function sees(client, part, counts) {
  const seen = () => Object.fromEntries((client.view.crowd?.[part] ?? []).map(Object.values));
  return vi.waitFor(() => expect(seen()).toEqual(counts), { timeout: 20_000, interval: 10 });
}

async function suggest(client, words) {
  await eventually(() => client.live);
  await client.do('conflict.suggest-twist', { conflict: client.live.id, words });
}

/** Odysseus is in a conflict, and West has suggested a twist. */
async function offered() {
  const party = await ashore();
  await party.north.do('voyage.set-crowd', { on: true });
  await party.east.do('conflict.declare', declaration('odysseus', party.queen));
  await suggest(party.west, 'Fog comes down');
  return party;
}

test('spectators only watch until the table says otherwise, and undo leaves that alone', async () => {
  const { north, spectator } = await ashore();
  expect(await react(spectator, 'love')).toEqual(refusal('only watch'));
  expect(await vote(spectator, null)).toEqual(refusal('only watch'));

  await north.do('voyage.set-crowd', { on: true });
  await north.do('undo.rewind', { before: null });
  expect(await react(spectator, 'love')).toEqual({ ok: true });
  await sees(north, 'reactions', { love: 1 });

  await north.do('voyage.set-crowd', { on: false });
  await eventually(() => north.view.crowd === null);
  expect(await react(spectator, 'love')).toEqual(refusal('only watch'));
});

test('words, players, overlays, twists that are not on offer and anything during a pause are refused', async () => {
  const { host, table, north, east, west, spectator } = await offered();
  const auth = { table, key: spectator.key, overlay: true };
  const overlay = await new Client(host.url, table, spectator.key).connect({ auth });

  expect((await react(spectator, 'Read this')).ok).toBe(false);
  expect((await spectator.socket.emitWithAck('vote', { suggestion: west.seat, words: 'Read this' })).ok).toBe(false);
  expect(await vote(spectator, east.seat)).toEqual(refusal('not on offer'));
  for (const [client, reason] of [
    [east, 'for spectators'],
    [overlay, 'overlay'],
  ])
    expect([await react(client, 'love'), await vote(client, west.seat)]).toEqual([refusal(reason), refusal(reason)]);

  await east.do('safety.pause');
  expect([await react(spectator, 'love'), await vote(spectator, west.seat)]).toEqual([
    refusal('paused'),
    refusal('paused'),
  ]);
  await north.catchUp();
  expect(north.view.crowd).toBeNull();
  await north.do('safety.lift', { pause: need(north.table, 'pause').pause });
  expect(await vote(spectator, west.seat)).toEqual({ ok: true });
});

test('a connection has one vote, which it can change, and which goes with it or with the suggestion', async () => {
  const { north, west, spectator, open, join } = await offered();
  const south = await join('South');
  await suggest(south, 'The mast cracks');
  const other = await open(spectator.key);
  for (const client of [spectator, spectator, other]) await vote(client, west.seat);
  await sees(north, 'votes', { [west.seat]: 2 });
  expect((await open(spectator.key)).view.crowd).toEqual(north.view.crowd);

  await vote(other, south.seat);
  await sees(north, 'votes', { [west.seat]: 1, [south.seat]: 1 });
  await suggest(west, 'Something else');
  await sees(north, 'votes', { [south.seat]: 1 });
  other.disconnect();
  await sees(north, 'votes', {});
});

test('the votes go with their conflict', async () => {
  const { north, west, spectator } = await offered();
  await vote(spectator, west.seat);
  await sees(north, 'votes', { [west.seat]: 1 });
  await north.do('conflict.void', { conflict: north.live.id });

  await sees(north, 'votes', {});
  expect(await vote(spectator, west.seat)).toEqual(refusal('not on offer'));
});

withPostgres('two servers add up their tallies, and one that stops takes its share away', async () => {
  const { a, b, table, links, open, north, east, spectator } = await apart();
  const key = newKey();
  await post(a.url, `tables/${table}/seats`, { invite: links.player, name: 'West', key });
  const [west, near] = [await open(a, key), await open(a, links.spectator)];
  const queen = await goAshore(north);
  await north.do('voyage.set-crowd', { on: true });
  await east.do('conflict.declare', declaration('odysseus', queen));
  await suggest(west, 'Fog comes down');
  await eventually(() => spectator.table.suggestion.size === 1);

  await Promise.all([near, spectator].flatMap((client) => [vote(client, west.seat), react(client, 'gasp')]));
  await Promise.all([north, east].map((client) => sees(client, 'reactions', { gasp: 2 })));
  await Promise.all([north, east].map((client) => sees(client, 'votes', { [west.seat]: 2 })));
  expect((await open(b, links.spectator)).view.crowd.votes).toEqual([{ suggestion: west.seat, count: 2 }]);

  await b.stop();
  await sees(north, 'votes', { [west.seat]: 1 });
});
