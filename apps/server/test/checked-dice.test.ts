import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { all, legalPlacements, need, PORTABLE_HASHES } from '@wine-dark-sea/rules/core';
import { faultsOfRoll } from '@wine-dark-sea/rules/features';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { commitmentTo, facesOf } from '@wine-dark-sea/testkit/server/dice';
import { declaration } from '@wine-dark-sea/testkit/server/steps';
import { ashore, hosted, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { verify } from '../src/cli/verify';
import { SYSTEM_ENV } from '../src/env/system-env';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** One roll as two browsers would make it, with real chance, and a restart between the two contributions. */
async function rolled({ host, north, east, queen, everyone, catchUp }) {
  const sides = [east, north].map((client) => ({ client, contribution: newKey() }));
  await east.do('conflict.declare', declaration('odysseus', queen));
  for (const { client, contribution } of sides) {
    await catchUp();
    await client.do('conflict.ready', {
      conflict: client.live.id,
      pools: client.live.pools,
      commitment: commitmentTo(contribution),
    });
  }
  await catchUp();
  const { roll } = east.live;
  await east.do('conflict.contribute', { roll, contribution: sides[0].contribution });
  const before = everyone.flatMap(({ wire }) => wire);
  await host.restart();
  for (const client of everyone) await client.connect();
  await north.do('conflict.contribute', { roll, contribution: sides[1].contribution });
  await catchUp();
  const lock = (client) => {
    const [hand] = all(client.table, 'hand');
    return client.do('conflict.lock', { roll, placement: legalPlacements(hand.role, hand.rolled)[0] });
  };
  await lock(east);
  await catchUp();
  const [seals, heard] = [need(north.table, 'seals'), [...before, ...everyone.flatMap(({ wire }) => wire)].join()];
  await lock(north);
  const entry = north.entries.at(-1);
  await north.do('undo.rewind', { before: null });
  await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  return { entry, seals, heard, contributions: sides.map(({ contribution }) => contribution) };
}

test('a checker written from docs/dice.md agrees with a real roll, whose makings stay secret until the reveal', async () => {
  const { entry, seals, heard, contributions } = await rolled(await ashore());

  for (const role of ['active', 'resisting']) {
    const { seed, salt, contribution, lock } = entry.proof[role];
    const { action, result, narration } = entry[role].placement;
    expect(seals[role].seal).toBe(sha256(`seed:${seed}`));
    expect(lock).toBe(sha256(`lock:${salt}:${action}${result}${narration}`));
    expect(entry[role].rolled).toEqual(facesOf(seed, contributions, role === 'active' ? 4 : 3));
    for (const secret of [seed, salt, contribution]) expect(heard).not.toContain(secret);
  }
  expect(seals.active.lock).toBe(entry.proof.active.lock);
  expect(faultsOfRoll(entry)).toEqual([]);
});

test('the worked example in docs/dice.md is right', () => {
  const page = readFileSync('docs/dice.md', 'utf8');

  expect(page).toContain(facesOf('example-seed', ['from-active', 'from-resisting'], 4).join(', '));
  for (const text of ['seed:example-seed', 'contribution:from-active']) expect(page).toContain(sha256(text));
});

test('every hash covers 128 fresh bits, even when the same conflict is rolled again after a rewind', async () => {
  const party = await ashore();
  const first = await rolled(party);
  const second = await rolled({ ...party, queen: all(party.north.table, 'character').at(-1).id });
  const secrets = [first, second].flatMap(({ entry }) =>
    Object.values(entry.proof).flatMap(({ seed, salt }) => [seed, salt]),
  );

  expect(new Set(secrets).size).toBe(8);
  for (const secret of secrets) expect(Buffer.from(secret, 'base64url')).toHaveLength(16);
});

test('`verify` passes a true voyage, and names the roll and the fault in a changed one', async () => {
  const party = await ashore();
  await rolled(party);
  const { text } = await party.north.save();
  const file = join(scratch(), 'voyage.json');
  function verified(change) {
    const saved = JSON.parse(text);
    change(saved.entries.find(({ kind }) => kind === 'roll'));
    writeFileSync(file, JSON.stringify(saved));
    return verify(file);
  }
  const other = (face) => (face % 6) + 1;

  expect(await verified(() => {})).toContain('Checked 1 roll:');
  for (const [change, fault] of [
    [
      ({ active }) => active.rolled.splice(0, 1, other(active.rolled[0])),
      'The active side’s dice are not the ones that the seed gives',
    ],
    [
      ({ proof }) => Object.assign(proof.resisting, { seed: newKey() }),
      'The resisting side’s seed is not the one that was sealed',
    ],
    [
      ({ proof }) => Object.assign(proof.active, { contribution: null }),
      'contribution is not the one that was promised',
    ],
    [
      ({ active }) => Object.assign(active.placement, { action: other(active.placement.action) }),
      'moved after they were locked in',
    ],
    [
      ({ verdict }) => Object.assign(verdict, { twist: !verdict.twist }),
      'The outcome is not the one that those dice give',
    ],
  ])
    await expect(verified(change)).rejects.toThrow(
      new RegExp(`^Roll 1, since undone: .*${fault}.*\\nFailed: 1 of 1 roll`),
    );
  await expect(verify(join(scratch(), 'none.json'))).rejects.toThrow('Cannot read');
});

test('the Fates’ placement is stored with the command that calls for it, and is the same after a restart', async () => {
  const host = await hosted();
  const key = newKey();
  const { table } = (await post(host.url, 'tables', { name: 'North', key, alone: true })).body;
  const north = await new Client(host.url, table, key).connect();
  await north.do('alone.meet', { trial: 'danger' });
  await north.do('conflict.ready', { conflict: north.live.id, pools: north.live.pools });
  const { lock } = need(north.table, 'seals').active;
  await host.restart();
  await north.connect();
  const [hand, other] = all(north.table, 'hand');
  await north.do('conflict.lock', { roll: north.live.roll, placement: legalPlacements(hand.role, hand.rolled)[0] });

  const roll = north.entries.findLast(({ kind }) => kind === 'roll');

  expect([other, roll.proof.active.lock, faultsOfRoll(roll)]).toEqual([undefined, lock, []]);
});

test('the server’s hashes are the ones that browsers check it with', () => {
  const all = (hashes) =>
    ['', 'seed:a', 'Σειρῆνες 🌊', 'k'.repeat(200)].map((text) => [
      hashes.sha256Hex(text),
      [...hashes.hmacSha256(text, `${text}:0`)],
    ]);
  expect(all(SYSTEM_ENV.dice.hashes)).toEqual(all(PORTABLE_HASHES));
});

test('a checker written from docs/dice.md agrees with open dice, which use the sender’s nonce and outlast a restart', async () => {
  const { host, east, spectator } = await ashore();
  const { seal } = need(east.table, 'nextSeal', east.seat);
  const heard = [...east.wire, ...spectator.wire].join();
  await host.restart();
  await east.connect();
  await east.socket.emitWithAck('command', { id: newKey(), type: 'story.roll', args: { dice: '40d6' }, nonce: 'mine' });
  const { draw, thrown } = east.entries.at(-1);

  expect([sha256(`seed:${draw.seed}`), draw.nonce]).toEqual([seal, 'mine']);
  expect(thrown.groups[0].map(({ face }) => face)).toEqual(facesOf(draw.seed, ['mine', null], 40));
  expect(heard).not.toContain(draw.seed);
});

test.each([
  [
    'feat',
    ({ kind, draw }) => kind === 'deed' && draw,
    ({ workings }) => workings.flatMap(({ dice }) => dice)[0].face++,
  ],
  ['words', ({ workings }) => workings?.[0]?.drawnIn, ({ workings }) => workings[0].dice[0].face++],
  ['told', ({ thrown }) => thrown, ({ thrown }) => thrown.total++],
])(
  'verify passes the open dice of the stored voyage “%s”, and fails them once they are changed',
  async (name, isOne, change) => {
    const [stored, changed] = [`apps/server/test/formats/2/${name}.json`, join(scratch(), 'changed.json')];
    const file = JSON.parse(readFileSync(stored, 'utf8'));
    change(file.entries.find(isOne));
    writeFileSync(changed, JSON.stringify(file));

    expect(await verify(stored)).toMatch(/^Checked (?!.*Not checked)/s);
    await expect(verify(changed)).rejects.toThrow('not those that were drawn');
  },
);

test('verify says that format 1 has no proof of open dice', async () => {
  expect(await verify('apps/server/test/formats/1/feat.json')).toContain('Not checked, for want of a proof');
});
