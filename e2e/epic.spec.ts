import type { Page } from '@playwright/test';
import { openFile } from '@wine-dark-sea/testkit/server/client';
import { OF_ODYSSEUS, ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { audit } from './support/axe';
import { expect, test } from './support/fixtures';
import { dialog, fromMenu, press, stage } from './support/moves';
import { playedAshore } from './support/voyages';

const TRICK = '<script>alert(1)</script> <img src="x.png"> ![x](x.png)';

const book = (page: Page) => page.getByRole('region', { name: 'The book' });

test('an ended voyage is a book to read, to edit and to share', async ({ host, person }) => {
  const { north, east, win, sailTo, open } = await playedAshore(host);
  await win('Borrow her pilot', `She *laughs*. ${TRICK}`);
  await north.do('story.tell', { text: 'A slip of the tongue.' });
  await north.do('undo.take-back', { act: north.table.act.get('act').act });
  await north.do('talk.say', { text: 'Who wants tea?', as: null, to: null });
  await putPicture(east, OF_ODYSSEUS, png(40, 40));
  await putPicture(north, ofTheIsland(north, 'A hidden cove'), png(60, 40));
  await north.do('thread.open', { type: 'oath', words: 'To bring her pilot home' });
  await sailTo('Dusk');
  await east.do('sheet.correct-score', { character: 'odysseus', fate: 'wanderlust', score: 0 });
  await east.do('ending.add-epilogue', { text: 'The oar took root.' });
  const page = await person();
  await open(page, 'watch');
  await press(stage(page), 'Read the epic');

  const chapters = [
    'Proem',
    'Noon',
    'Dusk',
    'Odysseus settles',
    'Epilogue',
    'Threads left open',
    'The cast',
    'The chart',
    'The graph of fate',
  ];
  const contents = dialog(page).getByRole('navigation', { name: 'Contents' }).getByRole('button');
  await expect(contents).toContainText(chapters);
  await expect(book(page)).toContainText('to borrow her pilot');
  await contents.getByText('Epilogue').click();
  await expect(book(page).getByText('The oar took root.')).toBeInViewport();

  await press(dialog(page), 'Close');
  await press(page, 'Open the chart');
  await press(dialog(page).getByRole('list', { name: 'Islands' }), /Dusk/);
  await expect(book(page).getByRole('heading', { name: 'Dusk' })).toBeInViewport();

  await expect(dialog(page).getByRole('button', { name: 'Cut or reword' })).toHaveCount(0);

  await open(page, 'seat', north.key);
  await press(stage(page), 'Read the epic');
  await press(page, 'Title, cover and link');
  const front = page.getByRole('dialog', { name: 'Make it yours' });
  await front.getByLabel('The title').fill('The <Long> Way');
  await front.getByLabel('A dedication').fill('For Argos');
  for (const island of ['Noon', 'Dusk']) {
    await front.getByLabel(island).click();
    await expect(front.getByLabel(island)).toBeChecked();
  }
  await press(front, 'Open to readers');
  const link = await front.getByLabel('Book link', { exact: true }).inputValue();
  await audit(page, 'book-front');
  await press(front, 'Close');
  await press(page, 'Cut or reword');
  const block = (words: string) => book(page).locator('[data-index]').filter({ hasText: words });
  await press(block('The ship leaves Ithaca'), 'Cut');
  await expect(block('The ship leaves Ithaca').getByRole('button', { name: 'Put it back' })).toBeVisible();
  await press(block('to borrow her pilot'), 'Reword');
  await page.getByLabel('As the book will have it').fill('He asks for a *pilot*.');
  await audit(page, 'book-editing');
  await press(page, 'Keep these words');
  await expect.poll(() => north.table.revision.size).toBe(2);

  const reader = await person();
  await reader.goto(link);
  await expect(reader.getByRole('heading', { level: 1 })).toHaveText('The <Long> Way');
  await expect(book(reader)).toContainText('For Argos');
  await expect(book(reader).locator('[data-cover] > *')).toHaveCount(2);
  await audit(reader, 'book-alone');
  await reader.getByRole('button', { name: /Noon/ }).click();
  await expect(book(reader).getByText('He asks for a pilot.')).toBeVisible();
  await expect(book(reader).getByText(`She laughs. ${TRICK}`)).toBeVisible();
  await expect(book(reader).getByRole('img', { name: 'A hidden cove' })).toHaveJSProperty('naturalWidth', 60);
  await expect(book(reader)).not.toContainText(/leaves Ithaca|slip of the tongue|wants tea/);
  await expect(
    book(reader)
      .getByRole('note')
      .filter({ hasText: /6.5.4, The Queen.3.2.1/ }),
  ).toBeVisible();
  await audit(reader, 'book-canto');
  await reader.getByLabel(/in the margin/).uncheck();
  await expect(book(reader).getByRole('note')).toHaveCount(0);
  await north.do('keeper.set-link', { link: 'book', open: false });
  await reader.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(reader.getByText('may have shut it')).toBeVisible();
});

test('ten thousand entries are searched and scrolled with only a few laid out', async ({ host, person }) => {
  const { north } = await playedAshore(host);
  const file = JSON.parse((await north.save()).text);
  const rare = { 3: 'They hail Ὀδυσσεύς.', 5000: `${'A long calm.\n'.repeat(90)}ΟΔΥΣΣΕΥΣ wakes.` };
  for (let day = 1; day <= 10_000; day++) {
    const text = rare[day] ?? `Day ${day} at the oars.`;
    file.entries.push({
      kind: 'passage',
      id: `day-${day}`,
      at: 1,
      voice: 'free',
      seat: north.seat,
      by: 'North',
      as: null,
      text,
    });
  }
  const { key, body } = await openFile(host.url, JSON.stringify(file));
  const page = await person();
  await page.goto(`${host.url}#/seat/${body.table}/${key}`);
  await fromMenu(page, 'Epic');

  const field = page.getByRole('searchbox', { name: 'Search the chronicle' });
  const count = page.getByRole('search').getByRole('status');
  await expect(field).toBeInViewport();
  await field.fill('οδυσσευς');
  await expect(count).toHaveText('1 of 2 matches');
  await expect(book(page).getByRole('mark')).toHaveText('Ὀδυσσεύς');
  await expect(book(page).getByText('Day 4 at the oars.')).toBeInViewport();
  await field.press('Enter');
  await expect(count).toHaveText('2 of 2 matches');
  await expect(book(page).getByText('ΟΔΥΣΣΕΥΣ', { exact: true })).toBeInViewport();
  await field.fill('at the OARS');
  await expect(count).toHaveText('1 of 9998 matches');
  await press(page, 'Previous match');
  await expect(book(page).getByText('Day 10000 at the oars.')).toBeInViewport();
  expect(await book(page).getByRole('paragraph').count()).toBeLessThan(80);
  await field.fill('kraken');
  await expect(count).toHaveText('No matches');
});
