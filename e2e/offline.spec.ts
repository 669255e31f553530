import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { png } from '@wine-dark-sea/testkit/server/images';
import express from 'express';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { box, button, chronicle, dialog, fromMenu, join, press, stage } from './support/moves';
import { tableAshore } from './support/seated';

test.use({ idles: true });

// These go by what is fetched.
test.use({ pseudo: false });

const INSTALLING = { serviceWorkers: 'allow' } as const;
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function say(page, words) {
  await box(page).fill(words);
  await press(page, 'Tell it');
  await expect(chronicle(page)).toContainText(new RegExp(`^(?!.*Sending).*${words}`));
}

/** The dice are the browser's own, so this presses whatever is offered, and steers for death at each reckoning. */
async function playToTheEnd(page) {
  const ending = stage(page).getByRole('heading', { name: /^Odysseus (dies|settles|comes|finds)/ });
  const nearer = page
    .getByRole('group', { name: 'Nearer to death' })
    .getByRole('button', { name: /^Nearer/, pressed: false });
  const choices = [
    button(page.getByRole('dialog'), /^Go on/),
    page.getByRole('dialog').getByRole('button').last(),
    nearer,
    button(stage(page), /^Agree/),
    page.locator('[aria-keyshortcuts]'),
    page.locator('[data-way="resist"], [data-way="yield"]'),
    stage(page).getByRole('button', { name: /dies|death/i }),
  ];
  await expect(async () => {
    for (const choice of choices) {
      if (await ending.isVisible()) return;
      if (await choice.first().isVisible()) {
        await choice.first().click({ timeout: 1000 });
        break;
      }
    }
    throw new Error('The voyage goes on.');
  }).toPass({ intervals: [60], timeout: 90_000 });
}

test('with the network off, the app opens, and a lone voyage is played to its ending and saved @slow', async ({
  host,
  person,
}) => {
  const page = await person({ ...PHONE, ...INSTALLING });
  await page.goto(host.url);
  await installed(page);
  await host.stop();
  await page.context().setOffline(true);

  await page.reload();
  await press(page, 'Sail alone');
  await say(page, 'No signal out here.');
  await page.goto(host.url);
  await expect(page.getByRole('region', { name: 'Your voyages' })).toContainText(
    /on this device.*Works with no signal/,
  );
  await page.getByRole('link', { name: /on this device/ }).click();
  await expect(chronicle(page)).toContainText('No signal out here.');
  await playToTheEnd(page);

  await page.keyboard.press('Escape');
  await fromMenu(page, 'The voyage');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(dialog(page), 'Save the voyage')]);
  const kinds = JSON.parse(readFileSync(await saved.path(), 'utf8')).entries.map(({ kind }) => kind);
  expect(kinds).toEqual(expect.arrayContaining(['passage', 'roll', 'ending']));
});

test('a lone voyage is shared by two tabs, undone, illustrated, and moved to the server for a friend', async ({
  host,
  person,
}) => {
  const page = await person();
  await page.goto(host.url);
  await page.getByLabel('Your name').fill('North');
  await press(page, 'Sail alone');
  await say(page, 'Kept.');
  await say(page, 'Rash.');
  await press(page, 'Take back a passage');
  await expect(box(page)).toHaveValue('Rash.');
  await page
    .getByLabel('Handout', { exact: true })
    .setInputFiles({ name: 'shore.png', mimeType: 'image/png', buffer: png() });
  await press(page, 'Show it to the table');
  await expect(chronicle(page).locator('img')).toHaveJSProperty('naturalWidth', 6);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await say(second, 'From the other tab.');
  await expect(chronicle(page)).toContainText('From the other tab.');
  await fromMenu(page, 'Rewind');
  await expect(dialog(page)).toContainText('From the other tab.');
  await press(page, 'Close');
  expect(host.query('SELECT 1 FROM tables')).toEqual([]);

  await fromMenu(page, 'Invite');
  await audit(page, 'move-to-server');
  await host.stop();
  await press(page, 'Move it to the server');
  await expect(dialog(page).getByRole('alert')).toContainText('The server cannot be reached.');
  await host.start();
  await press(page, 'Move it to the server');
  await expect(second.getByRole('alert')).toContainText('moved to the server');
  const friend = await person();
  await join(friend, await page.getByLabel('Player link').inputValue(), 'East');
  await expect(chronicle(friend)).toContainText(/Kept\..*From the other tab\..*The Fates step back/);
  await expect(chronicle(friend).locator('img')).toBeVisible();
  await expect(box(page)).toHaveValue('Rash.');
  await page.goto(host.url);
  await expect(page.getByRole('region', { name: 'Your voyages' }).getByRole('listitem')).toHaveText([
    /live · as North, with East/,
  ]);
});

test('the built pages are a static site, under any path, that opens its own saved files', async ({ person }) => {
  const site = express().use('/demo', express.static('dist/web')).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const url = `http://127.0.0.1:${site.address().port}/demo/`;
  const [page, other] = [await person(INSTALLING), await person()];
  const missing = [];
  page.on('response', (response) => response.ok() || missing.push(response.url()));
  await page.goto(url);
  await installed(page);
  await expect(button(page, 'Start a voyage')).toHaveCount(0);
  await audit(page, 'static-site');
  await press(page, 'Sail alone');
  await say(page, 'No server at all.');
  await fromMenu(page, 'Invite');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the voyage')]);

  await other.goto(url);
  await other.getByLabel('Saved voyage').setInputFiles(await saved.path());
  await press(dialog(other), /Voyager/);
  await expect(chronicle(other)).toContainText('No server at all.');
  expect(missing).toEqual([]);
  site.close().closeAllConnections();
});

test('an installed app takes up a new build by itself, and keeps what was being typed', async ({ host, person }, {
  outputDir,
}) => {
  const { east, sit } = await tableAshore(host);
  const page = await sit(await person(INSTALLING), east);
  await installed(page);
  await box(page).fill('Half a thought');

  cpSync('dist/web', outputDir, { recursive: true });
  const edit = (name, from, to) =>
    writeFileSync(joinPath(outputDir, name), readFileSync(joinPath(outputDir, name), 'utf8').replace(from, to));
  edit('index.html', '<html', '<html data-newer');
  edit('service-worker.js', /id: "\w+"/, 'id: "newer"');
  await host.stop();
  await host.start({ pages: outputDir });
  await expect(page.locator('html[data-newer]')).toBeAttached();
  await expect(box(page)).toHaveValue('Half a thought');

  await expect.poll(() => page.evaluate(() => caches.keys())).toContainEqual(expect.stringMatching(/newer$/));
  await host.stop();
  await page.goto('about:blank');
  await page.goto(host.url);
  await expect(page.locator('html[data-newer]')).toContainText('The server cannot be reached.');
  const manifest = JSON.parse(readFileSync('dist/web/manifest.webmanifest', 'utf8'));
  await host.start();
  for (const { src } of [{ src: 'manifest.webmanifest' }, ...manifest.icons])
    expect((await fetch(host.url + src)).ok).toBe(true);
});
