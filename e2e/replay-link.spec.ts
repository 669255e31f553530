import type { Page } from '@playwright/test';
import { audit } from './support/axe';
import { expect, test } from './support/fixtures';
import { dialog, fromMenu, press } from './support/moves';
import { playedAshore } from './support/voyages';

const now = (page: Page) => page.getByRole('region', { name: 'This moment', exact: true });

test('a link opens the replay at one moment, or before one that has gone, and holds no seat’s key', async ({
  host,
  person,
}) => {
  const { table, links, north, east, win, open } = await playedAshore(host);
  await east.do('story.tell', { text: 'Lady, lend us a pilot.', as: 'odysseus' });
  await win('Borrow her pilot', 'She lends him two.');
  await north.do('story.tell', { text: 'Better left unsaid.' });
  const [player, friend] = await Promise.all([
    person({ permissions: ['clipboard-read', 'clipboard-write'] }),
    person({ viewport: { width: 360, height: 740 } }),
  ]);
  await open(player, 'seat', east.key);
  await fromMenu(player, 'Replay');
  await dialog(player).getByRole('slider').press('End');
  await press(player, 'Copy a link to this moment');
  await expect(dialog(player)).toContainText(/Copied\..*lets its holder watch the table/);
  const link = await player.evaluate(() => navigator.clipboard.readText());
  const idOf = (wanted: string) => north.entries.findLast(({ kind }) => kind === wanted)?.id;
  const linkTo = (entry?: string) => `${host.url}#/replay/${table}/${links.spectator}/${entry}`;
  expect(link).toBe(linkTo(idOf('passage')));
  await press(player, 'Back');
  await press(player, 'Back');
  await expect(now(player).getByRole('img', { name: 'Action: 6, won' })).toBeVisible();
  await audit(player, 'replay-reveal');

  await friend.goto(link);
  await expect(now(friend)).toContainText('Better left unsaid.');
  await expect(friend.getByRole('region', { name: 'Where the ship is' })).toContainText('Noon');
  await expect(friend.getByLabel('Link to this moment', { exact: true })).toHaveValue(link);

  await north.do('story.mend', { entry: idOf('passage'), text: '' });
  await friend.reload();
  await expect(dialog(friend).getByRole('alert')).toContainText('undone or withdrawn. This is the nearest before it.');
  await expect(now(friend)).toContainText('She lends him two.');
  await audit(friend, 'replay-link');

  await north.do('undo.rewind', { before: null });
  await friend.goto(linkTo(idOf('roll')));
  await expect(now(friend)).toContainText('Nothing casts a shadow here.');
  await expect(dialog(friend).getByRole('alert')).toContainText('the nearest before it');

  await friend.goto(linkTo('unknown'));
  await expect(dialog(friend).getByRole('alert')).toContainText('This is the start.');
  await expect(friend.getByRole('region', { name: 'Where the ship is' })).toContainText('The open sea');
});
