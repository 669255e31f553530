import { StoreUnavailable } from '@wine-dark-sea/host';
import { figuresOf, need, recordsOf } from '@wine-dark-sea/rules/core';
import { newKey, post } from '@wine-dark-sea/testkit/server/client';
import { getPicture, OF_ODYSSEUS, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { ask } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { apart, cutOff, withPostgres } from '@wine-dark-sea/testkit/server/postgres-databases';
import { declaration, lock } from '@wine-dark-sea/testkit/server/steps';
import { eventually, passages } from '@wine-dark-sea/testkit/server/tables';
import { expect } from 'vitest';

/** So slow that only a notice can explain what one server learns of the other. */
const NO_POLLING = { beatMs: 600_000 };

const FACE = png();

const sees = (client, seat, attendance) => eventually(() => client.view.company.presence[seat] === attendance);
const gone = (...clients) => eventually(() => clients.every(({ socket }) => !socket.connected));

/** Lets a test lose the notices that a server would hear. */
function deafness() {
  const ears = { hear: () => true };
  const wrapRelay = (pubsub) => ({
    ...pubsub,
    open: (listener) =>
      pubsub.open({ ...listener, onNotice: (from, notice) => ears.hear(notice) && listener.onNotice(from, notice) }),
  });
  return { ears, wrapRelay };
}

withPostgres('a conflict is played across two servers, and each hand stays hidden until both lock in', async () => {
  const { a, b, north, east, spectator } = await apart(NO_POLLING);
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('island.landfall', { name: 'Noon', text: '' });
  await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  await east.do('conflict.declare', declaration('odysseus', figuresOf(north.table)[0].id));
  for (const host of [a, b]) host.dice({ active: '6 5 4', resisting: '3 2 1' });
  const ready = { conflict: east.live.id, pools: east.live.pools };
  await Promise.all([north, east].map((client) => client.do('conflict.ready', ready)));
  await eventually(() => [north, east, spectator].every(({ live }) => live?.roll));
  expect([north, east, spectator].map(({ table }) => table.hand.size)).toEqual([1, 1, 0]);

  await Promise.all([east.do('conflict.lock', lock(east, '6 5 4')), north.do('conflict.lock', lock(north, '3 2 1'))]);
  await eventually(() => [north, east, spectator].every(({ entries }) => entries.some(({ kind }) => kind === 'roll')));
  expect(spectator.entries).toEqual(north.entries);
});

withPostgres(
  'racing commands keep one order, one sent to both servers counts once, and a view repeats nothing',
  async () => {
    const { a, b, open, north, east } = await apart(NO_POLLING);
    const tab = await open(b, north.key);
    const tell = (client, text, id) => client.send('story.tell', { text }, id);
    const lines = Array.from({ length: 30 }, (_, line) => `${line}`);
    const answers = Promise.all(
      lines.flatMap((line) => [tell(north, `N${line}`, line), tell(tab, `N${line}`, line), tell(east, `E${line}`)]),
    );
    const late = await Promise.all([a, b, a, b].map((host) => open(host, east.key)));

    expect((await answers).filter(({ ok }) => !ok)).toEqual([]);
    await eventually(() => [north, east, ...late].every(({ entries }) => new Set(passages(entries)).size === 60));
    expect(passages(north.entries)).toHaveLength(60);
    for (const client of [east, ...late]) expect(passages(client.entries)).toEqual(passages(north.entries));
  },
);

withPostgres('a view ends where its server has read to, though the other writes while it is made', async () => {
  const meanwhile = { act: null };
  const wrapShared = (store) => ({
    ...store,
    async entries(...asked) {
      const { act } = meanwhile;
      meanwhile.act = null;
      await act?.();
      return store.entries(...asked);
    },
  });
  const { b, open, north, east } = await apart(NO_POLLING, { wrapShared });
  meanwhile.act = () => north.do('story.tell', { text: 'Once.' });
  const tab = await open(b, east.key);
  await east.do('story.tell', { text: 'Then.' });
  await tab.catchUp();
  expect(passages(tab.entries)).toEqual(['Once.', 'Then.']);
});

withPostgres('presence, the count of spectators and its limit, pings and pictures cross over', async () => {
  const { a, links, open, north, east, spectator } = await apart({ ...NO_POLLING, flags: ['--max-spectators', '2'] });
  await sees(spectator, north.seat, 'here');
  const second = await open(a, links.spectator);
  await eventually(() => east.view.company.watching === 2);
  await expect(open(a, links.spectator)).rejects.toThrow('full of spectators');
  second.disconnect();
  await eventually(() => east.view.company.watching === 1);

  const [spot, pings] = [{ lon: 20, lat: 38 }, []];
  for (const { socket } of [north, spectator]) socket.on('point', (pointing) => pings.push(pointing));
  await east.socket.emitWithAck('point', { spot });
  const writer = new Promise((resolve) => north.socket.on('writing', resolve));
  await east.socket.emitWithAck('writing', {});
  expect(await writer).toBe(east.seat);
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await putPicture(east, OF_ODYSSEUS, FACE, 'face');
  expect((await getPicture(north, 'face')).bytes).toEqual(FACE);
  await eventually(() => pings.length > 1);
  expect(pings).toEqual([0, 1].map(() => ({ spot, seat: east.seat })));
});

withPostgres(
  'a seat is here while it has a tab at either server, and is absent for one that opens the table later',
  async () => {
    const { a, b, open, north, east } = await apart({ ...NO_POLLING, absentAfterMs: 600 });
    const tab = await open(a, east.key);
    east.disconnect();
    await b.stop();
    await eventually(() => north.view.company.watching === 0);
    expect(north.view.company.presence[east.seat]).toBe('here');
    tab.disconnect();
    await sees(north, east.seat, 'away');
    await sees(north, east.seat, 'absent');

    b.heard.length = 0;
    await b.start();
    await eventually(() => b.heard.some(({ type }) => type === 'alive'));
    expect((await open(b, north.key)).view.company.presence).toEqual({ [north.seat]: 'here', [east.seat]: 'absent' });
  },
);

withPostgres('the guests of a server that falls silent go away, and return when it is heard again', async () => {
  const { ears, wrapRelay } = deafness();
  const { north, east } = await apart({ beatMs: 50, absentAfterMs: 100 }, { wrapRelay });
  ears.hear = () => false;
  await sees(east, north.seat, 'absent');
  ears.hear = () => true;
  await sees(east, north.seat, 'here');
});

withPostgres('a renewed link, a removal and a deletion reach the other server', async () => {
  const { b, table, links, open, north, east, spectator } = await apart(NO_POLLING);
  await north.do('keeper.set-link', { link: 'spectator', open: true });
  await north.do('keeper.remove-seat', { seat: east.seat });
  await gone(spectator, east);
  const renewed = need(north.table, 'links');
  expect(east.wire.join()).not.toContain(renewed.player);
  for (const { key } of [spectator, east]) await expect(open(b, key)).rejects.toThrow('opens no table');
  const join = (invite) => post(b.url, `tables/${table}/seats`, { invite, name: 'West', key: newKey() });
  expect([(await join(links.player)).status, (await join(renewed.player)).status]).toEqual([404, 200]);

  const watcher = await open(b, renewed.spectator);
  await north.deleteTable();
  await gone(watcher);
  expect(watcher.shut).toBe('This table has been deleted.');
  await expect(open(b, north.key)).rejects.toThrow('opens no table');
});

withPostgres(
  'a lost notice costs only delay, and a database that is put back sends its guests for a fresh view',
  async () => {
    const { ears, wrapRelay } = deafness();
    const { database, north, east } = await apart({ beatMs: 50 }, { wrapRelay });
    ears.hear = ({ type }) => type !== 'row' && type !== 'erased';
    await north.do('story.tell', { text: 'Unannounced.' });
    await eventually(() => passages(east.entries).length);

    await ask(
      database,
      'DELETE FROM entries WHERE seq = 3; DELETE FROM rows WHERE seq = 3; UPDATE tables SET head = 2',
    );
    await gone(north, east);
    expect([east.shut, passages((await east.connect()).entries)]).toEqual([null, []]);
    await north.deleteTable();
    await eventually(() => east.shut);
  },
);

withPostgres('in an outage players are told to resend, and afterwards play and presence resume', async () => {
  const { database, a, b, table, links, open, north, east, spectator } = await apart({
    ...NO_POLLING,
    flags: ['--metrics-port', '0'],
  });
  await north.send('story.tell', { text: 'Before.' }, 'before');
  const restore = await cutOff(database);
  const later = { ok: false, reason: expect.stringMatching('cannot reach its database'), resend: true };
  expect(await north.send('story.tell', { text: 'Before.' }, 'before')).toEqual(later);
  expect(await north.send('story.tell', { text: 'During.' }, 'during')).toEqual(later);
  expect([await east.send('crew.set-sail'), await east.page(null)]).toEqual([later, later]);
  await expect(open(a, east.key)).rejects.toThrow('cannot reach its database');
  const joining = await post(a.url, `tables/${table}/seats`, { invite: links.player, name: 'South', key: newKey() });
  expect(joining).toMatchObject({ status: 503, body: later });
  const metrics = await (await fetch(`http://127.0.0.1:${a.metricsPort()}/metrics`)).text();
  expect(metrics.match(/^wds_(peers|database_up) .*/gm)).toEqual(['wds_peers 0', 'wds_database_up 0']);
  spectator.disconnect();

  await restore();
  expect(await north.send('story.tell', { text: 'Before.' }, 'before')).toEqual({ ok: true });
  expect(await north.send('story.tell', { text: 'During.' }, 'during')).toEqual({ ok: true });
  await eventually(() => passages(east.entries).length === 2 && north.view.company.watching === 0);
  expect(passages(east.entries)).toEqual(['Before.', 'During.']);
  expect(recordsOf((await open(b, north.key)).table)).toEqual(recordsOf(north.table));
  const logs = [...a.logs, ...b.logs].join();
  expect(
    a.logs
      .map((line) => JSON.parse(line).msg)
      .filter((said) => /database|failed/.test(said))
      .sort(),
  ).toEqual(['database found', 'database lost', 'database unreachable']);
  expect(logs).not.toContain(new URL(database).password);
});

withPostgres(
  'a commit that is cut off is never called a failure, though the database answers again at once',
  async () => {
    const { database, north } = await apart(NO_POLLING);
    await ask(
      database,
      `CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN new; END';
    CREATE TRIGGER cut BEFORE INSERT ON rows FOR EACH ROW EXECUTE FUNCTION cut()`,
    );
    expect(await north.send('story.tell', { text: 'Cut.' }, 'cut')).toMatchObject({ ok: false, resend: true });
    await ask(database, 'DROP TRIGGER cut ON rows');
    expect(await north.send('story.tell', { text: 'Cut.' }, 'cut')).toEqual({ ok: true });
  },
);

withPostgres('a pause in an outage is seen at once, and no server takes play past it afterwards', async () => {
  const gate = { open: true };
  const wrapShared = (store) => ({
    ...store,
    append: (row) => (gate.open ? store.append(row) : Promise.reject(new StoreUnavailable('Still starting.'))),
  });
  const { database, north, east } = await apart({ ...NO_POLLING, wrapShared }, { wrapShared: (store) => store });
  const restore = await cutOff(database);
  gate.open = false;
  expect(await north.send('safety.pause', {}, 'pause')).toMatchObject({ ok: false, resend: true });
  await eventually(() => north.table.pause.size);
  expect(await east.send('story.tell', { text: 'On.' }, 'on')).toMatchObject({ ok: false, resend: true });

  // The other server has the database back before the one that holds the pause can store it.
  await restore();
  expect(await east.send('story.tell', { text: 'On.' }, 'on')).toEqual({
    ok: false,
    reason: expect.stringMatching('Play is paused'),
  });
  const { pause } = need(east.table, 'pause');
  gate.open = true;
  await eventually(async () => (await east.send('safety.lift', { pause }, 'lift')).ok);
  await east.do('story.tell', { text: 'On.' });
  await eventually(() => passages(north.entries).length);
  expect([north.table.pause.size, east.table.pause.size]).toEqual([0, 0]);
});
