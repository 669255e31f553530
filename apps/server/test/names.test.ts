import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { ashore, eventually, inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

test.each(['The Fates', 'the  fates.', 'Ｔhe\u200bFates', 'A former player'])(
  'no new seat is called %s',
  async (name) => {
    const { host, table, north } = await inPort();
    const invite = north.table.links.get('links').player;
    const refusal = { status: 400, body: { reason: expect.stringMatching('The game itself goes by that name') } };

    expect(await post(host.url, 'tables', { name, key: newKey() })).toMatchObject(refusal);
    expect(await post(host.url, `tables/${table}/seats`, { invite, name, key: newKey() })).toMatchObject(refusal);
  },
);

/** The opener of a saved file in which some text has been replaced. */
async function openEdited(edit) {
  const { host, north, east } = await ashore({ absentAfterMs: 20 });
  const { body, key } = await openFile(host.url, edit((await north.save()).text, east.seat));
  return new Client(host.url, body.table, key).connect();
}

test('a seat that a file calls The Fates cannot sign as they do', async () => {
  const opener = await openEdited((text) => text.replaceAll('"North"', '"The Fates"'));
  await opener.do('story.tell', { text: 'So it is spun.' });
  expect(opener.entries.at(-1).by).toBe('The Fates (player)');
});

test.each(['constructor', '__proto__'])('a seat with the id %s is absent like any other', async (id) => {
  const opener = await openEdited((text, east) => text.replaceAll(east, id));
  await eventually(() => new Map(Object.entries(opener.view.company.presence)).get(id) === 'absent');
  await opener.do('character.move', { character: 'odysseus', seat: opener.seat });
});
