import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import { all, figuresOf, legalPlacements, need, ODYSSEUS } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { findBrowser, THIS_MACHINE } from '../scripts/browser';
import { firstScreenKb } from '../scripts/build/first-screen';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/** Lighthouse's slow 4G: 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up. No TCP or TLS handshake is added. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWING = 4;
const FRAME_MS = 1000 / 60;
const STAGE = '[aria-label="Stage"]';

// As much of the page as is used here. The DOM's own types would leak into the server's, which are checked with these.
type Found = { textContent: string; form: { requestSubmit(): void } | null; focus(): void };
declare const document: {
  querySelector(selector: string): Found | null;
  execCommand(command: string, showsInterface: boolean, text: string): void;
};
declare const MutationObserver: new (
  listener: (changes: unknown, observer: { disconnect(): void }) => void,
) => { observe(node: typeof document, options: { childList: boolean; subtree: boolean }): void };
declare function requestAnimationFrame(listener: (now: number) => void): void;

/** A phone with a cold cache. `busyMs` is how long its main thread has worked so far. */
async function slowPhone(browser: Browser) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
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

/** Runs in the page. It gives a name the moment it is asked for one, so that no time is the player's own. */
function joinAtOnce(stage: string): void {
  let asked = false;
  new MutationObserver((_, observer) => {
    const field = document.querySelector('form input');
    if (!asked && field) {
      asked = true;
      requestAnimationFrame(() =>
        setTimeout(() => {
          performance.mark('asked');
          field.focus();
          document.execCommand('insertText', false, 'East');
          setTimeout(() => field.form?.requestSubmit());
        }),
      );
    }
    if (!document.querySelector(stage)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('seated')));
  }).observe(document, { childList: true, subtree: true });
}

async function arrive(page: Page, link: string) {
  await page.addInitScript(joinAtOnce, STAGE);
  await page.goto(link, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('seated').length > 0, null, { polling: 250 });
  const [firstPaintMs = 0, askedForNameMs = 0, canActMs = 0] = await page.evaluate(() =>
    ['first-contentful-paint', 'asked', 'seated'].map(
      (name) => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN,
    ),
  );
  return { firstPaintMs, askedForNameMs, canActMs };
}

/** Runs in the page: the gaps between frames, from the first on which the shields lift until the outcome has landed. */
async function watchReveal(stage: string): Promise<number[]> {
  const gaps: number[] = [];
  let last = await new Promise<number>(requestAnimationFrame);
  for (let end = last + 20_000; last < end; ) {
    const now = await new Promise<number>(requestAnimationFrame);
    if (document.querySelector(stage)?.textContent?.includes('The shields lift')) end = now + 400;
    else if (gaps.length === 0) {
      last = now;
      continue;
    }
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

async function visit(browser: Browser, url: string) {
  const key = newKey();
  const { table } = (await post(url, 'tables', { name: 'North', key })).body;
  const north = await new Client(url, table, key).connect();
  const { page, busyMs } = await slowPhone(browser);
  try {
    const arrival = await arrive(page, `${url}#/join/${table}/${need(north.table, 'links').player}`);
    const arrivalBusyMs = await busyMs();

    await north.do('crew.fill');
    await north.do('crew.set-sail');
    await north.do('island.landfall', { name: 'Noon', text: 'Nothing casts a shadow here.' });
    await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
    await north.catchUp();
    await north.do('conflict.declare', {
      active: figuresOf(north.table)[0]?.id,
      resisting: ODYSSEUS,
      goal: 'Keep him for ever',
      stakes: { harm: false, detention: true },
      onMomentum: false,
      combat: false,
    });
    await north.catchUp();
    await north.do('conflict.ready', { conflict: north.live?.id, pools: north.live?.pools });
    for (const name of ['Roll', 'Lock in']) await page.getByRole('button', { name, exact: true }).tap();
    await page.getByText('Waiting for North to lock in.').first().waitFor();
    // Players take longer over a first conflict than the page takes to fetch what it may need later.
    for (let seen = -1, now = 0; seen !== now; await page.waitForTimeout(1200)) {
      seen = now;
      now = await page.evaluate(() => performance.getEntriesByType('resource').length);
    }

    const [hand] = all(north.table, 'hand');
    if (!hand) throw new Error('The dice were not rolled.');
    const before = await busyMs();
    const watching = page.evaluate(watchReveal, STAGE);
    await north.do('conflict.lock', { roll: north.live?.roll, placement: legalPlacements(hand.role, hand.rolled)[0] });
    const gaps = await watching;
    if (gaps.length === 0) throw new Error('The reveal was not shown.');
    return {
      ...arrival,
      arrivalBusyMs,
      revealFrames: gaps.length,
      /** On the main thread, which counts the two redraws that begin and end the reveal. */
      revealFramesDropped: gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME_MS) - 1), 0),
      revealLongestFrameMs: Math.max(...gaps),
      revealBusyMs: (await busyMs()) - before,
    };
  } finally {
    north.disconnect();
    await page.context().close();
  }
}

type Visit = Awaited<ReturnType<typeof visit>>;

/** Medians over `runs` new players, each opening a player link on a slow phone and then seeing a reveal. Build first. */
export async function measureBrowser(runs = 3): Promise<Visit & { firstScreenKb: number }> {
  const browser = await chromium.launch({ executablePath: findBrowser(THIS_MACHINE) });
  const data = mkdtempSync(join(tmpdir(), 'wine-dark-sea-'));
  const program = [process.execPath, join(DIST, 'server/main.js')];
  const server = launch(['--host', '127.0.0.1', '--port', '0', '--data', data], {}, program);
  try {
    const url = new URL(await server.address()).href;
    const visits: Visit[] = [];
    while (visits.length < runs) visits.push(await visit(browser, url));
    const median = (figure: keyof Visit) =>
      Math.round(visits.map((one) => one[figure]).sort((a, b) => a - b)[Math.floor(runs / 2)] ?? Number.NaN);
    return {
      firstScreenKb: firstScreenKb(join(DIST, 'web')),
      firstPaintMs: median('firstPaintMs'),
      askedForNameMs: median('askedForNameMs'),
      canActMs: median('canActMs'),
      arrivalBusyMs: median('arrivalBusyMs'),
      revealFrames: median('revealFrames'),
      revealFramesDropped: median('revealFramesDropped'),
      revealLongestFrameMs: median('revealLongestFrameMs'),
      revealBusyMs: median('revealBusyMs'),
    };
  } finally {
    await browser.close();
    await server.stop();
    rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.table(await measureBrowser());
