import { figuresOf, liveConflict, REACTIONS, seatsOf } from '@wine-dark-sea/rules/core';
import { decideJoin, parseCommand } from '@wine-dark-sea/rules/game';
import { memoryStore } from '@wine-dark-sea/testkit/memory-store';
import { declaration } from '@wine-dark-sea/testkit/rules/samples';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hosted } from './hosted';

/** North's table, with a thousand more spectators at the door. Seconds pass only when the test says so. */
async function thronged() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const store = memoryStore();
  const party = await hosted(store);
  const looks = { count: 0 };
  const crowd = Array.from({ length: 1000 }, (_, at) => ({
    id: `spectator-${at}`,
    get credential() {
      looks.count++;
      return party.watching;
    },
    isConnected: () => true,
    disconnect() {},
  }));
  const heard = (who, event) =>
    party.sent.filter((one) => one.to.includes(who) && one.event === event).map(({ argument }) => argument);
  return { ...party, store, crowd, looks, heard, pass: (seconds) => vi.advanceTimersByTime(1000 * seconds) };
}

/** East and West join, Odysseus takes on a Queen, and West suggests a twist. Returns that suggestion's id. */
async function offerTwist({ room, env, give }) {
  const { ledger } = room;
  for (const name of ['East', 'West']) {
    const decide = (table) => decideJoin(room.ruleContextOf(table), { name, hash: name }, env);
    await ledger.write({ id: name, admit: () => null, check: () => null, decide });
  }
  const [, east, west] = seatsOf(ledger.table);
  const by = ({ id, holder, name }, type, args) =>
    room.command({ credential: { seat: id, holder, proof: name } }, type, parseCommand(type, args).value);
  await give('fill', 'crew.fill', {});
  await give('sail', 'crew.set-sail', {});
  await give('land', 'island.landfall', { name: 'Noon', text: '' });
  await give('queen', 'figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  await by(east, 'conflict.declare', declaration('odysseus', figuresOf(ledger.table)[0].id));
  await by(west, 'conflict.suggest-twist', { conflict: liveConflict(ledger.table).id, words: 'Fog' });
  return west.id;
}

test('a thousand spectators who react and vote touch no store, and send a player one tally a second', async () => {
  const party = await thronged();
  const { room, give, store, crowd, sent, heard, pass } = party;
  const suggestion = await offerTwist(party);
  await give('on', 'voyage.set-crowd', { on: true });
  for (const client of crowd) await room.enter(client, false);
  pass(2);
  sent.length = 0;
  const calls = Object.keys(store).map((method) => vi.spyOn(store, method));

  for (let round = 0; round < 30; round++) {
    const answers = crowd.flatMap((client, at) => [
      room.react(client, REACTIONS[(at + round) % 4]),
      room.vote(client, at % 30 <= round ? suggestion : null),
    ]);
    expect(answers.filter(({ ok }) => !ok)).toEqual([]);
    pass(0.1);
  }

  expect(sent.map(({ event }) => event)).toEqual(['crowd', 'crowd', 'crowd', 'crowd']);
  const votes = [{ suggestion, count: 1000 }];
  expect(heard('north', 'crowd').at(-1)).toEqual({
    reactions: REACTIONS.map((reaction) => ({ reaction, count: 250 })),
    votes,
  });
  // The reactions fade, and a tally that stands still is not sent again.
  pass(30);
  expect(heard('north', 'crowd').slice(4)).toEqual([{ reactions: [], votes }]);
  expect(calls.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('a thousand spectators come and go in a few messages, and none costs a look at the others', async () => {
  const { room, crowd, looks, heard, pass } = await thronged();
  for (const client of crowd) await room.enter(client, false);
  pass(1);
  expect(heard('north', 'company').at(-1).watching).toBe(1002);
  expect(heard(crowd[500].id, 'view')[0].company.watching).toBe(503);
  for (const client of crowd) room.leave(client);
  pass(1);

  expect(heard('north', 'company').at(-1).watching).toBe(2);
  expect(heard('north', 'company').length).toBeLessThan(20);
  expect(looks.count).toBeLessThan(30 * crowd.length);
});

test('a player’s going is told at once, though the crowd’s size is waiting', async () => {
  const { room, crowd, heard } = await thronged();
  for (const client of crowd.slice(0, 50)) await room.enter(client, false);
  room.leave([...room.clients][0]);

  const { presence, watching } = heard('one', 'company').at(-1);
  expect([Object.values(presence), watching]).toEqual([['away'], 52]);
});

test('a spectator who has left cannot leave a reaction behind', async () => {
  const { room, give, crowd } = await thronged();
  await give('on', 'voyage.set-crowd', { on: true });
  await room.enter(crowd[0], false);
  room.leave(crowd[0]);

  expect(room.react(crowd[0], 'love')).toEqual({ ok: false, reason: 'You are not at this table.' });
});
