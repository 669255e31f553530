import { audit } from './support/axe';
import { expect, test } from './support/fixtures';
import {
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

test('a friend joins a lone voyage, and takes over Odysseus', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await north.goto(host.url);
  await north.getByLabel('Your name').fill('North');
  await press(north, 'Start a voyage');
  await press(north, 'Sail alone');
  await expect(button(north, 'Go ashore')).toBeVisible();
  await audit(north, 'alone-ashore');
  await fromMenu(north, 'Invite');
  await join(east, await north.getByLabel('Player link').inputValue(), 'East');
  await press(dialog(north), 'Close');

  await expect(company(east)).toContainText('East (you) Odysseus');
  await expect(box(east)).toHaveAttribute('placeholder', 'What does Odysseus say or do?');
  await expect(button(north, 'Bring on a figure')).toBeVisible();
});
