import { all, odysseusOf, recordsOf } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { declaration, lock, sayReady } from '@wine-dark-sea/testkit/server/steps';
import { ashore, inPort, passages, placing } from '@wine-dark-sea/testkit/server/tables';
import { expect, test, vi } from 'vitest';

test('nothing is acknowledged or shown before it is stored', async () => {
  const gate = { shut: false, waiting: [] };
  const wrap = (store) => ({
    ...store,
    append: async (row) => {
      if (gate.shut) await new Promise((open) => gate.waiting.push(open));
      return store.append(row);
    },
  });
  const { north, east } = await inPort({ wrap });
  gate.shut = true;
  const answered = vi.fn();
  const answer = north.send('story.tell', { text: 'Dawn.' }).then(answered);
  await vi.waitUntil(() => gate.waiting.length === 1);
  await Promise.all([north.catchUp(), east.catchUp()]);
  expect(answered).not.toHaveBeenCalled();
  expect(passages(east.entries)).toEqual([]);

  gate.waiting[0]();
  await answer;
  await east.catchUp();
  expect(answered).toHaveBeenCalledWith({ ok: true });
  expect(passages(east.entries)).toEqual(['Dawn.']);
});

test('a restart at every step of a conflict resumes at that step, with the same dice', async () => {
  const { host, north, east, everyone, queen, catchUp } = await ashore();
  host.dice({ active: '6 5 1', resisting: '2 2 6' });
  const steps = [
    () => east.do('conflict.declare', declaration('odysseus', queen)),
    () => sayReady(east),
    () => sayReady(north),
    () => east.do('conflict.lock', lock(east, '6 5 1')),
    () => north.do('conflict.lock', lock(north, '2 2 6')),
    () => east.do('conflict.narrate', { roll: east.live.roll, text: 'He wins.', vulnerability: null }),
    () => north.do('conflict.twist', { roll: north.live.roll, text: '', fate: 'mortality' }),
  ];
  const seen = () => everyone.map(({ table, entries }) => structuredClone([recordsOf(table), entries]));
  for (const step of steps) {
    await step();
    await catchUp();
    const before = seen();
    await host.restart();
    for (const client of everyone) await client.connect();
    expect(seen()).toEqual(before);
  }
  expect(odysseusOf(east.table).scores).toEqual({ mortality: 5, wanderlust: 6 });
});

test('one command id has one effect: sent twice at once, from another tab, and after a restart', async () => {
  const { host, north, open } = await inPort();
  const id = newKey();
  const say = (client) => client.send('story.tell', { text: 'Once.' }, id);
  const answers = await Promise.all([say(north), say(north), say(await open(north.key))]);
  await host.restart();
  answers.push(await say(await north.connect()));

  expect(answers).toEqual(Array(4).fill({ ok: true }));
  expect(passages(north.entries)).toEqual(['Once.']);
});

test('a resent lock-in is acknowledged again, though a new one would be refused', async () => {
  const { east } = await placing();
  const [id, args] = [newKey(), lock(east, '6 5 4')];
  await east.send('conflict.lock', args, id);

  expect(await east.send('conflict.lock', args, id)).toEqual({ ok: true });
  expect(await east.send('conflict.lock', args)).toEqual({ ok: false, reason: 'You have already locked in.' });
});

test('two locks at the same instant both count, and there is one reveal', async () => {
  const { north, east, spectator } = await placing();
  const answers = await Promise.all([
    east.send('conflict.lock', lock(east, '6 5 4')),
    north.send('conflict.lock', lock(north, '3 2 1')),
  ]);
  await spectator.catchUp();

  expect(answers).toEqual([{ ok: true }, { ok: true }]);
  expect(spectator.entries.filter(({ kind }) => kind === 'roll')).toHaveLength(1);
});

test('two tabs on a seat see the same dice, and act once', async () => {
  const { east, open } = await placing();
  const tab = await open(east.key);
  expect(all(tab.table, 'hand')).toEqual(all(east.table, 'hand'));
  expect(all(tab.table, 'hand')[0].rolled.toSorted()).toEqual([1, 4, 5, 6]);

  const answers = await Promise.all([
    east.send('conflict.lock', lock(east, '6 5 4')),
    tab.send('conflict.lock', lock(tab, '4 5 6')),
  ]);
  await Promise.all([east.catchUp(), tab.catchUp()]);
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  expect(recordsOf(tab.table)).toEqual(recordsOf(east.table));
});

test('a long voyage opens from its checkpoint, and pages back to its first entry', async () => {
  const { host, north } = await inPort({ flags: ['--max-commands', '1000'] });
  const texts = Array.from({ length: 210 }, (_, index) => `Line ${index}`);
  for (const text of texts) await north.do('story.tell', { text });
  await north.do('crew.fill');
  const before = { records: recordsOf(north.table), entries: north.entries };

  const read = [];
  await host.stop();
  await host.start({
    wrap: (store) => ({ ...store, rowsAfter: (table, seq) => read.push(seq) && store.rowsAfter(table, seq) }),
  });
  await north.connect();
  expect(read[0]).toBe(201);
  expect(north.entries).toHaveLength(60);
  expect({ records: recordsOf(north.table), entries: await north.chronicle() }).toEqual(before);
});

test.each([
  ['no such command', { id: 'a', type: 'dice.choose', args: {} }, 'There is no command “dice.choose”.'],
  ['a missing id', { type: 'story.tell', args: { text: 'Hello' } }, /at “id”/],
  ['a field of the wrong type', { id: 'a', type: 'story.tell', args: { text: 7 } }, /at “text”.*type “string”/],
  ['a field that names an actor', { id: 'a', type: 'story.tell', args: { text: 'Hello', actor: 'x' } }, /“actor”/],
  ['an empty text', { id: 'a', type: 'story.tell', args: { text: ' ' } }, 'Write something first.'],
  ['a NUL', { id: 'a', type: 'story.tell', args: { text: 'a\0b' } }, 'The text holds a control character.'],
  ['not an object', 'story.tell', /type “object”/],
  ['a command out of turn', { id: 'a', type: 'island.landfall', args: { name: 'Noon', text: '' } }, /not sailed yet/],
])('%s is refused with its cause, and changes nothing', async (_, message, reason) => {
  const { north, open } = await inPort();
  const answer = await north.socket.emitWithAck('command', message);

  expect(answer.ok).toBe(false);
  expect(answer.reason).toMatch(reason);
  const fresh = await open(north.key);
  expect([recordsOf(fresh.table), fresh.entries]).toEqual([recordsOf(north.table), north.entries]);
  expect(fresh.entries).toHaveLength(3);
});

test('a table leaves memory only once nobody is at it, and comes back as it was', async () => {
  const opened = [];
  const wrap = (store) => ({ ...store, checkpoint: (id) => opened.push(id) && store.checkpoint(id) });
  const { host, north, everyone } = await ashore({ wrap, flags: ['--idle-seconds', '1'] });
  const key = newKey();
  const busy = await new Client(
    host.url,
    (await post(host.url, 'tables', { name: 'Nadir', key })).body.table,
    key,
  ).connect();
  for (const client of everyone) client.disconnect();
  const [before, { table }] = [opened.length, north];
  // Each look counts as a visit, so they are further apart than the limit.
  await vi.waitUntil(async () => (await north.save()) && opened.length > before, { interval: 1500, timeout: 30_000 });

  expect(recordsOf((await north.connect()).table)).toEqual(recordsOf(table));
  await busy.save();
  expect(opened.slice(before)).toEqual([north.id]);
});
