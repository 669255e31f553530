import { readFileSync } from 'node:fs';
import { hostGame } from '@wine-dark-sea/testkit/server/host';
import { expect, test } from './support/fixtures';
import {
  ashore,
  chronicle,
  company,
  declare,
  dialog,
  expectArranged,
  expectOffered,
  expectOutcome,
  fromMenu,
  join,
  landfall,
  lockIn,
  press,
  roll,
  setSail,
  stage,
  startVoyage,
} from './support/moves';

async function powersOver(keeper, name) {
  await company(keeper).click();
  await keeper.getByText(`Keeper’s powers over ${name}’s seat`).click();
}

test('a seat outlives cleared storage, by its seat link, with the same dice', async ({ host, person }) => {
  const [north, east, laptop] = [await person(), await person(), await person()];
  await join(east, (await startVoyage(north, host.url)).player, 'East');
  await setSail(north);
  await press(east, 'I said it aloud');
  await press(east, 'Keep my seat');
  const link = await east.getByLabel('Seat link').inputValue();
  await press(east, 'Close');
  await landfall(north, 'Isle of the Bronze Bees', 'The Exiled Queen');
  await expect(chronicle(east)).toContainText('Enter The Exiled Queen');
  await declare(east, 'Win her trust');
  await roll(host, { active: '6 4 2', resisting: '1 1 1' }, north);
  await expectArranged(east, '6 4 2');
  await east.evaluate(() => localStorage.clear());
  await east.context().clearCookies();
  await east.reload();
  await expect(east.getByRole('alert')).toContainText('a seat that this browser does not hold');

  await laptop.goto(link);
  await expectArranged(laptop, '6 4 2');
  expect(laptop.url()).not.toContain(link.split('/').at(-1));
  await laptop.reload();
  await expect(company(laptop)).toContainText('East (you)');
});

test('the keeper lets a locked-out player back in, removes a seat, renews a link, and hands the role on @slow', async ({
  host,
  person,
}) => {
  const [north, east, west, spectator, laptop] = [
    await person(),
    await person(),
    await person(),
    await person(),
    await person(),
  ];
  const links = await ashore(host.url, north, east, { West: west });
  await spectator.goto(links.spectator);

  await powersOver(north, 'East');
  await press(north, 'New seat link');
  await expect(dialog(north)).toContainText(/notes.*prepared island.*whispers are erased.*plan stays/);
  await press(north, 'Make the new link');
  await laptop.goto(await north.getByLabel('Seat link').inputValue());
  await press(north, 'Close');
  await expect(east.getByRole('alert')).toContainText('the seat has a new link or has moved to another device');
  await expect(chronicle(laptop)).toContainText('North makes a new link to East’s seat');

  await powersOver(north, 'West');
  await press(north, 'Remove');
  await press(north, 'Remove the seat');
  await expect(west.getByRole('alert')).toContainText('no longer opens the table. Ask its keeper');
  await press(north, 'Close');
  await east.goto(links.player);
  await expect(east.getByLabel('Your name')).toHaveCount(0);

  await fromMenu(north, 'Invite');
  await dialog(north).getByRole('button', { name: /^Copy/ }).nth(1).click();
  await expect(dialog(north)).toContainText('Copied.');
  await press(north, 'Renew for spectators');
  await press(north, 'Renew it');
  await expect(dialog(north)).not.toContainText('Copied.');
  await expect(spectator.getByRole('alert')).toContainText('no longer opens the table');
  await press(north, 'Shut for players');
  await press(north, 'Shut it');
  await expect(dialog(north)).toContainText('The keeper has closed the player link');
  await press(north, 'Close');

  await powersOver(north, 'East');
  await press(north, 'Make keeper');
  await press(north, 'Hand it on');
  await fromMenu(laptop, 'The voyage');
  await press(laptop, 'Delete the table');
  await press(laptop, 'Delete it for good');
  await expect(north.getByRole('alert')).toHaveText('This table has been deleted.');
});

test('a player saves the voyage, and the friends carry it on at another server @slow @english', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await fromMenu(east, 'The voyage');
  const [download] = await Promise.all([east.waitForEvent('download'), press(east, 'Save the voyage')]);
  expect(download.suggestedFilename()).toMatch(/^The Wine Dark Sea - Isle of the Bronze Bees - .*\.json$/);
  const bytes = readFileSync(await download.path());

  const other = await hostGame({ pages: 'dist/web' });
  await east.goto(other.url);
  const choose = (buffer) =>
    east
      .getByLabel('Saved voyage', { exact: true })
      .setInputFiles({ name: 'voyage.json', mimeType: 'application/json', buffer });
  await choose(bytes.subarray(0, 900));
  await expect(east.getByRole('alert')).toContainText('cut short');
  await press(east, 'Close');
  await choose(bytes);
  await press(east, 'I am East');
  await fromMenu(east, 'Invite');
  await north.goto(await east.getByLabel('Player link').inputValue());
  await press(east, 'Close');
  await press(north, 'I am North');

  await expect(chronicle(north)).toContainText(/Isle of the Bronze Bees.*East carries the voyage on/);
  await declare(east, 'Win her trust');
  await roll(other, { active: '6 5 4', resisting: '1 1 1' }, north);
  await lockIn(north, east);
  await expectOutcome('Odysseus wins, with momentum', north);
  await other.close();
});

test('what players type stays text, in every script', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  const markup = '<img src=x onerror=alert(1)>';
  const scripts = 'Ὀδυσσεύς Þórð שלום مرحبا 👩‍👩‍👧 &amp; **x** [a](javascript:1)';
  const links = await startVoyage(north, host.url, markup);
  await join(east, links.player, 'מזרח');
  await setSail(north);
  await landfall(north, markup);
  await press(north, 'Bring on a figure');
  await north.getByLabel('Figure’s name').fill(markup);
  await press(north, 'Bring them on');
  await expectOffered(east, 'Who resists', markup);
  await east.getByLabel('Add to the story').fill(scripts);
  await east.keyboard.press('Enter');
  await declare(east, scripts);
  await expect(stage(north).getByRole('heading', { level: 2 })).toHaveText(scripts);
  await host.restart();
  await north.reload();

  await expect(chronicle(north).getByText(scripts, { exact: true })).toBeVisible();
  await expect(north).toHaveTitle(`● Your move · ${markup} · The Wine Dark Sea`);
  await expect(north.locator('img, a[href^="javascript"]')).toHaveCount(0);
});
