import { rolledPlan } from '@wine-dark-sea/testkit/rules/library';
import { Client, openFile } from '@wine-dark-sea/testkit/server/client';
import { ashore, inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

/** Tries every entry of the story, newest first, and returns those that a rewind accepted. */
async function accepted(gm: Client) {
  const ids = [];
  for (const { id } of (await gm.chronicle()).reverse())
    if ((await gm.send('undo.rewind', { before: id })).ok) ids.unshift(id);
  return ids;
}

test('on an oracle’s island, the points offered are those accepted, and its “Enter” line is not one', async () => {
  const { north } = await inPort();
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do(
    'oracle.accept',
    rolledPlan(north.table, () => 0),
  );
  expect(north.entries.at(-1).text).toMatch(/^Enter/);
  expect(await north.rewinds()).toEqual({ ok: true, before: [], start: null });

  await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  await north.do('story.tell', { text: 'She waits.' });
  const { before, start } = await north.rewinds();
  expect([before.length, start]).toEqual([2, 'landfall']);
  expect(await accepted(north)).toEqual(before);
});

test('nothing before a file’s opening is offered', async () => {
  const { host, north } = await ashore();
  const { key, body } = await openFile(host.url, (await north.save()).text);
  const gm = await new Client(host.url, body.table, key).connect();
  await gm.do('story.tell', { text: 'Since.' });
  const before = [gm.entries.at(-1).id];
  expect(await gm.rewinds()).toEqual({ ok: true, before, start: 'opening' });
  expect(await accepted(gm)).toEqual(before);
});

test('only the GM is answered', async () => {
  const { east, spectator } = await ashore();
  expect(await east.rewinds()).toEqual({ ok: false, reason: 'Only the GM can rewind the story.' });
  expect(await spectator.rewinds()).toEqual({ ok: false, reason: 'Only a player at this table can do that.' });
});
