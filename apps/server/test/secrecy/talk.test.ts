import { all, need } from '@wine-dark-sea/rules/core';
import { keyOf, repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { declaration } from '@wine-dark-sea/testkit/server/steps';
import { ashore } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

/** All that each viewer is sent: as it happens, by paging, in a saved file, and in a fresh view after a restart. */
async function heardBy({ host, everyone, catchUp }, viewers) {
  await catchUp();
  for (const client of everyone) for (const strand of ['story', 'chat']) await client.page(null, strand, 1000);
  await catchUp();
  const heard = new Map(everyone.map((client) => [client, client.wire.splice(0)]));
  await host.restart();
  for (const client of everyone) {
    client.disconnect();
    client.wire = [];
    await client.connect();
  }
  await catchUp();
  const file = (await everyone[0].save()).text;
  return viewers.map((client) => ({ file, wire: [...heard.get(client), ...client.wire] }));
}

/** Ids are counted out in a repeatable game, so a hidden entry is given one that shifts no other. */
async function talkative() {
  const env = repeatableEnv();
  const hidden = repeatableEnv('hidden');
  let hiding = false;
  const party = await ashore({
    env: { ...env, newId: () => (hiding ? hidden : env).newId(), newSecret: () => (hiding ? hidden : env).newSecret() },
    flags: ['--max-commands', '10000'],
  });
  async function privately(client, type, args) {
    hiding = true;
    await client.do(type, args);
    hiding = false;
  }
  return { ...party, privately };
}

test('nobody else can tell whether there were whispers, how many, or what they said', async () => {
  async function play(whispers) {
    const party = await talkative();
    const { north, east, west, spectator, privately } = party;
    await east.do('story.tell', { text: 'Before.' });
    await north.do('talk.say', { text: 'Tea?', as: null, to: null });
    for (let count = 0; count < whispers; count++)
      await privately(east, 'talk.say', { text: `Plot ${count}.`, as: null, to: west.seat });
    if (whispers) await privately(west, 'talk.roll', { dice: 'd20', to: west.seat });
    await north.do('talk.say', { text: 'Anyone?', as: null, to: null });
    return heardBy(party, [west, north, spectator]);
  }
  // More than a page of them, which must not crowd out the open chat or set `more`.
  const [[confidant, ...others], [confidantToo, ...othersToo]] = [await play(0), await play(70)];

  expect(othersToo).toEqual(others);
  expect(confidantToo.wire).not.toEqual(confidant.wire);
  expect(others[0].wire.join()).toContain('Anyone?');
});

test('a spectator cannot tell whether the players have talked, or drawn any line', async () => {
  async function play(talks) {
    const party = await talkative();
    if (talks) await party.privately(party.east, 'talk.say', { text: 'Is anyone watching?', as: null, to: null });
    if (talks) await party.privately(party.east, 'safety.add', { type: 'line', words: 'Spiders' });
    return (await heardBy(party, [party.spectator, party.north])).map(({ wire }) => wire);
  }
  const [[spectator, player], [spectatorToo, playerToo]] = [await play(false), await play(true)];

  expect(spectatorToo).toEqual(spectator);
  expect(playerToo).not.toEqual(player);
});

test('a new link to a seat opens none of its whispers', async () => {
  const { north, east, west, open } = await ashore();
  await west.do('talk.say', { text: 'Between us.', as: null, to: east.seat });
  await west.do('talk.say', { text: 'For all.', as: null, to: null });
  await north.do('keeper.reissue-seat', { seat: east.seat, key: keyOf('usurper') });

  expect((await open(keyOf('usurper'))).chat.map(({ text }) => text)).toEqual(['For all.']);
});

test('who pauses, lifts, and draws or removes a line is in no message, stored row, log or saved file', async () => {
  async function play(who) {
    const party = await ashore({ env: repeatableEnv() });
    const { host, north, east, west, spectator, queen, catchUp } = party;
    // With dice being gathered, since that is where the rules most often ask who is acting.
    await east.do('conflict.declare', declaration('odysseus', queen));
    await catchUp();
    await east.do('conflict.ready', { conflict: east.live.id, pools: east.live.pools });
    const [from] = host.query('SELECT max(seq) AS seq FROM rows');
    const caller = party[who];
    const answers = [
      await caller.send('safety.pause', {}, 'first'),
      await caller.send('safety.add', { type: 'veil', words: 'Drowning' }, 'second'),
      await caller.send('safety.add', { type: 'line', words: 'Spiders' }, 'third'),
      await caller.send('safety.remove', { boundary: all(caller.table, 'boundary')[0].id }, 'fourth'),
      await caller.send('safety.lift', { pause: need(caller.table, 'pause').pause }, 'fifth'),
    ];
    const heard = await heardBy(party, [north, east, west, spectator]);
    const stored = ['rows', 'entries', 'checkpoints'].map((name) =>
      host.query(`SELECT * FROM ${name} WHERE seq > ${from.seq}`),
    );
    return {
      answers,
      // Each sender's own acknowledgements are left out.
      heard: heard.map(({ file, wire }) => ({ file, wire: wire.filter((message) => !message.startsWith('3')) })),
      stored,
      logs: host.logs.map((line) => ({ ...JSON.parse(line), time: 0, pid: 0, port: 0 })),
    };
  }
  const first = await play('east');

  expect(first.answers).toEqual(Array(5).fill({ ok: true }));
  expect(first.stored[0]).toHaveLength(5);
  expect(await play('north')).toEqual(first);
  expect(await play('west')).toEqual(first);
});
