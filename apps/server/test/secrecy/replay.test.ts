import { MAX_PAGE_SIZE } from '@wine-dark-sea/protocol/socket';
import { repeatableEnv } from '@wine-dark-sea/testkit/server/repeatable';
import { lock } from '@wine-dark-sea/testkit/server/steps';
import { placing } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';
import { masked } from './masking';

/** The book and the replay have a view, and page back through the story. Returns the bytes of both. */
async function fetchedBy(client) {
  client.disconnect();
  client.wire = [];
  await client.connect();
  const pages = [await client.page(null, 'story', MAX_PAGE_SIZE)];
  for (let page = { entries: [], more: true }; page.more; pages.push(page))
    page = await client.page(page.entries[0]?.id ?? null, 'story', 2);
  return { story: JSON.stringify(pages), view: masked(JSON.stringify([client.view.records, client.view.story])) };
}

/** East has locked in against North, written a note, whispered and chatted. */
async function play({ faces, placed, note, whisper, chat }) {
  const { north, east, west, spectator } = await placing(
    { active: faces, resisting: '3 2 1' },
    { env: repeatableEnv() },
  );
  await east.do('note.write', { text: note });
  await east.do('talk.say', { text: whisper, as: null, to: north.seat });
  await east.do('story.tell', { text: 'He holds her gaze.' });
  await east.do('talk.say', { text: chat, as: null, to: null });
  await east.do('conflict.lock', lock(east, placed));
  const before = {
    spectator: await fetchedBy(spectator),
    onlooker: await fetchedBy(west),
    opponent: await fetchedBy(north),
    ownStory: (await fetchedBy(east)).story,
  };
  await north.do('conflict.lock', lock(north, '3 2 1'));
  return { before, after: await fetchedBy(spectator) };
}

test('all that the replay and the book fetch is the same whatever the dice, notes, whispers and chat', async () => {
  const one = await play({ faces: '6 5 4', placed: '6 5 4', note: 'Flee.', whisper: 'Yield.', chat: 'Tea?' });
  const other = await play({
    faces: '2 2 1',
    placed: '1 2 2',
    note: 'Stay until spring.',
    whisper: 'I will never yield.',
    chat: 'Back in five minutes.',
  });

  expect(other.before).toEqual(one.before);
  expect(one.before.spectator.story).toContain('He holds her gaze.');
  expect(one.before.ownStory).toBe(one.before.spectator.story);
  expect(other.after.story).not.toBe(one.after.story);
  expect(JSON.stringify(one.after)).not.toMatch(/Flee\.|Yield\.|Tea\?/);
});
