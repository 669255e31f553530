import type { Page } from '@playwright/test';
import { marinersOf, need } from '@wine-dark-sea/rules/core';
import { setting } from '@wine-dark-sea/testkit/rules/feats';
import { sampleIsland } from '@wine-dark-sea/testkit/rules/island';
import { sayReady, startTable } from '@wine-dark-sea/testkit/server/steps';
import { warBetween } from '@wine-dark-sea/testkit/server/war-of-words';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { box, button, chronicle, dialog, fromMenu, press, stage } from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

test.use({ pseudo: true });

const TV = { viewport: { width: 1280, height: 720 } };
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const joinCode = (page: Page) => page.getByRole('img', { name: 'Join code' });

test('only a player’s TV has the join code, and a phone beside it shrinks', async ({ host, person }) => {
  const { table, north } = await startTable(host);
  const { player, spectator } = need(north.table, 'links');
  const [phone, tv] = await Promise.all([person(PHONE), person(TV)]);
  const plain = `${host.url}#/tv/${table}/${spectator}`;
  await north.do('crew.fill');
  await phone.goto(`${host.url}#/seat/${table}/${north.key}`);
  await fromMenu(phone, 'Invite');
  await press(dialog(phone), 'Show on a TV');
  await expect(phone.getByLabel('TV link')).toHaveValue(`${plain}/${player}`);
  await audit(phone, 'show-on-a-tv');

  await tv.goto(`${plain}/${player}`);
  await expect(tv.getByRole('main')).toContainText(`${host.url}#/join/${table}/${player}`);
  await expect(tv).toHaveURL(plain);
  await tv.reload();
  await expect(joinCode(tv)).toBeVisible();
  await audit(tv, 'tv-port');

  await tv.goto(`${host.url}#/watch/${table}/${spectator}`);
  await fromMenu(tv, 'Show on a TV');
  await expect(tv.getByLabel('TV link')).toHaveValue(plain);
  await expect(tv.getByRole('link', { name: 'Open it here' })).toHaveAttribute('href', new URL(plain).hash);
  await tv.goto(plain);
  await expect(region(tv, 'The crew gathers')).toContainText('North');
  await expect(joinCode(tv)).toHaveCount(0);
  expect(await tv.content()).not.toContain(player);
  await tv.goto(`${host.url}#/tv/${table}/${north.key}`);
  await expect(tv.getByRole('status')).toContainText('This link is for a seat');

  await dialog(phone).getByRole('switch', { name: 'Dice and buttons only' }).tap();
  await expect(chronicle(phone)).toBeHidden();
  await phone.reload();
  for (const kept of [button(phone, 'Show the story'), button(phone, 'Pause'), stage(phone), box(phone)])
    await expect(kept).toBeInViewport();
  await expect(chronicle(phone)).toBeHidden();
  await audit(phone, 'handset');
  await press(phone, 'Show the story');
  await expect(chronicle(phone)).toBeVisible();
});

test('a TV follows a voyage to its end with no touch', async ({ host, person }) => {
  const { table, links, north, east, queen } = await tableAshore(host, ['West']);
  const tv = await person(TV);
  await tv.clock.install();
  await tv.goto(`${host.url}#/tv/${table}/${links.spectator}`);
  const [story, conflict] = [region(tv, 'The story'), region(tv, 'The conflict')];
  await expect(region(tv, 'The cast')).toContainText('The Queen');

  const long = `*Alpha* ${'The oars rise and fall, and the grey sea gives nothing back. '.repeat(30)}*Omega*`;
  await east.do('story.tell', { text: long });
  await north.do('story.tell', { text: 'She waits.' });
  await expect(story.getByText('Alpha', { exact: true })).toBeInViewport({ ratio: 0.9 });
  await expect(story).toContainText('Page 1 of 2');
  await expect(story.getByText('Omega', { exact: true })).not.toBeInViewport();
  await audit(tv, 'tv-long');
  await tv.clock.fastForward(80_000);
  await expect(story.getByText('Omega', { exact: true })).toBeInViewport({ ratio: 0.9 });
  await tv.clock.fastForward(80_000);
  await expect(story).not.toContainText('Page');
  await expect(story.getByText('She waits.')).toBeInViewport();

  await declareBy(east, 'odysseus', queen);
  await expect(conflict).toContainText('4 dice');
  host.dice({ active: '6 5 4', resisting: '3 2 1' });
  await sayReady(east, north);
  await lockBy(east, '6 5 4');
  await expect(conflict).toContainText('locked in');
  await lockBy(north, '3 2 1');
  await expect(region(tv, 'The dice')).toContainText('Odysseus wins');
  await expect(story).toBeHidden();
  await audit(tv, 'tv-reveal');
  await tv.clock.fastForward(7000);
  await expect(conflict).toContainText('Odysseus wins');
  await east.do('conflict.narrate', { roll: east.live.roll, text: 'She lends him two.', vulnerability: null });

  await north.do('safety.pause');
  await expect(tv.getByRole('heading', { name: 'Play is paused' })).toBeVisible();
  await expect(story).toBeHidden();
  await north.do('safety.lift', { pause: need(north.table, 'pause').pause });

  await north.do('words.begin', warBetween(['odysseus'], [queen]));
  await expect(conflict).toContainText('The quarrel in the hall');
  await north.do('words.end', { contest: need(north.table, 'contest').contest, winner: null });
  await north.do('feat.begin', setting({ feat: 'race' }, 'odysseus', queen));
  await expect(conflict).toContainText('Win the tripod');
  await north.do('feat.end', { contest: need(north.table, 'contest').contest });

  const [mariner] = marinersOf(north.table);
  await north.do('sheet.correct-score', { character: mariner.id, fate: 'mortality', score: 0 });
  await expect(region(tv, `The death of ${mariner.name}`)).toBeVisible();
  await tv.clock.fastForward(10_000);

  await north.do('reckoning.call', { island: need(north.table, 'voyage').island });
  await expect(region(tv, 'The reckoning')).toContainText('What has Noon done to him?');
  await north.do('reckoning.settle', { pledges: need(north.table, 'reckoning').pledges });
  await east.do('island.landfall', { name: 'Dusk', text: '' });
  await host.restart();
  await east.connect();
  await east.do('sheet.correct-score', { character: 'odysseus', fate: 'wanderlust', score: 0 });
  await expect(region(tv, 'The ending')).toContainText('Odysseus settles');
});

/** OBS's Chromium 103 has none of these. */
function ageBrowser() {
  for (const name of ['toSorted', 'toReversed', 'with']) Reflect.deleteProperty(Array.prototype, name);
}

test('no secret reaches the TV or any source of a stream', async ({ host, person }) => {
  const { table, north, join } = await startTable(host);
  const east = await join('East');
  const { player, spectator } = need(north.table, 'links');
  const { source: _, ...plan } = sampleIsland('Noon', { secret: 'Hushed plan' });
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('oracle.accept', plan);
  const [fisher] = [...north.table.omen.values()][0].figures;
  async function confide() {
    await east.do('talk.say', { text: 'Hushed chat', as: null, to: null });
    await east.do('talk.say', { text: 'Hushed whisper', as: null, to: north.seat });
    await east.do('note.write', { text: 'Hushed note' });
  }
  await confide();
  await declareBy(east, 'odysseus', fisher);
  host.dice({ active: '6 5 4', resisting: '3 2 1' });
  await sayReady(east, north);

  const overlay = `overlay/${table}/${spectator}`;
  const views = [
    [`tv/${table}/${spectator}`, 'locked in', 1920, 1080],
    [`tv/${table}/${spectator}/${player}`, 'locked in', 1280, 720],
    [overlay, 'The tide turns.', 1920, 1080],
    [`${overlay}/story`, 'The tide turns.', 900, 500],
    [`${overlay}/cast`, 'The Fisher', 420, 800],
    [`${overlay}/conflict`, 'locked in', 900, 560],
    [`${overlay}/fate`, 'Wanderlust', 420, 580],
    [`${overlay}/chart`, 'Noon', 800, 420],
  ] as const;
  const context = (await person()).context();
  await context.addInitScript(ageBrowser);
  const watched = await Promise.all(
    views.map(async ([address, shows, width, height]) => {
      const page = await context.newPage();
      const frames: string[] = [];
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
      await page.setViewportSize({ width, height });
      await page.goto(`${host.url}#/${address}`);
      await expect.poll(() => frames.join()).toContain('Borrow her pilot');
      return { page, frames, address, shows };
    }),
  );
  await confide();
  await lockBy(east, '6 5 4');
  await north.do('story.tell', { text: 'The tide turns.' });

  // The players' own frames show that each of these would be noticed.
  const secrets = ['Hushed chat', 'Hushed whisper', 'Hushed note', 'Hushed plan', player, '"hand"', '"action":6'];
  for (const secret of secrets) expect([...north.wire, ...east.wire].join()).toContain(secret);
  for (const { page, frames, address, shows } of watched) {
    await expect.poll(() => frames.join()).toContain('The tide turns.');
    await expect(page.getByRole('main')).toContainText(shows);
    const seen = [await page.content(), page.url(), ...frames].join();
    for (const secret of [...secrets, north.key, east.key]) expect(seen, address).not.toContain(secret);
    await expect(page.getByRole('img', { name: /^(Action|Result|Narration):|Join code/ })).toHaveCount(0);
    if (address.startsWith('overlay'))
      for (const root of ['html', 'body', 'main'])
        await expect(page.locator(root)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  }
});
