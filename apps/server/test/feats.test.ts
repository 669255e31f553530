import { need } from '@wine-dark-sea/rules/core';
import { Client, openFile } from '@wine-dark-sea/testkit/server/client';
import { ashore, hosted } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { playFeats } from './formats/feats';

async function midDuel() {
  const party = await ashore();
  async function by(client: Client, type: string, args = {}) {
    await client.do(type, args);
    await party.catchUp();
  }
  await playFeats({ ...party, by });
  return party;
}

async function strikeBack(gm: Client) {
  const { contest, entrants } = need(gm.table, 'feat');
  const { character, turn } = entrants[1];
  await gm.do('feat.roll', { contest, character, turn, target: 'odysseus' });
  await gm.catchUp();
  return gm.entries.at(-1);
}

const HER_BLOW = { kind: 'deed', title: { text: expect.stringMatching(/^The Queen (hits|misses) Odysseus/) } };

test('a feat plays on after a restart, and a spectator sees all of it', async () => {
  const { host, north, spectator, open } = await midDuel();
  await host.restart();
  const [gm, watcher] = [await open(north.key), await open(spectator.key)];

  for (const kind of ['feat', 'bodySheet', 'gear', 'contest'] as const)
    expect(watcher.table[kind]).toEqual(north.table[kind]);
  expect(await strikeBack(gm)).toMatchObject(HER_BLOW);
});

test('a feat plays on from a saved file, on another server', async () => {
  const { north } = await midDuel();
  const elsewhere = await hosted();
  const { body, key } = await openFile(elsewhere.url, (await north.save()).text, north.seat);
  const gm = await new Client(elsewhere.url, body.table, key).connect();

  for (const kind of ['feat', 'bodySheet', 'gear', 'contest'] as const)
    expect(gm.table[kind]).toEqual(north.table[kind]);
  expect(await strikeBack(gm)).toMatchObject(HER_BLOW);
});
