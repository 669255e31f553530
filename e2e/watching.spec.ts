import type { Page } from '@playwright/test';
import { need, odysseusOf } from '@wine-dark-sea/rules/core';
import { expect, test } from './support/fixtures';
import { button, dialog, fromMenu, press } from './support/moves';
import { playedAshore } from './support/voyages';

const dice = (page: Pick<Page, 'getByRole'>) => page.getByRole('img', { name: /^(Action|Result|Narration):/ });

test('a replay shows each moment as it was, and nothing of a later one', async ({ host, person }) => {
  const { north, east, win, sailTo, open } = await playedAshore(host);
  const { mortality } = odysseusOf(north.table).scores;
  await win('Borrow her pilot', 'She lends him two.');
  await north.do('sheet.correct-score', { character: 'odysseus', fate: 'mortality', score: 1 });
  await sailTo('Dusk');
  const page = await person({ reducedMotion: 'no-preference' });
  await open(page, 'watch');
  await fromMenu(page, 'Replay');
  const replay = dialog(page);
  const now = replay.getByRole('region', { name: 'This moment', exact: true });
  const fate = replay.getByRole('region', { name: 'Fate at this moment' });

  await expect(now).toContainText('The ship leaves Ithaca.');
  await expect(replay).not.toContainText('Noon');
  await page.keyboard.press('PageDown');
  await expect(now).toContainText('Nothing casts a shadow here.');
  await press(replay, 'Forward');
  await page.keyboard.press('ArrowRight');
  await expect(now).toContainText('Borrow her pilot');
  await expect(dice(replay)).toHaveCount(0);
  await expect(replay).not.toContainText(/wins|lends him|Dusk/);
  await expect(fate).toContainText(`${mortality} Mortality`);

  await replay.getByLabel('Speed').selectOption('8');
  await press(replay, 'Forward');
  await expect(now.getByRole('heading', { name: 'Odysseus wins, with momentum' })).toBeVisible();
  await expect(now.getByRole('img', { name: 'Action: 6, won' })).toBeVisible();
  await press(replay, 'Back');
  await expect(dice(replay)).toHaveCount(0);

  await press(replay, 'Play');
  await expect(button(replay, 'Play again')).toBeVisible();
  await expect(now).toContainText('Dusk');
  await expect(fate).toContainText('1 Mortality');
  await expect(replay.getByRole('region', { name: 'The story until then' })).toContainText('She lends him two.');

  await replay.getByLabel('Jump to an island').selectOption({ index: 1 });
  await east.do('story.tell', { text: 'No shadow falls.' });
  await expect(page.getByRole('log', { includeHidden: true }).first()).toContainText('No shadow falls.');
  await expect(now).toContainText('Nothing casts a shadow here.');
  await replay.getByRole('slider').press('End');
  await expect(now).toContainText('No shadow falls.');
});

test('neither the replay nor the book runs ahead of a live reveal', async ({ host, person }) => {
  const { north, east, declare, roll, lock, open } = await playedAshore(host);
  await declare('Borrow her pilot');
  await roll();
  await lock(east);
  const page = await person({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await open(page, 'watch');
  await fromMenu(page, 'Epic');
  await page.getByRole('searchbox').fill('to borrow her pilot');
  await page.clock.pauseAt(Date.now() + 5000);
  await lock(north);

  await expect(page.getByText('The shields lift…').first()).toBeAttached();
  await expect(page.getByRole('search')).toContainText('No matches');
  await page.clock.runFor(3000);
  await expect(page.getByRole('search')).toContainText('1 match');
});

test('the overlay is clear, follows a conflict, and hides the dice even with a seat’s key', async ({
  host,
  person,
}) => {
  const { north, east, declare, roll, lock, open } = await playedAshore(host);
  const [stream, mistaken] = [await person({ viewport: { width: 1920, height: 1080 } }), await person()];
  await open(mistaken, 'seat', east.key);
  await fromMenu(mistaken, 'Invite');
  await mistaken.getByText('Streaming the game?').click();
  await stream.goto(await mistaken.getByLabel('Overlay link').inputValue());
  await open(mistaken, 'overlay', east.key);
  const conflict = (page: Page) => page.getByRole('region', { name: 'The conflict' });

  await expect(stream.getByRole('heading', { name: 'Noon', level: 1 })).toBeVisible();
  await expect(stream.getByRole('main')).toContainText(`${odysseusOf(north.table).scores.wanderlust} Wanderlust`);
  for (const root of ['html', 'body'])
    await expect(stream.locator(root)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await declare('Borrow her pilot');
  await expect(conflict(stream)).toContainText('4 dice');
  await roll();
  await lock(east);
  for (const page of [stream, mistaken]) {
    await expect(conflict(page)).toContainText('locked in');
    await expect(dice(page)).toHaveCount(0);
    await expect(page.getByRole('button')).toHaveCount(0);
  }
  expect(await conflict(mistaken).innerHTML()).toBe(await conflict(stream).innerHTML());

  await north.do('safety.pause');
  await expect(conflict(stream)).toHaveCount(0);
  await host.restart();
  await north.connect();
  await north.do('safety.lift', { pause: need(north.table, 'pause').pause });
  await lock(north);
  await expect(conflict(stream)).toContainText('Odysseus wins');
  await expect(dice(stream)).toHaveCount(6);
});
