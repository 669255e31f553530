import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { openFile } from '@wine-dark-sea/testkit/server/client';
import type { Host } from '@wine-dark-sea/testkit/server/host';
import { OF_ODYSSEUS, ofTheIsland, png, putPicture, WEBP } from '@wine-dark-sea/testkit/server/images';
import { strFromU8, unzipSync } from 'fflate';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { chronicle, dialog, press, stage } from './support/moves';
import { installed } from './support/programs';
import { playedAshore } from './support/voyages';

const TRICK = '<script>alert(1)</script> <img src="x.png"> ![x](x.png) <b>& ]]>';
const UNRULY = 'a\u0001\u000b\uffffb\ud83d שלום 🌊 https://example.org/%zz{} http://a_b.c/[ https://example.org/fine';
const DUSK = 'Dusk <b>& ]]>';

/** The link to a seat at an ended voyage. `texts` go in through a saved file, which may hold what no box would take. */
async function ended(host: Host, texts: string[] = []) {
  const { north, east, win, sailTo } = await playedAshore(host);
  await win('Borrow her pilot', `She *laughs*. ${TRICK}`);
  await putPicture(east, OF_ODYSSEUS, png(40, 40));
  await putPicture(north, ofTheIsland(north, 'A hidden cove'), png(60, 40));
  await east.do('seat.rename', { name: 'East <b>& 🌊' });
  await north.do('story.tell', { text: 'A slip of the tongue.' });
  await north.do('undo.take-back', { act: north.table.act.get('act').act });
  await north.do('talk.say', { text: 'Who wants tea?', as: null, to: null });
  await sailTo(DUSK);
  await putPicture(east, ofTheIsland(east, 'A "far" <shore>'), WEBP);
  await east.do('sheet.correct-score', { character: 'odysseus', fate: 'wanderlust', score: 0 });
  await east.do('ending.add-epilogue', { text: 'The oar took root.' });
  const file = JSON.parse((await north.save()).text);
  const told = { kind: 'passage', at: 1, voice: 'free', seat: north.seat, by: 'North', as: null };
  const landfall = file.entries.findLastIndex(({ kind }) => kind === 'landfall');
  file.entries.splice(landfall, 0, ...texts.map((text, index) => ({ ...told, id: `told-${index}`, text })));
  const { key, body } = await openFile(host.url, JSON.stringify(file));
  return `${host.url}#/seat/${body.table}/${key}`;
}

async function openEpic(page: Page, link: string) {
  await page.goto(link);
  await press(stage(page), 'Read the epic');
}

async function download(page: Page, name: string, path: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  await file.saveAs(path);
  return readFileSync(path);
}

test('the EPUB passes epubcheck, whatever the players wrote @english', async ({ host, person }, info) => {
  const epubcheck = installed('epubcheck');
  const page = await person();
  await openEpic(page, await ended(host, [UNRULY]));

  const path = info.outputPath('epic.epub');
  const files = unzipSync(await download(page, 'EPUB', path));
  await expect(page.getByRole('alert')).toHaveText('Look for the file in your downloads.');
  const { stdout, stderr } = await epubcheck('--failonwarnings', path);
  expect(stdout + stderr).toContain('0 fatals / 0 errors / 0 warnings');

  const pages = Object.entries(files).filter(([name]) => name.endsWith('.xhtml'));
  const markup = pages.map(([, bytes]) => strFromU8(bytes)).join('');
  expect(markup).toContain('<em>laughs</em>. &lt;script&gt;alert(1)&lt;/script&gt;');
  expect(markup).toContain('שלום 🌊');
  expect(markup).toContain('href="https://example.org/fine"');
  expect(markup).not.toMatch(/<(script|b|svg)\b/);
  for (const alt of ['The route', 'The graph of fate', 'A portrait of Odysseus', 'A hidden cove'])
    expect(markup).toContain(`alt="${alt}`);
  expect(strFromU8(files['book/package.opf'])).toContain('<dc:creator>East &lt;b&gt;&amp; 🌊</dc:creator>');
});

test('the Markdown and the HTML each hold the whole book in one file @english', async ({ host, person }, info) => {
  const page = await person();
  await openEpic(page, await ended(host));

  const markdown = String(await download(page, 'Download as Markdown', info.outputPath('epic.md')));
  expect(markdown).toContain('She *laughs*. \\<script>');
  expect(markdown).toContain('redivider');
  expect(markdown).not.toMatch(/slip of the tongue|wants tea|comes aboard/);
  for (const alt of ['The route', 'The graph of fate', 'A portrait of Odysseus', 'A hidden cove']) {
    const [, picture] = new RegExp(`^!\\[${alt}.*\\]\\[(.+)\\]$`, 'm').exec(markdown) ?? [];
    expect(markdown).toContain(`\n[${picture}]: data:image/png;base64,`);
  }

  await download(page, 'Download as HTML', info.outputPath('epic.html'));
  const kept = await person({ offline: true });
  const requests: string[] = [];
  kept.on('request', (request) => requests.push(request.url()));
  await kept.goto(pathToFileURL(info.outputPath('epic.html')).href);
  await expect(kept.getByRole('heading', { name: DUSK })).toBeVisible();
  await expect(kept.getByText(`She laughs. ${TRICK}`)).toBeVisible();
  await expect(kept.getByRole('img', { name: /^The graph of fate.*Wanderlust 0/ })).toBeVisible();
  await expect(kept.getByRole('img', { name: `The route: Ithaca, Noon, ${DUSK}` })).toBeVisible();
  await expect(kept.getByRole('img', { name: 'A portrait of Odysseus' })).toHaveJSProperty('naturalWidth', 40);
  await expect(kept.getByRole('img', { name: 'A hidden cove' })).toHaveJSProperty('naturalWidth', 60);
  await expect(kept.locator('script')).toHaveCount(0);
  const fonts = await kept.evaluate(async () =>
    [...(await document.fonts.ready)].flatMap(({ family, status }) => (status === 'loaded' ? family : [])),
  );
  expect(fonts).toEqual(expect.arrayContaining(['Marcellus', 'Alegreya']));
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([kept.url()]);
});

test('on A5 and on A4, the contents give the page on which each chapter starts', async ({ host, person }, info) => {
  const pdftotext = installed('pdftotext');
  const days = Array.from({ length: 150 }, (_, day) =>
    'They row on, and the wind is against them. '.repeat(1 + (day % 11)),
  );
  const page = await person(PHONE);
  await openEpic(page, await ended(host, days));
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printing', '');
  });

  for (const [paper, points] of Object.entries({ A5: 420, A4: 595 })) {
    // The pages are counted on the screen, whose width must not matter.
    if (paper === 'A4') await page.setViewportSize({ width: 1440, height: 900 });
    await press(page, 'Print');
    if (paper === 'A5') await audit(page, 'print');
    await press(dialog(page), new RegExp(`^${paper}`));
    await expect(page.locator('body')).toHaveAttribute('data-printing');
    await page.evaluate(() => document.body.removeAttribute('data-printing'));
    const titles = await page.locator('.printed section h2').allTextContents();
    const path = info.outputPath(`${paper}.pdf`);
    const pdf = await page.pdf({ path, preferCSSPageSize: true });
    expect(Number(/MediaBox \[0 0 ([\d.]+)/.exec(pdf.toString('latin1'))?.[1])).toBeCloseTo(points, -1);

    const sheets = (await pdftotext('-layout', path, '-')).stdout.split('\f');
    const rows = sheets.map((sheet) => sheet.trim().split(/\s*\n\s*/));
    const contents = rows.find(([first]) => first === 'Contents') ?? [];
    const numbers = contents.flatMap((row) => /\s(\d+)$/.exec(row)?.[1] ?? []).map(Number);
    expect(numbers).toHaveLength(titles.length);
    expect(numbers.at(-1)).toBeGreaterThan(titles.length + 10);
    for (const [index, number] of numbers.entries()) {
      expect(rows[number - 1].slice(0, 2), `${paper}, page ${number}`).toContain(titles[index]);
      expect(rows[number - 1].at(-1)).toBe(String(number));
    }
    expect(sheets.join('')).toContain('<script>alert(1)</script>');
    expect(sheets.join('')).not.toContain('Markdown');
  }
});

test('a reveal is copied as a picture, and the ending is downloaded with no clipboard', async ({
  host,
  person,
}, info) => {
  const page = await person({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(await ended(host));

  await press(chronicle(page), 'Copy as a picture');
  await expect(page.getByRole('alert')).toHaveText('The picture is copied. Paste it into a chat.');
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType('image/png'))).width;
  });
  expect(width).toBe(1200);

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  const [file] = await Promise.all([page.waitForEvent('download'), press(stage(page), 'Copy as a picture')]);
  await file.saveAs(info.outputPath('ending.png'));
  expect(readFileSync(info.outputPath('ending.png')).toString('latin1', 1, 4)).toBe('PNG');
});
