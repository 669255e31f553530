import { newKey, post } from '@wine-dark-sea/testkit/server/client';
import { getPicture, JPEG, OF_ODYSSEUS, ofTheIsland, putPicture, WEBP } from '@wine-dark-sea/testkit/server/images';
import { ashore } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

async function shown() {
  const party = await ashore();
  await putPicture(party.north, ofTheIsland(party.north, 'A hidden cove'), JPEG, 'cove');
  return party;
}

test('every viewer of a table gets its picture, in a form that cannot run or be kept for others', async () => {
  const { host, everyone } = await shown();
  for (const viewer of everyone) {
    const { status, headers, bytes } = await getPicture(viewer, 'cove');
    expect([status, bytes]).toEqual([200, JPEG]);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; sandbox",
      'cache-control': 'private, no-cache',
      'cross-origin-resource-policy': 'same-origin',
      vary: 'Authorization',
    });
  }
  expect(host.logs.join()).not.toContain('cove');
});

test('a withdrawn link, another table’s key and a removed picture all get the answer for one that never was', async () => {
  const { host, north, east, west, spectator } = await shown();
  const cached = { 'If-None-Match': (await getPicture(west, 'cove')).headers.etag };
  expect((await getPicture(west, 'cove', cached)).status).toBe(304);
  const nothing = await getPicture(east, 'never');
  expect(nothing).toMatchObject({ status: 404, headers: { 'cache-control': 'no-store' } });

  const key = newKey();
  const south = { url: host.url, key, id: (await post(host.url, 'tables', { name: 'South', key })).body.table };
  const invite = north.table.links.get('links').player;
  await north.do('keeper.remove-seat', { seat: west.seat });
  await north.do('keeper.set-link', { link: 'spectator', open: false });
  const strangers = [west, spectator, { ...east, key }, { ...east, key: invite }, { ...east, id: 'no-table' }];
  for (const stranger of [...strangers, south]) {
    expect(await getPicture(stranger, 'cove')).toEqual(nothing);
    expect(await getPicture(stranger, 'cove', cached)).toEqual(nothing);
  }
  for (const stranger of strangers) expect((await putPicture(stranger, OF_ODYSSEUS, WEBP)).status).toBe(404);

  // Another table may use the same id, and that touches nothing here.
  await putPicture(south, OF_ODYSSEUS, WEBP, 'cove');
  expect((await getPicture(east, 'cove')).bytes).toEqual(JPEG);
  await north.do('picture.remove', { picture: 'cove' });
  expect(await getPicture(east, 'cove', cached)).toEqual(nothing);
  expect((await getPicture(south, 'cove')).bytes).toEqual(WEBP);
});

test('a key in the address opens nothing', async () => {
  const { host, table, east } = await shown();
  expect((await fetch(`${host.url}api/tables/${table}/pictures/cove?key=${east.key}`)).status).toBe(401);
});
