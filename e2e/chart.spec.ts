import type { Locator, Page } from '@playwright/test';
import { islandOf, need } from '@wine-dark-sea/rules/core';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { expect, PHONE, test } from './support/fixtures';
import {
  button,
  chronicle,
  dialog,
  expectNoSidewaysScroll,
  join,
  landfall,
  press,
  setSail,
  startVoyage,
} from './support/moves';

const chart = (within: Page | Locator) => within.getByRole('application', { name: 'Sea chart' });

async function middleOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error('That is not on the screen.');
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** North, who is a program, has made landfall at Noon. */
async function atNoon(url: string) {
  const key = newKey();
  const { table } = (await post(url, 'tables', { name: 'North', key })).body;
  const north = await new Client(url, table, key).connect();
  const { player, spectator } = need(north.table, 'links');
  await post(url, `tables/${table}/seats`, { invite: player, name: 'East', key: newKey() });
  await north.do('crew.fill');
  await north.do('crew.set-sail');
  await north.do('island.landfall', { name: 'Noon', text: '' });
  return { north, link: `${url}#/watch/${table}/${spectator}` };
}

test('the GM places an island, though not on dry land, and moves it, and a ping moves nothing', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person(PHONE)];
  const links = await startVoyage(north, host.url);
  await join(east, links.player, 'East');
  await setSail(north);
  await press(north, 'Place it on the chart');

  const large = dialog(north);
  await expect(button(large, 'Place the next island')).toHaveAttribute('aria-pressed', 'true');
  const etna = await middleOf(chart(large).getByText('Etna'));
  await north.mouse.click(etna.x - 70, etna.y);
  await expect(north.getByRole('alert')).toHaveText('That is dry land. An island needs a spot in the sea.');
  await expect(large).toContainText('Pick a spot, or leave it to the wind.');
  await north.mouse.click(etna.x, etna.y + 130);
  await expect(large.getByText('It will lie south of Etna.')).toBeVisible();
  await north.reload();
  await press(north, 'Open the chart');
  await expect(large.getByText('It will lie south of Etna.')).toBeVisible();
  await press(large, 'Close');
  await landfall(north, 'Noon');
  await press(north, 'Open the chart');

  const noon = button(large, 'Read of Noon');
  await expect(button(large, 'Ping')).toHaveAttribute('aria-pressed', 'true');
  const before = await middleOf(noon);
  const [table, key] = links.spectator.split('/').slice(-2);
  const witness = await new Client(host.url, table, key).connect();
  witness.disconnect();
  expect(islandOf(witness.table)?.spot.lon).toBeCloseTo(15.4, 0);
  const pylos = await middleOf(chart(large).getByText('Pylos'));
  await north.mouse.click(pylos.x, pylos.y);
  await expect(east.getByRole('complementary', { name: 'Ping' })).toContainText(/North pings the chart .* Pylos/);
  expect(await middleOf(noon)).toEqual(before);

  await press(east, 'Look');
  await expect(dialog(east).getByText('North', { exact: true })).toBeInViewport();
  await expectNoSidewaysScroll(east);
  await expect(button(east, 'Move an island')).toHaveCount(0);
  await chart(east).tap({ position: { x: 170, y: 420 } });
  await expect(large.getByText(/^East pings the chart/)).toBeAttached();

  await press(large, 'Move an island');
  await north.mouse.click(pylos.x - 70, pylos.y + 20);
  await press(large, 'Move it');
  await expect.poll(() => middleOf(noon)).toEqual({ x: pylos.x - 70, y: pylos.y + 20 });
  await expect(button(large, 'Ping')).toHaveAttribute('aria-pressed', 'true');
});

test('a spectator pans, zooms, pings by keyboard and follows a far ping @english', async ({ host, person }) => {
  const { north, link } = await atNoon(host.url);
  const page = await person();
  await page.goto(link);
  const noon = button(page, 'Read of Noon');
  const home = await middleOf(noon);
  const span = async () => (await middleOf(chart(page).getByText('Ithaca'))).y - (await middleOf(noon)).y;
  const usual = await span();

  await page.mouse.move(home.x, home.y + 20);
  await page.mouse.down();
  await page.mouse.move(home.x + 60, home.y, { steps: 2 });
  await page.mouse.up();
  await expect.poll(() => middleOf(noon)).toEqual({ x: home.x + 60, y: home.y - 20 });
  await expect(page.getByText('pings the chart')).toHaveCount(0);
  // Out first, so that Ithaca's label stays in sight.
  await press(page, 'Zoom out');
  await expect.poll(async () => (await span()) / usual).toBeLessThan(0.7);
  await page.mouse.move(home.x, home.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await span()) / usual).toBeGreaterThan(0.75);

  for (const key of ['0', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Enter']) await chart(page).press(key);
  await expect.poll(() => middleOf(noon)).toEqual(home);
  await expect(page.getByText(/^A spectator pings the chart .* Noon/)).toBeAttached();

  await north.socket?.emitWithAck('point', { spot: { lon: -15, lat: 40 } });
  await press(page, 'Go to the ping from North');
  await expect(chart(page).getByText('OKEANOS')).toBeVisible();
  await press(page, 'Find the ship');
  await noon.click();
  await expect(dialog(page).getByRole('heading', { name: /Noon/ }).first()).toBeInViewport();
  north.disconnect();
});

test('play goes on when the chart cannot be fetched', async ({ host, person }) => {
  const { north, link } = await atNoon(host.url);
  const page = await person();
  await page.route('**/LiveChart-*.js', (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), page.goto(link)]);
  await north.do('figure.add', { sheet: { name: 'The Queen', status: 'hero', epithets: [] } });
  await expect(chronicle(page)).toContainText('Enter The Queen');
  await expect(chart(page)).toHaveCount(0);
  north.disconnect();
});
