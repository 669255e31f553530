import { need } from '@wine-dark-sea/rules/core';
import { newKey, post } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

const cutOff = (...clients) => eventually(() => clients.every(({ socket }) => !socket.connected));

test('removing a seat cuts off its every socket before the player link is renewed', async () => {
  const { host, table, north, east, west, open } = await ashore();
  const [tab, old] = [await open(east.key), need(north.table, 'links').player];
  await north.do('keeper.remove-seat', { seat: east.seat });
  await cutOff(east, tab);

  const renewed = need(north.table, 'links').player;
  expect(east.shut).toMatch('no longer opens the table');
  expect(renewed).not.toBe(old);
  expect([...east.wire, ...tab.wire].join()).not.toContain(renewed);
  await expect(open(east.key)).rejects.toThrow('opens no table');
  expect((await post(host.url, `tables/${table}/seats`, { invite: old, name: 'East', key: east.key })).status).toBe(
    404,
  );
  expect((await east.save()).status).toBe(404);
  await west.do('story.tell', { text: 'The rest sail on.' });
});

test.each([true, false])(
  'renewing or closing the spectator link cuts off those who watch (open: %s)',
  async (opened) => {
    const { north, spectator, open } = await inPort();
    await north.do('keeper.set-link', { link: 'spectator', open: opened });
    await cutOff(spectator);

    await expect(open(spectator.key)).rejects.toThrow('opens no table');
    expect(north.view.company.watching).toBe(0);
    if (opened) expect((await open(need(north.table, 'links').spectator)).view.seat).toBeNull();
  },
);

test('a closed player link seats nobody, and unseats nobody', async () => {
  const { host, table, north, east } = await inPort();
  const invite = need(north.table, 'links').player;
  await north.do('keeper.set-link', { link: 'player', open: false });

  expect((await post(host.url, `tables/${table}/seats`, { invite, name: 'South', key: newKey() })).status).toBe(404);
  await east.do('story.tell', { text: 'Still here.' });
});

test('a new seat link replaces the old one', async () => {
  const { north, east, open } = await ashore();
  const key = newKey();
  await north.do('keeper.reissue-seat', { seat: east.seat, key });
  await cutOff(east);

  await expect(open(east.key)).rejects.toThrow('opens no table');
  expect((await open(key)).seat).toBe(east.seat);
});

test('only the keeper deletes a table, and then nothing of it is left', async () => {
  const { host, north, east, spectator, everyone, open } = await ashore();
  const other = (await post(host.url, 'tables', { name: 'South', key: newKey() })).body.table;
  expect([(await east.deleteTable()).status, (await spectator.deleteTable()).status]).toEqual([403, 403]);

  expect((await north.deleteTable()).status).toBe(200);
  await cutOff(...everyone);
  expect(east.shut).toBe('This table has been deleted.');
  await expect(open(north.key)).rejects.toThrow('opens no table');
  const left = host.query('SELECT id FROM tables UNION SELECT table_id FROM rows UNION SELECT table_id FROM entries');
  expect(left).toEqual([{ id: other }]);
});
