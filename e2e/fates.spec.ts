import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  applyPledges,
  box,
  button,
  chronicle,
  company,
  dialog,
  expectOutcome,
  fromMenu,
  join,
  lockIn,
  press,
  roll,
  stage,
  steer,
  unfold,
} from './support/moves';
import { declareBy, tableAshore } from './support/seated';

test('the GM leaves a figure to the Fates, who place its dice and take their twist', async ({ host, person }) => {
  const table = await tableAshore(host);
  const [north, east] = await Promise.all([
    table.sit(await person(), table.north),
    table.sit(await person(), table.east),
  ]);
  await declareBy(table.east, 'odysseus', table.queen);
  await unfold(north, 'Terms');
  await press(north, 'The Fates roll for The Queen');
  await expect(east.getByRole('region', { name: 'The Queen’s dice' })).toContainText('The Fates · ready');
  await roll(host, { active: '6 6 1', resisting: '3 3 3' }, east, north);
  await expect(stage(north)).toContainText('Waiting for East to lock in');
  await lockIn(east);
  await expectOutcome('Odysseus wins, with a twist', east);
  await press(east, 'Continue');

  await expect(chronicle(north)).toContainText(/The Fates, the twist.*Mortality.4.→.3/);
});

/** Odysseus holds Action, whatever the Fates' own pool. */
const RESISTED = { active: '2 2 2', resisting: '6 6 6' };

test('a lone voyage at a server, from the front page to an ending', async ({ host, person }) => {
  const page = await person(PHONE);
  const lesson = page.getByRole('note', { name: 'Lesson' });
  // A browser that will keep nothing sails at the server, whose dice a test can choose.
  await page.route('**/assets/host.worker-*', (route) => route.abort());
  await page.goto(host.url);
  await page.evaluate(() =>
    addEventListener('click', () => document.body.append(document.createComment('click')), true),
  );

  await press(page, 'Sail alone');
  await expect(lesson).toContainText('You play Odysseus and his crew');
  await audit(page, 'alone-ashore');
  await expectInView('alone-ashore', { page });
  await press(page, 'Face the danger');
  await expect(lesson).toContainText('spend Mortality');
  await audit(page, 'alone-gathering');
  await expectInView('alone-gathering', { page });
  await roll(host, RESISTED, page);
  await expect(lesson).toContainText('The higher die wins each slot');
  await audit(page, 'alone-placing');
  await expectInView('alone-placing', { page });
  await lockIn(page);
  await expectOutcome('Odysseus holds', page);
  expect(await page.evaluate(() => document.body.innerHTML.match(/<!--click-->/g).length)).toBe(4);
  await expect(button(page, 'Dice checked')).toBeVisible();
  await audit(page, 'alone-revealed');
  await expectInView('alone-revealed', { page });
  await press(page, 'Continue');

  async function withstand(trial) {
    await press(page, trial);
    await roll(host, RESISTED, page);
    await lockIn(page);
    await press(page, 'Continue');
  }
  // The Fates take Mortality each time, and the player helps them along.
  await withstand('Hear the temptation');
  await press(page, 'Call the reckoning');
  await expect(page.getByRole('banner').getByRole('img', { name: 'Mortality 3, Wanderlust 4' })).toBeVisible();
  await audit(page, 'alone-reckoning');
  await expectInView('alone-reckoning', { page });
  await steer(page, 'Nearer', 'death');
  await applyPledges(page);
  await expect(stage(page)).toContainText('Your move: sail on');
  await audit(page, 'alone-at-sea');
  await expectInView('alone-at-sea', { page });
  for (const last of [false, true]) {
    await press(page, 'Sail on');
    await expect(button(page, 'Face the danger')).toBeVisible();
    await expect(lesson).toHaveCount(0);
    for (const trial of ['Face the danger', 'Hear the temptation']) await withstand(trial);
    await press(page, 'Call the reckoning');
    if (last) break;
    await applyPledges(page, { unsteered: true });
    await expect(stage(page)).toContainText('Your move: sail on');
  }
  await page.keyboard.press('Escape');
  await expect(stage(page).getByRole('heading', { name: 'Odysseus dies' })).toBeVisible();
});

test('a friend joins a lone voyage, and takes over Odysseus', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await north.goto(host.url);
  await north.getByLabel('Your name').fill('North');
  await press(north, 'Start a voyage');
  await press(north, 'Sail alone');
  await expect(button(north, 'Face the danger')).toBeVisible();
  await audit(north, 'alone-ashore');
  await fromMenu(north, 'Invite');
  await join(east, await north.getByLabel('Player link').inputValue(), 'East');
  await press(dialog(north), 'Close');

  await expect(company(east)).toContainText('East (you) Odysseus');
  await expect(box(east)).toHaveAttribute('placeholder', 'What does Odysseus say or do?');
  await expect(button(north, 'Bring on a figure')).toBeVisible();
});
