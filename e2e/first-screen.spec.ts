import type { Route } from '@playwright/test';
import { need } from '@wine-dark-sea/rules/core';
import { poolOf } from '@wine-dark-sea/rules/features';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { firstScreen, firstScreenKb } from '../scripts/build/first-screen';
import { expect, test } from './support/fixtures';
import {
  box,
  button,
  callReckoning,
  chronicle,
  declare,
  dialog,
  join,
  lockIn,
  press,
  roll,
  setSail,
} from './support/moves';
import { tableAshore } from './support/seated';

// These go by what is fetched.
test.use({ pseudo: false, idles: true });

test('220 kB of scripts are enough to take a seat and play a conflict', async ({ host, person }) => {
  expect(firstScreenKb('dist/web')).toBeLessThanOrEqual(220);
  const counted = firstScreen('dist/web');
  const [north, east] = [await person(), await person()];
  for (const page of [north, east]) {
    const uncounted = ({ pathname }: URL) => pathname.endsWith('.js') && !counted.has(pathname.replace('/assets/', ''));
    await page.route(uncounted, (route) => route.abort());
  }
  const key = newKey();
  const { table } = (await post(host.url, 'tables', { name: 'North', key })).body;
  const watcher = await new Client(host.url, table, key).connect();
  const { player } = need(watcher.table, 'links');
  await north.goto(`${host.url}#/seat/${table}/${key}`);
  await join(east, `${host.url}#/join/${table}/${player}`, 'East');
  await expect(east.getByRole('heading', { name: 'What is Odysseus known as?' })).toBeVisible();
  await setSail(north);
  await press(north, 'Make landfall');
  await press(north, 'Ask East');
  await press(east, 'I said it aloud');
  await press(north, /^(Bring them on|Read out the set-up)$/);
  await expect(chronicle(east)).toContainText('Enter');
  await declare(east, 'Borrow her pilot');
  await watcher.catchUp();
  // The oracle chose who resists, and so how many dice they have.
  const ones = '1'.repeat(poolOf(watcher.live.resisting, 'resisting'));
  await roll(host, { active: '6 5 4', resisting: [...ones].join(' ') }, north);
  await lockIn(north, east);
  await box(east).fill('She lends him her best.');
  await press(east, 'Tell what happens');
  await expect(chronicle(north)).toContainText('She lends him her best.');
});

test('a guest takes a seat before the table’s script has come, and can try again if it does not', async ({
  host,
  person,
}) => {
  const { table, links } = await tableAshore(host);
  const page = await person();
  const asking = new Promise<Route>((resolve) => page.route('**/assets/Pages-*.js', resolve, { times: 1 }));
  await page.goto(`${host.url}#/join/${table}/${links.player}`, { waitUntil: 'commit' });
  await page.getByRole('textbox').fill('Guest');
  await press(page, 'Join the voyage');
  await expect(page).toHaveURL(/#\/table\//);
  await (await asking).abort();
  await expect(page.getByRole('alert')).toContainText('The page could not be fetched.');
  await press(page, 'Try again');
  await expect(chronicle(page)).toContainText('Guest');
});

test('a screen that fails to arrive says so, takes nothing with it, and comes on trying again', async ({
  host,
  person,
}) => {
  const { north, sit } = await tableAshore(host);
  const page = await sit(await person(), north);
  // The rule book comes as several scripts and a style sheet.
  await press(page, 'Menu');
  await expect(button(page, 'Rules')).toBeVisible();
  await page.route('**/assets/*', (route) => route.abort());
  await press(page, 'Rules');
  await expect(dialog(page).getByRole('alert')).toContainText('The rule book could not be fetched.');
  await page.unroute('**/assets/*');
  await press(dialog(page), 'Try again');
  await expect(dialog(page).getByRole('heading', { name: 'Gathering dice' })).toBeVisible();
});

test('Mend comes with the reactions that stand before it, or alone if they fail', async ({ host, person }) => {
  const { north, sit } = await tableAshore(host);
  const page = await person();
  const asking = new Promise<Route>((resolve) => page.route('**/assets/Reactions-*.js', resolve, { times: 1 }));
  await sit(page, north);
  await box(page).fill('She counts their cloaks.');
  await press(page, 'Tell it');
  await press(page, /^React to “She counts/);
  await expect(button(page, /^React to “She counts/)).toHaveAttribute('aria-expanded', 'true');
  await expect(button(page, /^Mend/)).toHaveCount(0);
  await page.route('**/assets/Reactions-*', (route) => route.abort());
  await (await asking).abort();
  await expect(button(page, /^Mend/)).toBeVisible();
});

test('what play may come to is fetched while idle, and the other systems are not', async ({ host, person }) => {
  const { north, sit } = await tableAshore(host);
  const page = await person();
  const fetched: string[] = [];
  page.on('requestfinished', (request) => fetched.push(/assets\/(\w+)-/.exec(request.url())?.[1] ?? ''));
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await sit(page, north);
  // Each is fetched into the cache and then imported from it, and the front page comes last.
  await expect.poll(() => fetched.filter((name) => name === 'FrontPage')).toHaveLength(2);
  expect(sockets, 'Taking the secret out of the address keeps the connection').toBe(1);
  expect(fetched.filter((name) => name === 'Begin' || name === 'Stage')).toEqual([]);
  await page.route('**/assets/*', (route) => route.abort());
  await callReckoning(page);
  await expect(page.getByRole('group', { name: 'Nearer to death' })).toBeVisible();
});
