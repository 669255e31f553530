import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import { button, fromMenu, press, stage, tab } from './support/moves';
import { tableAshore } from './support/seated';

/** The page drops a closed layer's entry by going back itself, which takes a moment. */
async function expectLayers(page: Page, count: number) {
  await expect.poll(() => page.evaluate(() => history.state?.layers ?? 0)).toBe(count);
}

test('after a dialog is closed by its button, the first Back leaves the table', async ({ host, person }) => {
  const { east, sit } = await tableAshore(host);
  const page = await person();
  await page.goto(`${host.url}healthz`);
  await sit(page, east);
  await fromMenu(page, 'Seats');
  await expect(button(page, 'Your seat link')).toBeVisible();
  await press(page, 'Close');
  await expectLayers(page, 0);
  await page.goBack();
  await expect(page).toHaveURL(`${host.url}healthz`);
});

test('Back closes a confirmation, then its dialog, and then returns to the story', async ({ host, person }) => {
  const { east, sit } = await tableAshore(host);
  const page = await sit(await person(PHONE), east);
  await fromMenu(page, 'Seats');
  await press(page, 'Leave the table');
  await expect(page.getByRole('dialog')).toHaveCount(2);

  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Seats');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('navigation', { name: 'More' })).toBeVisible();
  await tab(page, 'Crew');
  await expect(stage(page)).toBeHidden();
  await page.goBack();
  await expect(stage(page)).toBeVisible();
  await expect(button(page, 'Story')).toHaveAttribute('aria-current', 'true');
});
