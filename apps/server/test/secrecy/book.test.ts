import { Client } from '@wine-dark-sea/testkit/server/client';
import { getPicture, JPEG, ofTheIsland, putPicture } from '@wine-dark-sea/testkit/server/images';
import { ashore } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

async function shared() {
  const party = await ashore();
  const { host, north } = party;
  await north.do('keeper.set-link', { link: 'book', open: true });
  const reader = { url: host.url, id: north.id, key: north.table.links.get('links').book };
  async function read(key = reader.key, part = 'book') {
    const response = await fetch(`${host.url}api/tables/${north.id}/${part}`, {
      headers: { Authorization: `Bearer ${key}` },
    });
    return { status: response.status, text: await response.text() };
  }
  async function revise(words, text) {
    const { id, about } = JSON.parse((await read()).text).book.blocks.find((block) =>
      JSON.stringify(block).includes(words),
    );
    await north.do('book.revise', { block: id, about, text });
  }
  return { ...party, reader, read, revise };
}

test('the book’s link gives the book as it stands, without what was cut, reworded, noted or said in the chat', async () => {
  const { north, east, reader, read, revise } = await shared();
  for (const text of ['Kept words.', 'Cut words.', 'Old words.']) await east.do('story.tell', { text });
  await east.do('talk.say', { text: 'Chat words.', as: null, to: null });
  await putPicture(north, ofTheIsland(north, 'A cove'), JPEG, 'cove');
  expect((await getPicture(reader, 'cove')).status).toBe(200);
  await revise('Cut words', '');
  await revise('Old words', 'New words.');
  await revise('A cove', '');

  const { text } = await read();
  expect(text.match(/\w+ words\./g)).toEqual(['Kept words.', 'New words.']);
  const { player, spectator } = north.table.links.get('links');
  for (const secret of [player, spectator]) expect(text).not.toContain(secret);
  expect((await getPicture(reader, 'cove')).status).toBe(404);
});

test('it opens nothing else, nothing else opens it, and the keeper can shut it', async () => {
  const { north, spectator, reader, read } = await shared();
  expect((await read()).status).toBe(200);
  expect((await read(reader.key, 'file')).status).toBe(404);
  expect((await read(spectator.key)).status).toBe(404);
  await expect(new Client(reader.url, reader.id, reader.key).connect()).rejects.toThrow();
  await north.do('keeper.set-link', { link: 'book', open: false });
  expect(await read()).toMatchObject({ status: 404, text: expect.stringContaining('may have shut it') });
});
