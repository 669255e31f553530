import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { expect, test } from './support/fixtures';
import {
  ashore,
  box,
  button,
  chat,
  chronicle,
  company,
  declare,
  expectArranged,
  expectOutcome,
  lockIn,
  press,
  roll,
  stage,
} from './support/moves';
import { startProxy } from './support/proxy';
import { declareBy, lockBy, tableAshore } from './support/seated';

test.use({ idles: true });

async function tell(page, text) {
  await page.getByLabel('Add to the story').fill(text);
  await page.keyboard.press('Enter');
}

test('words that are on their way stay put once they are stored, and their button keeps the focus', async ({
  host,
  person,
}) => {
  const { east, sit } = await tableAshore(host);
  const page = await sit(await person(), east);
  // It is fetched apart, and would raise the story if it came only with the server's return.
  await expect(stage(page).getByRole('note', { name: 'Lesson' })).toBeVisible();
  await host.stop();
  await page.getByLabel('Add to the story').fill('He wades ashore.');
  await press(page, 'Tell it');
  await expect(chronicle(page)).toContainText('He wades ashore. Sending…');
  await expect(button(page, 'Tell it')).toBeFocused();
  const words = chronicle(page).getByText('He wades ashore.');
  const { x, y } = await words.boundingBox();
  await host.start();
  await expect(chronicle(page)).toContainText('He wades ashore. East');
  expect(await words.boundingBox()).toMatchObject({ x, y: expect.closeTo(y, 0) });
});

test('words and dice are not shown twice between their news and their answer', async ({ host, person }) => {
  const { east, sit } = await tableAshore(host);
  const page = await person();
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((packet) => `${packet}`.startsWith('43') || socket.send(packet));
  });
  await sit(page, east);
  await tell(page, 'He wades ashore.');
  await tell(page, '/roll 1d6');
  await page.getByPlaceholder('Say something').fill('Back soon.');
  await page.keyboard.press('Enter');
  await expect(chronicle(page)).toHaveText(/^(?!.*Sending).*He wades ashore\. East.*rolls d6/);
  await expect(chat(page)).toHaveText(/^(?!.*Sending).*East: Back soon\./);
});

test('an invitation that is opened while the server is down fills in once it is back', async ({ host, person }) => {
  const { table, links } = await tableAshore(host);
  const page = await person();
  const failures = { invitation: 0, recall: 0 };
  for (const name of ['invitation', 'recall'])
    await page.route(`**/${name}`, (route) => (failures[name]++ < 2 ? route.abort() : route.continue()));
  await page.goto(`${host.url}#/join/${table}/${links.player}`);
  await expect(page.getByText('The server cannot be reached. Trying again…')).toBeVisible();
  await expect(page.getByText('Aboard: North and East')).toBeVisible();
  await expect.poll(() => failures.recall).toBe(3);
});

test('a lost connection shows, mends itself, and sends what was waiting once', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await host.stop();
  await expect(east.getByRole('alert')).toContainText('Connection lost');
  await tell(east, 'Typed in the dark.');
  await tell(east, 'And another.');
  await expect(east.getByRole('alert')).toContainText('2 moves will be sent');
  await expect(chronicle(east)).toContainText('Typed in the dark. Sending…');

  await host.start();
  await expect(east.getByRole('alert')).toHaveCount(0);
  await expect(east.getByLabel('Add to the story')).toHaveValue('');
  await tell(east, 'And in the light.');
  await expect(chronicle(north)).toContainText(/Typed in the dark.*And another.*And in the light/);
  await expect(chronicle(north).getByText('Typed in the dark.')).toHaveCount(1);
});

test('a die, a throw and a telling show at once, and as unconfirmed until they are stored', async ({
  host,
  person,
}) => {
  const { north, east, queen, sit } = await tableAshore(host);
  await declareBy(east, 'odysseus', queen);
  const page = await sit(await person(), east);
  const die = stage(page).locator('[data-own="true"] button').first();
  const unpressed = await die.evaluate((chip) => getComputedStyle(chip).color);
  await host.stop();
  await die.click();
  await tell(page, '/roll 2d6');
  await expect(die).toHaveCSS('border-style', 'dashed');
  await expect(die).not.toHaveCSS('color', unpressed);
  await expect(chronicle(page)).toContainText('/roll 2d6 Sending…');

  await host.start();
  await expect(die).toHaveAttribute('aria-pressed', 'true');
  await expect(die).toHaveCSS('border-style', 'solid');
  await expect(chronicle(page)).not.toContainText('Sending');
  for (const client of [north, east]) await client.connect();
  host.dice({ active: '6 5 4', resisting: '3 2 1' });
  await sayReady(east, north);
  await lockBy(north, '3 2 1');
  await lockBy(east, '6 5 4');
  await expect(button(page, 'Continue')).toBeVisible();
  await host.stop();
  await tell(page, 'She yields.');
  await expect(chronicle(page)).toContainText('She yields. Sending…');
});

for (const mishap of ['a reconnection', 'a reload']) {
  test(`a command whose answer was lost is resent after ${mishap}, and counts once`, async ({ host, person }) => {
    const [north, east] = [await person(), await person()];
    const proxy = await startProxy();
    proxy.target = host.port;
    await host.stop();
    await host.start({ flags: ['--trust-proxy', '1'] });
    await ashore(`http://127.0.0.1:${proxy.port}/`, north, east);

    proxy.dropsAnswers = true;
    await tell(east, 'Said once.');
    await expect.poll(() => host.query("SELECT 1 FROM entries WHERE entry LIKE '%Said once%'")).toHaveLength(1);
    await expect(chronicle(east)).toContainText('Said once. Sending…');
    proxy.dropsAnswers = false;
    if (mishap === 'a reload') await east.reload();
    else proxy.cut();

    await expect(chronicle(east)).toHaveText(/^(?!.*Sending).*Said once\. East/);
    await expect(chronicle(east).getByText('Said once.')).toHaveCount(1);
    proxy.close();
  });
}

test('two tabs on a seat agree, and act once @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  const tab = await east.context().newPage();
  await tab.goto(east.url());
  await declare(east, 'Win her trust');
  await roll(host, { active: '6 5 4', resisting: '1 1 1' }, north);
  await button(tab, 'Action: 6').press('ArrowRight');
  for (const page of [east, tab]) await expectArranged(page, '5 6 4');
  await lockIn(east);
  await expect(button(tab, 'Lock in')).toHaveCount(0);
  await east.close();
  await lockIn(north);

  await expectOutcome('Odysseus wins, with momentum', tab);
  await expect(company(north)).not.toContainText('away');
});

test('a browser left open across an upgrade reloads itself, and keeps its drafts @slow', async ({
  host,
  person,
}, info) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await box(east).fill('Half a thou');

  const pages = info.outputPath('pages');
  cpSync('dist/web', pages, { recursive: true });
  const index = join(pages, 'index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replace('<html', '<html data-version="next"'));
  await host.stop();
  await host.start({ pages });

  await expect(east.locator('html')).toHaveAttribute('data-version', 'next');
  await expect(box(east)).toHaveValue('Half a thou');
});

test('a crash in one panel leaves the rest of the table working', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  // An entry that React cannot draw, put in on its way to this one browser.
  await east.routeWebSocket(/socket\.io/, (page) => {
    page.connectToServer().onMessage((message) => page.send(String(message).replace('"Poison."', '{"not":"text"}')));
  });
  await ashore(host.url, north, east);
  await tell(north, 'Poison.');

  await expect(east.getByRole('alert')).toHaveText(/The story could not be shown/);
  await declare(east, 'Sail on regardless');
  await expect(stage(east)).toContainText('Waiting for North to roll');
});

test('dice that are locked in while the server is down stop moving, and are the ones that are played', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await declare(east, 'Win her trust');
  await roll(host, { active: '6 5 4', resisting: '1 1 1' }, north);
  await expectArranged(east, '6 5 4');
  await host.stop();
  await lockIn(east);
  await expect(stage(east)).toContainText('Sending your dice');
  await expect(button(east, 'Action: 6')).toHaveCount(0);

  await host.start();
  await lockIn(north);
  await press(east, 'Continue');
  for (const name of ['Odysseus: 6, 5, 4', 'The Exiled Queen: 1, 1, 1'])
    await expect(chronicle(north).getByRole('img', { name })).toBeVisible();
});
