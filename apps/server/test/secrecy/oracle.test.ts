import { all, need } from '@wine-dark-sea/rules/core';
import { preparedPlanOf } from '@wine-dark-sea/rules/features';
import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { keyOf, repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { hearEveryWay } from './listening';

const OTHERWISE = {
  danger: { by: 2, goal: 'Salt him down for the winter', note: 'The barrels are ready.' },
  temptation: { by: 0, goal: 'Keep him', note: '' },
};

async function atSea() {
  const party = await inPort({ env: repeatableEnv() });
  await party.north.do('crew.fill');
  await party.north.do('crew.set-sail');
  await party.catchUp();
  return { ...party, plan: rolledPlan(party.north.table, () => 0) };
}

/**
 * North, the GM, may keep a draft, and accepts a plan, takes that back and accepts it again. Returns all that each
 * viewer was sent, on every path that there is.
 */
async function play({ draft = {}, accepted = {} }) {
  const party = await atSea();
  const { host, north, east, west, spectator, plan } = party;
  const keep = () => draft && north.do('oracle.keep', { ...plan, ...draft });
  await keep();
  await north.do('oracle.accept', { ...plan, ...accepted });
  await keep();
  await north.do('undo.take-back', { act: need(north.table, 'act').act });
  await north.do('oracle.accept', { ...plan, ...accepted });

  for (const client of [east, west, spectator]) {
    await client.catchUp();
    await client.send('oracle.discard');
    await client.send('oracle.accept', plan);
  }
  await north.do('gm.hand-on', { seat: west.seat });
  const { late, heard } = await hearEveryWay(party);

  const files = [(await north.save()).text, (await west.save()).text];
  const viewers = { hider: north, player: east, secondGm: west, late, spectator };
  const sent = Object.fromEntries(
    Object.entries(viewers).map(([name, client]) => [name, [...heard.get(client), ...client.wire]]),
  );
  return { ...sent, files, logs: host.logs.map((line) => ({ ...JSON.parse(line), time: 0, pid: 0, port: 0 })) };
}

test.each([
  ['a draft', { draft: { name: 'Somewhere else, half writ', text: '', ...OTHERWISE } }],
  ['whether there is a draft', { draft: null }],
])('games that differ only in %s send everyone else the same bytes', async (_, difference) => {
  const { hider, ...others } = await play({});
  const { hider: hiderToo, ...othersToo } = await play(difference);

  expect(othersToo).toEqual(others);
  expect(others.spectator.length).toBeGreaterThan(10);
  expect(hiderToo).not.toEqual(hider);
});

test('games that differ only in an accepted plan send the same bytes to all but its GMs', async () => {
  const { hider, secondGm, ...others } = await play({});
  const { hider: hiderToo, secondGm: secondGmToo, ...othersToo } = await play({ accepted: OTHERWISE });

  expect(othersToo).toEqual(others);
  for (const sent of [hiderToo, secondGmToo]) expect(sent.join()).toContain(OTHERWISE.danger.note);
  for (const sent of [hider, secondGm]) expect(sent.join()).not.toContain(OTHERWISE.danger.note);
});

test('the plan leaves the old GM’s open browser as it reaches the new one’s', async () => {
  const { north, east, everyone, catchUp, plan } = await atSea();
  await north.do('oracle.accept', plan);
  await north.do('gm.hand-on', { seat: east.seat });
  await catchUp();

  expect(everyone.map(({ table }) => all(table, 'omen').map((omen) => omen.plan))).toEqual([[], [plan], [], []]);
});

test('a draft follows its seat to another device, and a new link to the GM’s seat opens the island’s plan and no draft', async () => {
  const { north, east, open, plan } = await atSea();
  await north.do('gm.hand-on', { seat: east.seat });
  await east.do('oracle.accept', { ...plan, ...OTHERWISE });
  await east.do('oracle.keep', { ...plan, name: 'Barrels' });
  expect(preparedPlanOf((await open(east.key)).table, east.seat).plan.name).toBe('Barrels');

  await north.do('keeper.reissue-seat', { seat: east.seat, key: keyOf('usurper') });
  const usurper = await open(keyOf('usurper'));

  expect(usurper.seat).toBe(east.seat);
  expect(all(usurper.table, 'omen').map((omen) => omen.plan)).toEqual([{ ...plan, ...OTHERWISE }]);
  expect(usurper.wire.join()).not.toContain('Barrels');
});
