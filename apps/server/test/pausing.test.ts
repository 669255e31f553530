import { StoreUnavailable } from '@wine-dark-sea/host';
import { need } from '@wine-dark-sea/rules/core';
import { ashore, eventually, passages } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const PAUSED = { ok: false, reason: expect.stringMatching('Play is paused. Any player') };
const LATER = { ok: false, resend: true };

const lift = (client) => client.send('safety.lift', { pause: need(client.table, 'pause').pause });
const allSee = (clients) => eventually(() => clients.every(({ table }) => table.pause.size));
const storedPauses = (host) => host.query(`SELECT seq FROM rows WHERE changes LIKE '%"put":{"kind":"pause"%'`).length;

/** A party whose store can be made to fail, or to hang. */
async function overFaultyStore(options = {}) {
  const faults = { down: false, wait: null };
  const faulty =
    (ask) =>
    async (...asked) => {
      await faults.wait;
      if (faults.down) throw new StoreUnavailable('Down.');
      return ask(...asked);
    };
  const wrap = (store) => ({ ...store, append: faulty(store.append), rowsAfter: faulty(store.rowsAfter) });
  function hang() {
    let release = () => {};
    faults.wait = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }
  return { ...(await ashore({ wrap, ...options })), faults, hang };
}

test('while the database is down a pause is seen by all, is not called stored, and is stored after its caller has left', async () => {
  const { host, faults, north, east, west, spectator } = await overFaultyStore();
  faults.down = true;
  expect(await west.send('safety.pause', {}, 'pause')).toMatchObject(LATER);
  await allSee([north, east, west, spectator]);
  expect([await west.send('safety.pause', {}, 'pause'), await lift(east)]).toMatchObject([LATER, LATER]);
  west.disconnect();

  faults.down = false;
  expect(await north.send('story.tell', { text: 'On.' })).toEqual(PAUSED);
  await eventually(() => storedPauses(host));
  expect(await lift(east)).toEqual({ ok: true });
  expect(await (await west.connect()).send('safety.pause', {}, 'pause')).toEqual({ ok: true });
  expect([storedPauses(host), west.table.pause.size]).toEqual([1, 0]);
});

test('a pause overtakes the moves that are waiting at a busy table', async () => {
  const { hang, north, east, west, everyone } = await overFaultyStore();
  const release = hang();
  const moves = [north.send('story.tell', { text: 'In flight.' }), north.send('story.tell', { text: 'Waiting.' })];
  await north.catchUp();
  let answered = false;
  const pause = west.send('safety.pause').finally(() => {
    answered = true;
  });
  await allSee(everyone);
  expect(answered).toBe(false);

  release();
  expect(await Promise.all([...moves, pause])).toEqual([{ ok: true }, PAUSED, { ok: true }]);
  expect(await lift(east)).toEqual({ ok: true });
  expect(passages(east.entries).slice(-1)).toEqual(['In flight.']);
});

test('a pause that was lifted, and is sent again during an outage, comes down once the store can tell', async () => {
  const { faults, east, west } = await overFaultyStore();
  await west.send('safety.pause', {}, 'pause');
  await lift(west);
  await east.catchUp();
  faults.down = true;
  await west.send('safety.pause', {}, 'pause');
  await allSee([east]);
  faults.down = false;
  await eventually(() => east.table.pause.size === 0);
  await east.do('story.tell', { text: 'On.' });
});

test('a seat that has used its allowance can pause, though not without end', async () => {
  const { west } = await ashore({ flags: ['--max-commands', '20'] });
  const flood = (type, args) => Promise.all(Array.from({ length: 25 }, () => west.send(type, args)));
  expect((await flood('talk.nothing', {})).at(-1)).toMatchObject(LATER);
  expect(await west.send('safety.pause', { malformed: true })).toMatchObject(LATER);
  expect(await west.send('safety.pause')).toEqual({ ok: true });
  expect((await flood('safety.pause', {})).at(-1)).toMatchObject(LATER);
});

test('a spectator cannot pause, by a command or on connecting', async () => {
  const { north, spectator } = await ashore();
  expect(await spectator.send('safety.pause')).toMatchObject({ ok: false });
  await spectator.connect({ auth: { table: spectator.id, key: spectator.key, pause: 'pause' } });
  await north.do('story.tell', { text: 'On.' });
});

async function afterDrop(options) {
  const party = await overFaultyStore(options);
  const { north, west } = party;
  const seen = () => north.view.company.presence[west.seat];
  west.disconnect();
  await eventually(() => seen() === 'away');
  const comeBack = (discretion) => west.connect({ auth: { table: west.id, key: west.key, ...discretion } });
  return { ...party, seen, comeBack };
}

test('a pause from a drop arrives while its caller still seems away, and what else they had to send comes with them', async () => {
  const { north, west, seen, comeBack } = await afterDrop({ absentAfterMs: 8000 });
  await comeBack({ pause: 'pause' });
  const line = west.send('talk.say', { text: 'Typed in the tunnel.', as: null, to: null });
  expect(await west.send('safety.pause', {}, 'pause')).toEqual({ ok: true });
  await north.catchUp();
  expect([north.table.pause.size, seen(), north.chat]).toEqual([1, 'away', []]);
  expect(west.view.company.presence[west.seat]).toBe('here');

  expect(await line).toEqual({ ok: true });
  await north.catchUp();
  expect([seen(), north.chat.length]).toEqual(['here', 1]);
});

test('a line from a drop does not arrive with its author either', async () => {
  const { north, west, seen, comeBack } = await afterDrop();
  await comeBack({ quiet: true });
  await west.do('safety.add', { type: 'line', words: 'Spiders' });
  await north.catchUp();
  expect([north.table.boundary.size, seen()]).toEqual([1, 'away']);
});

test('someone who cannot get back in during an outage can still pause', async () => {
  const { faults, north, comeBack } = await afterDrop();
  faults.down = true;
  await expect(comeBack({ pause: 'pause' })).rejects.toThrow('cannot reach its database');
  await allSee([north]);
});

test('the id that the sender chose for an unsigned command is neither stored nor logged', async () => {
  const { host, west } = await ashore();
  await west.send('safety.pause', {}, 'from-west-1');
  await west.send('safety.add', { type: 'veil', words: 'Drowning' }, 'from-west-2');
  await west.send('safety.add', { type: 'veil', words: 'Drowning' }, 'from-west-2');
  expect(west.table.boundary.size).toBe(1);
  expect(JSON.stringify([host.query('SELECT command FROM rows'), host.logs])).not.toContain('from-west');
});
