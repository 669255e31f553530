import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContext, chromium, type Locator, type Page } from '@playwright/test';
import { all, figuresOf, legalPlacements, need, ODYSSEUS } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { findBrowser, THIS_MACHINE } from '../../scripts/browser';
import { type Effect, enterAtOnce, timeEcho, watchReveal } from './in-page';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** Lighthouse's slow 4G: 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up. No TCP or TLS handshake is added. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWING = 4;
const FRAME_MS = 1000 / 60;
/** A player reads a screen before pressing anything on it. */
const SETTLE_MS = 700;
const VISITS = 5;
const STAGE = '[aria-label="Stage"]';

/** A new tab on the phone. `busyMs` is how long its main thread has worked so far. */
async function slowTab(phone: BrowserContext) {
  const page = await phone.newPage();
  const tools = await phone.newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', SLOW_4G);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWING });
  await tools.send('Performance.enable');
  async function busyMs(): Promise<number> {
    const { metrics } = await tools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  }
  return { page, busyMs };
}

async function arrive(page: Page, link: string) {
  await page.addInitScript(enterAtOnce, STAGE);
  await page.goto(link, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('seated').length > 0, null, { polling: 250 });
  const [firstPaintMs = 0, askedForNameMs = 0, canActMs = 0] = await page.evaluate(() =>
    ['first-contentful-paint', 'asked', 'seated'].map(
      (name) => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN,
    ),
  );
  return { firstPaintMs, askedForNameMs, canActMs };
}

/** Players take longer over a first conflict than the page takes to fetch what it may need later. */
async function untilFetched(page: Page): Promise<void> {
  for (let seen = -1, now = 0; seen !== now; await page.waitForTimeout(1200)) {
    seen = now;
    now = await page.evaluate(() => performance.getEntriesByType('resource').length);
  }
}

async function echoOf(button: Locator, effect: Effect): Promise<number> {
  await button.waitFor();
  await button.page().waitForTimeout(SETTLE_MS);
  const timing = button.page().evaluate(timeEcho, effect);
  await button.tap();
  const ms = await timing;
  if (!(ms > 0)) throw new Error(`${effect.selector} was there before the press.`);
  return ms;
}

async function visit(browser: Browser, url: string) {
  const key = newKey();
  const { table } = (await post(url, 'tables', { name: 'North', key })).body;
  const north = await new Client(url, table, key).connect();
  const phone = await browser.newContext({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  const { page, busyMs } = await slowTab(phone);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = `${url}#/join/${table}/${need(north.table, 'links').player}`;
  try {
    const arrival = await arrive(page, link);
    const arrivalBusyMs = await busyMs();

    await north.do('crew.fill');
    await north.do('crew.set-sail');
    await north.do('island.landfall', { name: 'Noon', text: 'Nothing casts a shadow here.' });
    await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
    await untilFetched(page);
    const box = page.getByLabel('Add to the story');
    await box.tap();
    await box.fill('He wades ashore.');
    const passageEchoMs = await echoOf(button('Tell it'), { selector: 'main [role="log"]', words: 'He wades ashore.' });
    await north.catchUp();
    await north.do('conflict.declare', {
      active: figuresOf(north.table)[0]?.id,
      resisting: ODYSSEUS,
      goal: 'Keep him for ever',
      stakes: { harm: false, detention: true },
      onMomentum: false,
      combat: false,
    });
    const dice = `${STAGE} [data-own="true"]`;
    const die = page.locator(`${dice} [aria-pressed="false"]`).first();
    const dieEchoMs = await echoOf(die, { selector: `${dice} [aria-busy="true"]` });
    await page.locator(`${dice} [aria-pressed="true"]`).waitFor();
    await north.catchUp();
    await north.do('conflict.ready', { conflict: north.live?.id, pools: north.live?.pools });
    await button('Roll').tap();
    const lockEchoMs = await echoOf(button('Lock in'), { selector: STAGE, words: 'Sending your dice' });
    await page.getByText('Waiting for North to lock in.').first().waitFor();
    await page.waitForTimeout(SETTLE_MS);

    const [hand] = all(north.table, 'hand');
    if (!hand) throw new Error('The dice were not rolled.');
    const before = await busyMs();
    const watching = page.evaluate(watchReveal, STAGE);
    await north.do('conflict.lock', { roll: north.live?.roll, placement: legalPlacements(hand.role, hand.rolled)[0] });
    const gaps = await watching;
    if (gaps.length === 0) throw new Error('The reveal was not shown.');
    const revealBusyMs = (await busyMs()) - before;
    await page.close();
    const warm = await arrive((await slowTab(phone)).page, link);
    return {
      ...arrival,
      arrivalBusyMs,
      canActAgainMs: warm.canActMs,
      passageEchoMs,
      dieEchoMs,
      lockEchoMs,
      revealFrames: gaps.length,
      /** On the main thread, which counts the two redraws that begin and end the reveal. */
      revealFramesDropped: gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME_MS) - 1), 0),
      revealLongestFrameMs: Math.max(...gaps),
      revealBusyMs,
    };
  } finally {
    north.disconnect();
    await phone.close();
  }
}

export type Visit = Awaited<ReturnType<typeof visit>>;

/** Each is a new player, who opens a player link on a slow phone, plays a conflict and comes back. Build first. */
async function visits(): Promise<Visit[]> {
  const browser = await chromium.launch({ executablePath: findBrowser(THIS_MACHINE) });
  const data = mkdtempSync(join(tmpdir(), 'wine-dark-sea-'));
  const program = [process.execPath, join(DIST, 'server/main.js')];
  const server = launch(['--host', '127.0.0.1', '--port', '0', '--data', data], {}, program);
  try {
    const url = new URL(await server.address()).href;
    const made: Visit[] = [];
    while (made.length < VISITS) made.push(await visit(browser, url));
    return made;
  } finally {
    await browser.close();
    await server.stop();
    rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  }
}

console.log(JSON.stringify(await visits()));
