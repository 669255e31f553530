import { readFileSync } from 'node:fs';
import type { WebSocket } from '@playwright/test';
import { startTable } from '@wine-dark-sea/testkit/server/steps';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  ashore,
  box,
  button,
  callReckoning,
  chronicle,
  company,
  dialog,
  expectOffered,
  expectOutcome,
  fromMenu,
  join,
  press,
  stage,
  startVoyage,
  steer,
  unfold,
} from './support/moves';
import { declareBy, tableAshore } from './support/seated';

test('the invitation has both links, with codes, and warns that they are local', async ({ host, person }) => {
  const north = await person({ permissions: ['clipboard-read', 'clipboard-write'] });
  const links = await startVoyage(north, host.url);
  await press(north, 'Invite');

  await expect(dialog(north)).toContainText('These links work only on this computer');
  await expect(dialog(north).getByRole('img', { name: /QR code/ })).toHaveCount(2);
  await expect(north.getByLabel('Player link')).not.toBeEditable();
  await press(north, 'Copy for spectators');
  await expect(dialog(north)).toContainText('Copied.');
  expect(await north.evaluate(() => navigator.clipboard.readText())).toBe(links.spectator);
});

test('a bad link, a borrowed address and a taken name each say what is wrong', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  const links = await startVoyage(north, host.url);
  const lines: WebSocket[] = [];
  east.on('websocket', (line) => lines.push(line));
  const open = () => lines.filter((line) => !line.isClosed()).length;

  await east.goto(`${links.player.slice(0, -4)}AAAA`);
  await expect(east.getByRole('alert')).toContainText('This link opens no table here');
  await east.goto(north.url());
  await expect(east.getByRole('alert')).toContainText('a seat that this browser does not hold');
  await east.goto(links.player);
  await east.getByLabel('Your name').fill('north');
  await press(east, 'Join the voyage');
  await expect(east.getByRole('alert')).toContainText('already called North');
  // A line that was opened for a seat is closed if no seat comes of it.
  await expect.poll(open).toBe(0);
  await join(east, links.player, 'East');
  await expect.poll(open).toBe(1);

  await north.goto(links.player);
  await north.getByRole('link', { name: 'Return to your seat as North' }).click();
  await expect(company(north)).toContainText('North (you)');
});

test('a late joiner gets a seat and makes a mariner', async ({ host, person }) => {
  const [north, east, west] = [await person(), await person(), await person()];
  const links = await ashore(host.url, north, east);
  await join(west, links.player, 'West');
  await expect(stage(west)).toContainText('Your move: make a mariner');
  await expectInView('late', { north, west });
  await press(west, 'Suggest one');
  await west.getByLabel('Mariner’s name').fill('Kalchas');
  await press(west, 'Add this mariner');

  await expect(box(west)).toHaveAttribute('placeholder', 'What does Kalchas say or do?');
  await expect(chronicle(north)).toContainText(/West comes aboard.*joined by .*Kalchas/);
});

test('notes are private until they are passed on, and drafts survive other moves and a reload', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await east.getByLabel('Say something').fill('Half a thou');
  await east.getByLabel('Add to the story').fill('Half a li');
  await north.getByLabel('Add to the story').fill('A bell rings inland.');
  await north.keyboard.press('Enter');
  await expect(chronicle(east)).toContainText('A bell rings inland. North');
  await east.reload();
  await expect(east.getByLabel('Say something')).toHaveValue('Half a thou');
  await expect(east.getByLabel('Add to the story')).toHaveValue('Half a li');

  for (const page of [north, east]) await fromMenu(page, 'Notes');
  await north.getByLabel('New note').fill('She is stalling for the tide.');
  await press(north, 'Keep the note');
  await north.getByText('Pass on a copy').click();
  await expect(east.locator('body')).not.toContainText('stalling');
  await press(north, 'To East');
  await expect(east.getByRole('article')).toContainText(/From North.*She is stalling for the tide/);
});

test('the GM makes a figure, records and mends a vulnerability, and corrects a sheet in the open', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await press(north, 'Bring on a figure');
  await north.getByLabel('Figure’s name').fill('The Swarm');
  await north.getByLabel('Status').selectOption('divine');
  await press(north, 'Bring them on');
  await expectOffered(east, 'Who resists', 'The Swarm');

  await press(north, 'Sheet of Odysseus');
  await north.getByLabel('New vulnerability').fill('stung');
  await press(north, 'Record it');
  await press(north, 'Mend stung');
  await press(north, 'More Wanderlust');
  await press(north, 'Add a motivation');
  await north.getByLabel('Motivation', { exact: true }).fill('To taste that honey');
  await press(north, 'Save the motivation');
  await expect(chronicle(east)).toContainText(
    /vulnerable: “stung”.*mended of “stung”.*corrected by the GM.*4\s→\s5.*adds the motivation “To taste that honey”/,
  );

  await press(east, 'Sheet of Odysseus');
  await expect(dialog(east)).toContainText('To taste that honey');
  const others = dialog(east)
    .getByRole('button')
    .filter({ hasNotText: /^(advanced|fulfilled|given up)$/ });
  await expect(others).toHaveText(['Close', 'Pause the table', 'Pick another emblem', 'Add a portrait']);
});

test('when both scores run out together, his holder picks the ending @slow', async ({ host, person }) => {
  const [north, east] = [await person(), await person()];
  await ashore(host.url, north, east);
  await press(north, 'Sheet of Odysseus');
  for (const fate of ['Mortality', 'Wanderlust']) {
    for (const score of [3, 2]) {
      await press(north, `Less ${fate}`);
      await expect(north.getByRole('region', { name: 'Fate of Odysseus' })).toContainText(`${score} ${fate}`);
    }
  }
  await press(north, 'Close');
  await callReckoning(north);
  for (const from of ['death', 'home'] as const) for (const page of [north, east]) await steer(page, 'Nearer', from);
  for (const page of [north, east]) for (const index of [0, 1]) await button(page, 'I agree').nth(index).click();
  await expect(stage(north).getByText(/Agreed: North and East/)).toHaveCount(2);
  await press(north, 'Done');
  await press(north, 'End the voyage');
  await expect(dialog(north)).toContainText('Still answering: East');
  await press(north, 'Go on anyway');
  await expect(stage(north)).toContainText('Waiting for East to choose');
  await expectInView('crossroads', { north, east }, { choosing: true });
  await press(east, 'Odysseus settles');
  await expectOutcome('Odysseus settles', north);
});

test('the rules open at the matter in hand, and can be searched', async ({ host, person }) => {
  const table = await tableAshore(host);
  await declareBy(table.east, 'odysseus', table.queen);
  const north = await table.sit(await person(), table.north);
  await unfold(north, 'More dice');
  await press(north, 'How dice are gathered');
  await expect(dialog(north).getByRole('heading', { name: 'Gathering dice' })).toBeInViewport();

  const source = readFileSync('apps/web/src/widgets/reference/Reference.tsx', 'utf8');
  const topics = [...source.matchAll(/\| '(.+)'/g)].map(([, topic]) => topic);
  expect(topics.length).toBeGreaterThan(5);
  for (const name of topics) await expect(dialog(north).getByRole('heading', { name, exact: true })).toBeAttached();
  await north.getByLabel('Search the rules').fill('Wenman');
  await expect(dialog(north).getByRole('heading', { level: 3 })).toHaveText(['Credits', 'War of words']);
});

test('the rules’ search marks its best hit, and jumps to it', async ({ host, person }) => {
  const { north, sit } = await tableAshore(host);
  const page = await sit(await person(), north);
  await fromMenu(page, 'Rules');
  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 740 });
    const search = page.getByLabel('Search the rules');
    await search.fill('helpers');
    const rule = dialog(page).getByText(/is another character, put forward/);
    await expect(rule).toBeInViewport();
    await expect(rule.locator('mark')).toHaveText('helper');
    await expect(search).toBeInViewport();
    await audit(page, 'rules-search');

    await search.fill('What happens on a tie?');
    await expect(dialog(page).getByRole('heading', { name: 'Ties and holds' })).toBeInViewport();
    await search.fill('xyzzy');
    await expect(dialog(page).getByRole('status')).toHaveText('No rule mentions that.');
  }
});

test.describe('once a seat counts as absent', () => {
  test.use({ hosting: { absentAfterMs: 1 } });

  test('any player can take the GM’s role, and lend out an absent player’s characters @slow', async ({
    host,
    person,
  }) => {
    const [north, east, west, south] = [await person(), await person(), await person(), await person()];
    await ashore(host.url, north, east, { West: west, South: south });
    await north.close();
    await expect(company(west)).toContainText('North GM away');
    await press(west, 'Become the GM');
    await expect(west.getByLabel('Speak as')).toContainText('The Exiled Queen');

    await east.close();
    await press(west, 'Lend their characters');
    await expect(company(south)).toContainText('South (you) Odysseus');
  });
});

test('Back closes a dialog, and stays at the table', async ({ host, person }) => {
  const north = await person();
  await startVoyage(north, host.url);
  await fromMenu(north, 'Rules');
  await expect(dialog(north)).toBeVisible();
  await north.goBack();

  await expect(north.getByRole('dialog')).toHaveCount(0);
  await expect(stage(north)).toBeVisible();
});

test('a friend who opens another player’s address lands in their own seat', async ({ host, person }) => {
  const { table, north, east, sit } = await tableAshore(host);
  const page = await sit(await person(), east);
  await expect(page).toHaveURL(new RegExp(`/${east.seat}$`));
  await page.goto('about:blank');
  await page.goto(`${host.url}#/table/${table}/${north.seat}`);
  await expect(company(page)).toContainText('East (you)');
  await expect(page).toHaveURL(new RegExp(`/${east.seat}$`));
});

test('a player changes their name, and then leaves the table', async ({ host, person }) => {
  const table = await tableAshore(host, ['West']);
  const [north, east] = [
    await table.sit(await person(), table.north),
    await table.sit(await person(PHONE), table.east),
  ];
  await fromMenu(east, 'Seats');
  await east.getByText('Change your name').tap();
  await east.getByLabel('Your name').fill('Euros');
  await press(east, 'Rename');
  await expect(company(north)).toContainText('Euros Odysseus');

  // Closing the dialogs goes back through the history, and a slow phone may take long over that.
  await east.evaluate(() => {
    const go = history.go.bind(history);
    history.go = (steps) => void setTimeout(go, 500, steps);
  });
  await press(east, 'Leave the table');
  await press(east, 'Give up my seat');
  await expect(chronicle(north)).toContainText(/East is now called Euros.*Euros leaves the table/);
  await expect(company(north)).toHaveText(/^(?!.*Euros).*West Odysseus/);
  await expect(button(east, 'Start a voyage')).toBeVisible();
  await expect(east.getByRole('region', { name: 'Your voyages' })).toHaveCount(0);
});

test('lowering the mariners each asks first, and leaves the extra ones behind', async ({ host, person }) => {
  const { table, north, join: seat } = await startTable(host);
  await seat('East');
  const page = await person();
  await page.goto(`${host.url}#/seat/${table}/${north.key}`);
  await press(page, 'Settings');
  await press(page, 'More mariners each');
  await expect.poll(() => north.table.voyage.get('voyage').marinersEach).toBe(2);
  await north.do('crew.fill');
  const crew = page.getByRole('region', { name: 'Crew', exact: true }).getByRole('button');
  await expect(crew).toHaveCount(4);

  await press(page, 'Less mariners each');
  await expect(dialog(page)).toContainText(/That takes \S+ and \S+ off the ship/);
  await expect(crew).toHaveCount(4);
  await press(page, 'Leave them behind');
  await expect(crew).toHaveCount(2);
});
