import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { openFile } from '@wine-dark-sea/testkit/server/client';
import { OF_ODYSSEUS, ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { expect, test } from './support/fixtures';
import { dialog, fromMenu, press, stage } from './support/moves';
import { playedAshore } from './support/voyages';

const TRICK = '<script>alert(1)</script> <img src="x.png"> ![x](x.png)';

const book = (page: Page) => page.getByRole('region', { name: 'The book' });

async function download(page: Page, format: string, path: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, `Download as ${format}`)]);
  await file.saveAs(path);
  return readFileSync(path, 'utf8');
}

test('an ended voyage is a book to read, print and keep', async ({ host, person }, info) => {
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
    'The cast',
    'The chart',
    'Prologue',
    'Noon',
    'Dusk',
    'Threads left open',
    'The graph of fate',
    'Odysseus settles',
    'Epilogue',
  ];
  const contents = dialog(page).getByRole('navigation', { name: 'Contents' }).getByRole('button');
  await expect(contents).toContainText(chapters);
  await expect(book(page)).toContainText('Settled at Dusk.');
  await contents.last().click();
  await expect(book(page).getByText('The oar took root.')).toBeInViewport();

  await press(dialog(page), 'Close');
  await press(page, 'Open the chart');
  await press(dialog(page).getByRole('list', { name: 'Islands' }), /Dusk/);
  await expect(book(page).getByRole('heading', { name: 'Dusk' })).toBeInViewport();

  const markdown = await download(page, 'Markdown', info.outputPath('epic.md'));
  expect(markdown).toContain('## Canto II: Dusk');
  expect(markdown).toContain('*East:* She *laughs*. &lt;script&gt;');
  expect(markdown).toContain('redivider');
  expect(markdown).not.toMatch(/slip of the tongue|wants tea|comes aboard|takes back/);

  await download(page, 'HTML', info.outputPath('epic.html'));
  const kept = await person({ offline: true });
  const requests: string[] = [];
  kept.on('request', (request) => requests.push(request.url()));
  await kept.goto(pathToFileURL(info.outputPath('epic.html')).href);
  await expect(kept.getByRole('heading', { level: 2 })).toHaveText(['Contents', ...chapters]);
  await expect(kept.getByText(`She laughs. ${TRICK}`)).toBeVisible();
  await expect(kept.getByRole('img', { name: /^The graph of fate.*Wanderlust 0/ })).toBeVisible();
  await expect(kept.getByRole('img', { name: 'The route: Ithaca, Noon, Dusk' })).toBeVisible();
  await expect(kept.getByRole('img', { name: 'A portrait of Odysseus' })).toHaveJSProperty('naturalWidth', 40);
  await expect(kept.getByRole('img', { name: 'A hidden cove' })).toHaveJSProperty('naturalWidth', 60);
  await expect(kept.locator('script')).toHaveCount(0);
  const fonts = await kept.evaluate(async () =>
    [...(await document.fonts.ready)].flatMap(({ family, status }) => (status === 'loaded' ? family : [])),
  );
  expect(fonts).toEqual(expect.arrayContaining(['Marcellus', 'Alegreya']));
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([kept.url()]);

  await page.evaluate(() => {
    window.print = () => void dispatchEvent(new Event('beforeprint'));
  });
  await press(page, 'Print');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Contents', ...chapters]);
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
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
