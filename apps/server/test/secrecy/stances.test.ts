import { all, need } from '@wine-dark-sea/rules/core';
import { keyOf, repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { ashore } from '@wine-dark-sea/testkit/server/tables';
import { sentenceOf, stanceOf, warBetween } from '@wine-dark-sea/testkit/server/war-of-words';
import { expect, test } from 'vitest';
import { hearEveryWay } from './listening';

/**
 * Odysseus (East) and the Queen (North, the GM) are at odds, and one of them picks these stances in turn. Returns all
 * that each viewer was sent before the other picked, on every path that there is.
 */
async function play(hiding: 'player' | 'gm', stances: string[]) {
  const party = await ashore({ env: repeatableEnv() });
  const { host, north, east, west, spectator, queen } = party;
  const sides = [
    { client: east, character: 'odysseus' },
    { client: north, character: queen },
  ];
  const [hider, other] = hiding === 'player' ? sides : sides.toReversed();
  await north.do('words.begin', warBetween(['odysseus'], [queen]));
  await party.catchUp();
  for (const stance of stances) await hider.client.do('words.stance', stanceOf(hider.client, hider.character, stance));

  // Refusals: everyone tries to pick for the hider, and to act with a verb of each stance.
  for (const client of [other.client, west, spectator]) {
    await client.catchUp();
    await client.send('words.stance', stanceOf(client, hider.character, 'fire'));
    for (const verb of ['strike', 'soothe', 'climb', 'guard'])
      await client.send('words.declare', sentenceOf(client, hider.character, `I ${verb}`));
  }
  const { late, heard } = await hearEveryWay(party);

  const files = [(await hider.client.save()).text, (await other.client.save()).text];
  const viewers = { hider: hider.client, opponent: other.client, onlooker: west, late, spectator };
  const sent = Object.fromEntries(
    Object.entries(viewers).map(([name, client]) => [name, [...heard.get(client), ...client.wire]]),
  );
  const logs = host.logs.map((line) => ({ ...JSON.parse(line), time: 0, pid: 0, port: 0 }));
  await other.client.do('words.stance', stanceOf(other.client, other.character, 'air'));
  await spectator.catchUp();
  const shown = need(spectator.table, 'war').fighters.find(({ id }) => id === hider.character)?.stance;
  return { ...sent, files, logs, shown };
}

test.each([
  ['a player’s stance', 'player', ['water']],
  ['the GM’s stance', 'gm', ['earth']],
  ['a change of mind', 'player', ['fire', 'air', 'earth']],
] as const)(
  'games that differ only in %s send everyone else the same bytes until all are in',
  async (_, who, picks) => {
    const { hider, shown, ...others } = await play(who, ['fire']);
    const { hider: hiderToo, shown: shownToo, ...othersToo } = await play(who, [...picks]);

    expect(othersToo).toEqual(others);
    expect(others.spectator.length).toBeGreaterThan(10);
    expect(hiderToo).not.toEqual(hider);
    expect([shown, shownToo]).toEqual(['fire', picks.at(-1)]);
  },
);

test('a new link to a seat does not open its stance, which is asked for again', async () => {
  async function reissued(stance: string) {
    const { north, east, queen, open, catchUp } = await ashore({ env: repeatableEnv() });
    await north.do('words.begin', warBetween(['odysseus'], [queen]));
    await catchUp();
    await east.do('words.stance', stanceOf(east, 'odysseus', stance));
    await north.do('keeper.reissue-seat', { seat: east.seat, key: keyOf('usurper') });
    const { table, entries } = await open(keyOf('usurper'));
    return { table, entries };
  }
  const first = await reissued('fire');

  expect(all(first.table, 'stance')).toEqual([]);
  expect(need(first.table, 'war').fighters[0].picked).toBe(false);
  expect(await reissued('earth')).toEqual(first);
});
