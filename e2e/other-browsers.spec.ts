import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { need } from '@wine-dark-sea/rules/core';
import { headlineOf } from '../apps/web/src/text/conflict';
import { expect, test } from './support/fixtures';
import { firefox, type OtherBrowser, webkit } from './support/other-browsers';
import { tableAshore } from './support/seated';

const BOX = '//main//textarea';
const BOX_HEIGHT = `document.querySelector('main textarea')?.offsetHeight ?? 0`;
const PASSAGE = 'The oars go in, and come out, and the island is no nearer than it was at dawn. '.repeat(3).trim();

/** A step that has just appeared ignores the pointer for a moment, so each press is tried until it has had its `effect`. */
async function press(browser: OtherBrowser, name: string, effect: () => unknown) {
  await expect(async () => {
    if (!(await effect()))
      await browser.click(`(//button[normalize-space()="${name}" or @aria-label="${name}"])[last()]`);
    await expect.poll(effect, { timeout: 1500 }).toBeTruthy();
  }, name).toPass({ timeout: 30_000 });
}

const shows = (browser: OtherBrowser, words: string) => () =>
  browser.read(`document.body.innerText.includes(${JSON.stringify(words)})`);

test('Firefox and WebKit each tell a long passage, play a conflict against the other, and save the voyage', async ({
  host,
}, info) => {
  const { table, north, east } = await tableAshore(host);
  const downloads = info.outputPath('downloads');
  mkdirSync(downloads, { recursive: true });
  const browsers: OtherBrowser[] = [];
  try {
    browsers.push(await firefox(downloads));
    browsers.push(await webkit());
    const [gm, player] = browsers;
    for (const [browser, { key }, name] of [
      [gm, north, 'Firefox'],
      [player, east, 'WebKit'],
    ] as const) {
      await browser.open(`${host.url}#/seat/${table}/${key}`);
      await expect.poll(() => browser.read(BOX_HEIGHT), { timeout: 30_000 }).toBeGreaterThan(0);
      const empty = Number(await browser.read(BOX_HEIGHT));
      await browser.type(BOX, `${name}: ${PASSAGE}`);
      expect(await browser.read(BOX_HEIGHT), `${name}’s box grows`).toBeGreaterThan(1.5 * empty);
      await press(browser, 'Tell it', () =>
        north.entries.some((entry) => entry.kind === 'passage' && entry.text === `${name}: ${PASSAGE}`),
      );
    }

    await player.type(BOX, 'Borrow her pilot');
    await press(player, 'Make it a conflict', shows(player, 'Who resists?'));
    await press(player, 'The Queen', () => north.live);
    await press(gm, 'Roll', () => north.live.stage === 'placing');
    await press(gm, 'Lock in', () => north.live.resisting.locked);
    await press(player, 'Lock in', () => north.live.stage === 'revealed');
    for (const [place, browser] of browsers.entries()) {
      await expect.poll(shows(browser, headlineOf(need(north.table, 'reveal')))).toBe(true);
      await expect.poll(shows(browser, 'Dice checked')).toBe(true);
      const overflow = `[document.documentElement, document.querySelector('[aria-label="Stage"]')].map((box) => box.scrollWidth - box.clientWidth)`;
      expect(await browser.read(overflow)).toEqual([0, 0]);
      if (process.env.WDS_SHOTS)
        writeFileSync(join(process.env.WDS_SHOTS, `other-${place}.png`), await browser.picture());
      await press(
        browser,
        (await browser.read('innerWidth < 1000')) ? 'More' : 'Menu',
        shows(browser, 'Your other voyages'),
      );
      await press(browser, 'The voyage', shows(browser, 'Save the voyage'));
    }

    const saved = () =>
      readdirSync(downloads).flatMap(
        (name) => (name.endsWith('.json') && readFileSync(join(downloads, name), 'utf8')) || [],
      )[0];
    await press(gm, 'Save the voyage', saved);
    expect(saved()).toContain(`WebKit: ${PASSAGE}`);
    // WebKit's test browser would ask where to put a download, so the file is read as it is handed over.
    await player.read(
      `void (HTMLAnchorElement.prototype.click = () => {}, URL.createObjectURL = (file) => (window.saved = file, 'blob:'))`,
    );
    await press(player, 'Save the voyage', () => player.read('window.saved !== undefined'));
    expect(await player.read('window.saved.text()')).toContain(`Firefox: ${PASSAGE}`);
  } finally {
    for (const browser of browsers) await browser.close();
  }
});
