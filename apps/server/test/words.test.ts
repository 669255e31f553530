import { need, recordsOf } from '@wine-dark-sea/rules/core';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { ashore, hosted } from '@wine-dark-sea/testkit/server/tables';
import { sentenceOf, stanceOf, termsOf } from '@wine-dark-sea/testkit/server/war-of-words';
import { expect, test } from 'vitest';
import { wageWords } from './formats/words';

/** In the second round, with Odysseus's pick of air hidden. */
async function midWar() {
  const party = await ashore();
  async function by(client: Client, type: string, args = {}) {
    await client.do(type, args);
    await party.catchUp();
  }
  await wageWords({ ...party, by });
  return { ...party, by };
}

test('a war of words plays on after a restart, from a hidden pick and from a declared sentence', async () => {
  const { host, north, east, everyone, queen, by } = await midWar();
  async function restart() {
    const before = recordsOf(east.table);
    await host.restart();
    for (const client of everyone) await client.connect();
    expect(new Set(recordsOf(east.table))).toEqual(new Set(before));
  }
  await restart();
  await by(north, 'words.stance', stanceOf(north, queen, 'earth'));
  await by(east, 'words.declare', sentenceOf(east, 'odysseus', 'I climb the wall.'));
  await restart();
  await by(east, 'words.roll', termsOf(east));

  expect(north.entries.at(-1)).toMatchObject({ title: 'Odysseus tries to climb the wall' });
});

test('a saved war of words asks again for a hidden pick, and plays on', async () => {
  const { north, east, queen } = await midWar();
  const elsewhere = await hosted();
  const { body, key } = await openFile(elsewhere.url, (await east.save()).text, east.seat);
  const hero = await new Client(elsewhere.url, body.table, key).connect();
  const { round, tasks, fighters } = need(hero.table, 'war');
  expect([round, tasks]).toEqual([2, need(east.table, 'war').tasks]);
  expect([fighters.map(({ picked }) => picked), need(hero.table, 'contest').veiled]).toEqual([[false, false], false]);

  const claim = { invite: need(hero.table, 'links').player, seat: north.seat, key: newKey() };
  await post(elsewhere.url, `tables/${body.table}/claims`, claim);
  const gm = await new Client(elsewhere.url, body.table, claim.key).connect();
  await gm.do('words.stance', stanceOf(gm, queen, 'earth'));
  await hero.do('words.stance', stanceOf(hero, 'odysseus', 'fire'));
  await hero.do('words.declare', sentenceOf(hero, 'odysseus', 'I slew the boar.'));
  await hero.do('words.roll', termsOf(hero));

  expect(hero.entries.at(-1)).toMatchObject({ title: 'Odysseus tries to slay the boar' });
});
