import type { Locator, Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures';
import {
  applyPledges,
  button,
  callReckoning,
  chronicle,
  dialog,
  expectNoSidewaysScroll,
  join,
  press,
  setSail,
  stage,
  startVoyage,
} from './support/moves';

const part = (within: Locator, name: string) => within.getByRole('group', { name, exact: true });

async function atSea(url: string, north: Page, east: Page) {
  const links = await startVoyage(north, url);
  await join(east, links.player, 'East');
  await setSail(north);
  return links;
}

test('the GM rerolls and edits the oracle’s offer in private, and lands on it with one click', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person(PHONE)];
  await atSea(host.url, north, east);
  await press(north, 'Roll an island');
  const sight = part(stage(north), 'the sight').getByRole('paragraph');
  const first = await sight.innerText();
  await press(north, 'Reroll the sight');
  await expect(sight).not.toHaveText(first);
  await press(north, 'Undo the reroll');
  await expect(sight).toHaveText(first);
  await press(north, 'Edit the name');
  await north.getByLabel('The island’s name').fill('Noon');
  await press(north, 'Edit inhabitant 1');
  await north.getByLabel('Figure’s name').fill('The Salter');
  await press(north, 'Edit the danger');
  await north.getByLabel('Their goal').fill('Salt him down');
  await north.reload();
  await press(north, 'Make landfall');

  await expect(chronicle(east)).toContainText(first);
  await expect(east.locator('body')).not.toContainText('The Salter');
  await expect(east.locator('body')).not.toContainText('Salt him down');

  await press(north, 'Take back the landfall');
  await expect(part(stage(north), 'the danger')).toContainText('The Salter: Salt him down');
  await press(north, 'Make landfall');
  await press(north, 'Your plan');
  await press(north, 'Bring on The Salter');
  await expect(chronicle(east)).toContainText(/Enter .*The Salter/);
  await expect(east.locator('body')).not.toContainText('Salt him down');
  await press(north, 'Your plan');
  await press(dialog(north), 'Declare the danger');
  await expect(stage(east).getByRole('heading', { name: 'Salt him down' })).toBeVisible();
});

test('the next GM prepares ahead on a phone, beside the table’s open threads @slow', async ({ host, person }) => {
  const [north, east, spectator] = [await person(), await person(PHONE), await person()];
  const links = await atSea(host.url, north, east);
  await spectator.goto(links.spectator);

  await press(north, 'Open the threads');
  await press(north, 'Debt');
  await north.getByLabel('New thread').fill('Hermes is owed a ram');
  await press(north, 'Add the thread');
  await press(spectator, 'Open the threads');
  await expect(spectator.getByRole('list', { name: 'Open threads' })).toContainText('Hermes is owed a ram');
  await expect(button(spectator, 'Close it')).toHaveCount(0);

  await expect(stage(east)).toContainText('You are the GM after it.');
  await press(east, 'Prepare an island in private');
  await press(east, 'Take this one');
  await expect(dialog(east).getByRole('list', { name: 'Threads to weave in' })).toContainText('Hermes is owed a ram');
  await press(east, 'Edit the name');
  await east.getByLabel('The island’s name').fill('Isle of ');
  await expect(dialog(east)).toContainText('Kept with your seat.');
  await east.getByLabel('The island’s name').pressSequentially('Rams');
  await expectNoSidewaysScroll(east);
  await press(dialog(east), 'Close');

  await press(north, 'Close it');
  await expect(spectator.getByText('Closed (1)')).toBeVisible();
  for (const page of [north, spectator]) await press(page, 'Close');
  await press(north, 'Make landfall');
  await callReckoning(north);
  await press(east, 'Done');
  await applyPledges(north, { unsteered: true });
  await expect(part(stage(east), 'the name')).toContainText('Isle of Rams');
  await press(east, 'Make landfall');
  await expect(chronicle(spectator).getByRole('heading', { name: 'Isle of Rams' })).toBeVisible();
});
