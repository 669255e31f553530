import { all, marinersOf, need } from '@wine-dark-sea/rules/core';
import { openFile, post } from '@wine-dark-sea/testkit/server/client';
import { keyOf, repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { declaration, lock, sayReady } from '@wine-dark-sea/testkit/server/steps';
import { ashore, placing } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { SYSTEM_ENV } from '../../src/env/system-env';
import { hearEveryWay } from './listening';
import { masked } from './masking';

/**
 * Odysseus (East) acts against West's mariner, who has one die. North is a GM who holds neither side, and South
 * only looks on. Returns all that each viewer was sent before the reveal, on every path that there is.
 */
async function play({ faces, hider, placed, note = 'The tide turns at noon.' }) {
  const party = await ashore({ env: repeatableEnv() });
  const { host, north, east, west, spectator, queen } = party;
  const south = await party.join('South');
  party.everyone.push(south);
  const sides = { active: east, resisting: west };
  const other = hider === 'active' ? west : east;
  const mariner = marinersOf(west.table).find(({ maker }) => maker === west.seat);

  await east.do('conflict.declare', declaration('odysseus', mariner.id));
  host.dice(faces);
  await sayReady(east, west, north);
  await party.catchUp();
  await sides[hider].do('note.write', { text: note });
  await sides[hider].do('conflict.lock', lock(sides[hider], placed));

  // Refusals: everyone tries the hider's possible placements, and the hider's note by its id.
  const [{ id: noteId }] = all(sides[hider].table, 'note');
  for (const client of [north, south, other, spectator]) {
    await client.catchUp();
    await client.send('conflict.lock', lock(client, '2 2 2'));
    await client.send('conflict.lock', lock(client, '6 - 6'));
    await client.send('note.delete', { note: noteId });
    await client.send('conflict.declare', declaration(queen, queen));
  }
  await north.do('gm.hand-on', { seat: south.seat });
  const { late, heard } = await hearEveryWay(party);

  // Even the hider's own saved file holds nothing of theirs.
  const files = [(await sides[hider].save()).text, (await other.save()).text];
  const viewers = { hider: sides[hider], opponent: other, firstGm: north, secondGm: south, late, spectator };
  const sent = Object.fromEntries(
    Object.entries(viewers).map(([name, client]) => [name, [...heard.get(client), ...client.wire].map(masked)]),
  );
  await other.do('conflict.lock', lock(other, hider === 'active' ? '3 - -' : '6 5 4'));
  await spectator.catchUp();
  return {
    ...sent,
    files: files.map(masked),
    logs: host.logs.map((line) => ({ ...JSON.parse(line), time: 0, pid: 0, port: 0 })),
    shown: need(spectator.table, 'reveal')[hider].placement,
  };
}

const ACTIVE = { hider: 'active', faces: { active: '6 5 4 1', resisting: '3' }, placed: '6 5 4' };
const RESISTING = { hider: 'resisting', faces: { active: '6 5 4 1', resisting: '3' }, placed: '3 - -' };

test.each([
  ['the active side’s faces', ACTIVE, { faces: { active: '1 1 2 1', resisting: '3' }, placed: '2 1 1' }],
  ['where the active side put them', ACTIVE, { placed: '4 6 5' }],
  ['the resisting side’s face', RESISTING, { faces: { active: '6 5 4 1', resisting: '6' }, placed: '6 - -' }],
  ['which slots the resisting side left empty', RESISTING, { placed: '- - 3' }],
])('games that differ only in %s send everyone else the same bytes until the reveal', async (_, game, difference) => {
  const { hider, shown, ...others } = await play(game);
  const { hider: hiderToo, shown: shownToo, ...othersToo } = await play({ ...game, ...difference });

  expect(othersToo).toEqual(others);
  expect(others.spectator.length).toBeGreaterThan(10);
  expect(hiderToo).not.toEqual(hider);
  expect(shownToo).not.toEqual(shown);
});

test('games that differ only in a private note send everyone else the same bytes', async () => {
  const { hider, ...others } = await play(ACTIVE);
  const { hider: hiderToo, ...othersToo } = await play({ ...ACTIVE, note: 'Something else entirely, and longer.' });

  expect(othersToo).toEqual(others);
  expect(hiderToo).not.toEqual(hider);
});

test('a private act sends the others nothing at all', async () => {
  const { north, east, spectator, catchUp } = await ashore();
  east.wire = [];
  spectator.wire = [];
  await north.do('note.write', { text: 'The Queen is stalling.' });
  await north.do('note.delete', { note: all(north.table, 'note')[0].id });
  await catchUp();

  const onlyTheCatchUp = [expect.stringMatching(/^3\d+\[\{"ok":true,"entries":\[\]/)];
  expect([east.wire, spectator.wire]).toEqual([onlyTheCatchUp, onlyTheCatchUp]);
});

test('nothing that a viewer receives opens a seat, and a spectator never learns the player link', async () => {
  const { north, east, spectator, open } = await ashore();
  const tokens = new Set([...east.wire, ...spectator.wire].join().match(/[\w-]{12,}/g));
  tokens.delete(spectator.key);
  expect(tokens).toContain(need(north.table, 'links').player);

  for (const token of tokens) await expect(open(token)).rejects.toThrow(/opens no table|incomplete/);
  expect(spectator.wire.join()).not.toContain(need(north.table, 'links').player);
  expect(all(east.table, 'key')).toEqual([]);
});

test('no link, key or hash reaches a saved file or the log, even when things go wrong', async () => {
  const wrap = (store) => ({
    ...store,
    append: (row) => (row.command === 'doomed' ? Promise.reject(new Error('disk')) : store.append(row)),
  });
  const { host, table, north, east, everyone, open } = await ashore({ wrap });
  const { player, spectator } = need(north.table, 'links');
  await north.send('note.write', { text: 'The Queen is stalling.' }, 'doomed');
  await post(host.url, `tables/${table}/seats`, `{"invite": "${player}", "key": ${east.key}`);
  await open(player).catch(() => {});
  const file = (await east.save()).text;
  await openFile(host.url, file.slice(0, -9), undefined, east.key);

  const keys = everyone.map(({ key }) => key);
  const out = file + host.logs.join();
  expect(out).toContain('commit failed');
  for (const secret of [player, spectator, ...keys, ...keys.map(SYSTEM_ENV.hashKey), 'stalling'])
    expect(out).not.toContain(secret);
});

test('a new link to a seat opens none of its earlier secrets', async () => {
  async function reissued(faces, text) {
    const { north, east, open } = await placing({ active: faces, resisting: '1' }, { env: repeatableEnv() });
    await east.do('note.write', { text });
    await north.do('keeper.reissue-seat', { seat: east.seat, key: keyOf('usurper') });
    const usurper = await open(keyOf('usurper'));
    return { seat: usurper.seat === east.seat, records: usurper.view.records, entries: usurper.entries };
  }
  const first = await reissued('6 6 6', 'I mean to betray the Queen.');

  expect(first.seat).toBe(true);
  expect(await reissued('1 2 1', 'I do not.')).toEqual(first);
});
