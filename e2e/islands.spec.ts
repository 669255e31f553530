import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { LIBRARY } from '@wine-dark-sea/testkit/rules/library';
import { SYSTEM_ENV } from '../apps/server/src/env/system-env';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  applyPledges,
  box,
  button,
  chronicle,
  dialog,
  expectOutcome,
  fromMenu,
  join,
  lockIn,
  press,
  roll,
  setSail,
  stage,
  startVoyage,
  steer,
  unfold,
} from './support/moves';

const LAMP_TOWN = LIBRARY.islands.get('wine-dark-sea_lamp-town');
const EXAMPLE = JSON.parse(readFileSync('docs/example-pack.json', 'utf8'));
const way = (page: Page, label: string) => press(page.getByRole('group', { name: 'Ways in' }), new RegExp(`^${label}`));

/** This browser has met every island but these. Those that begin with their temptation are the longest ago. */
async function hasMetAllBut(page: Page, ...ids: string[]) {
  const tempts = (source) => Number(LIBRARY.islands.get(source).order[0] === 'temptation');
  const met = [...LIBRARY.islands.keys()]
    .sort((a, b) => tempts(b) - tempts(a))
    .filter((source) => !ids.some((id) => source.endsWith(id)));
  await page.addInitScript(
    (met) => localStorage.setItem('wine-dark-sea:met', localStorage['wine-dark-sea:met'] ?? met),
    JSON.stringify(met),
  );
}

/** All that the server sends to this page, by any road. */
function overhear(page: Page) {
  const heard: Promise<string>[] = [];
  page.context().on('response', (response) => heard.push(response.text().catch(() => '')));
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(String(payload)))),
  );
  return async () => (await Promise.all(heard)).join('\n');
}

test('a GM runs an island from its cards, and its secret reaches no player until it is told', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person({ ...PHONE, serviceWorkers: 'allow' })];
  const heard = overhear(east);
  await hasMetAllBut(north, 'lamp-town', 'cork-feet', 'sea-lung');
  await join(east, (await startVoyage(north, host.url)).player, 'East');
  await setSail(north);
  await north.getByRole('radio', { name: /^Lamp Town/ }).check();
  await expect(north.getByRole('radio')).toHaveCount(3);
  await audit(north, 'signs');
  await expectInView('signs', { north });
  await press(north, 'Make landfall');
  await expect(chronicle(east)).toContainText(LAMP_TOWN.sign);

  await press(north, 'Ask East');
  await expect(chronicle(east)).toContainText(LAMP_TOWN.question);
  await press(east, 'I said it aloud');
  await press(north, 'Bring them on');
  await press(north, 'Pass over');
  await expect(stage(north)).toContainText(LAMP_TOWN.temptation.note);
  await expectInView('card-set-up', { north });
  await press(north, 'Read out the set-up');
  await unfold(east, 'Some ways in');
  await press(east, LAMP_TOWN.temptation.resist.label);
  await expect(box(east)).toHaveValue(`${LAMP_TOWN.temptation.resist.label}.`);
  await box(east).press('Enter');
  await audit(north, 'card-ways');
  await expectInView('card-ways', { north, east });
  // The way that was named is now the big button, and the figure's own move is not offered.
  await expect(button(north, 'Declare the temptation')).toHaveCount(0);
  await press(stage(north), new RegExp(`^${LAMP_TOWN.temptation.resist.label}`));
  await roll(host, { active: '2 2 2', resisting: '6 6 6' }, east);
  await lockIn(north, east);
  await press(east, 'Continue');
  await press(north, 'Read it out');
  await expect(chronicle(east)).toContainText(LAMP_TOWN.temptation.resist.won);

  await press(north, 'Ask the oracle');
  await press(north, 'A name');
  await press(north, /^Likely/);
  await expect(north.getByRole('status', { name: 'The oracle’s answer' })).toContainText('LikelyYes');
  await audit(north, 'ask-the-oracle');
  await press(dialog(north), 'Close');
  await press(north, 'Your plan');
  await press(north, 'Edit the secret');
  await north.getByLabel('As it will be read out').fill(`${LAMP_TOWN.secret} So it is.`);
  await audit(north, 'your-plan');
  await press(dialog(north), 'Close');

  await east.evaluate(() => navigator.serviceWorker.ready);
  const before = await heard();
  expect(before).toContain(LAMP_TOWN.temptation.note);
  for (const { secret } of LIBRARY.islands.values()) expect(before).not.toContain(secret.slice(0, 25));
  expect(before).not.toContain(LAMP_TOWN.danger.note);
  await press(north, 'Tell the secret');
  await expect(chronicle(east)).toContainText(`${LAMP_TOWN.secret} So it is.`);
});

test('a lone voyage at a server, from the front page to an ending that it was warned of @slow', async ({
  host,
  person,
}) => {
  const page = await person(PHONE);
  const lesson = page.getByRole('note', { name: 'Lesson' });
  // A browser that will keep nothing sails at the server, whose dice a test can choose.
  await page.route('**/assets/host.worker-*', (route) => route.abort());
  await hasMetAllBut(page, 'lamp-town');
  await page.goto(host.url);
  await press(page, 'Sail alone');
  await expect(lesson).toContainText('You play Odysseus and his crew');
  await expect(chronicle(page).getByRole('heading', { name: 'Lamp Town' })).toBeInViewport();
  await audit(page, 'alone-ashore');
  await press(page, 'Go ashore');
  await expect(stage(page)).toContainText('A full loss takes 2 Wanderlust.');
  await audit(page, 'alone-ways');
  await expectInView('alone-ways', { page }, { choosing: true });
  await way(page, LAMP_TOWN.moment.act.label);
  await audit(page, 'alone-gathering');
  await expectInView('alone-gathering', { page });
  await roll(host, { active: '6 6 6', resisting: '1' }, page);
  await expect(lesson).toContainText('The higher die wins each slot');
  await expectInView('alone-placing', { page });
  await lockIn(page);
  await expectOutcome('Odysseus wins, with momentum', page);
  await expect(button(page, 'Dice checked')).toBeVisible();
  await expectInView('alone-revealed', { page });
  await press(page, 'Continue');
  await expect(chronicle(page)).toContainText(LAMP_TOWN.moment.act.won);

  await press(page, 'Go on');
  await way(page, LAMP_TOWN.temptation.resist.label);
  await roll(host, { active: '6 6 6', resisting: '2 2 2 2' }, page);
  await lockIn(page);
  await expect(chronicle(page)).toContainText(LAMP_TOWN.temptation.resist.lost);
  await expect(page.getByRole('banner').getByRole('img', { name: 'Mortality 4, Wanderlust 2' })).toBeVisible();
  await press(page, 'Go on');
  await expect(chronicle(page)).toContainText(LAMP_TOWN.secret);
  await press(page, 'Go on');
  await expect(stage(page)).toContainText('The Fates have the momentum');
  await unfold(page, 'Pay another way');
  await press(stage(page), 'To see what lies behind the sunset');
  await press(dialog(page), 'Give it up');
  await expect(chronicle(page)).toContainText(LAMP_TOWN.follows.words);
  await press(page, 'Call the reckoning');
  await expect(stage(page)).toContainText(LAMP_TOWN.reckoning);
  await expectInView('alone-reckoning', { page });
  await steer(page, 'Nearer', 'home');
  await applyPledges(page);
  await expect(page.getByRole('radio')).toHaveCount(3);
  await audit(page, 'alone-at-sea');
  await expectInView('alone-at-sea', { page });

  await press(page, 'Sail on');
  const giveWay = page.locator('[data-way="yield"]');
  await press(page, 'Go ashore');
  await expect(giveWay).toContainText('Then Odysseus settles');
  await giveWay.tap();
  await expect(dialog(page)).toContainText('This takes his last Wanderlust.');
  await press(dialog(page), 'Go on');
  await expect(stage(page).getByRole('heading', { name: 'Odysseus settles' })).toBeVisible();
  await expect(stage(page)).toContainText('To see what lies behind the sunset. He gave it up.');
  await expect(button(stage(page), 'Read the epic')).toBeInViewport({ ratio: 1 });
});

test.describe('with real dice', () => {
  test.use({ hosting: { env: SYSTEM_ENV } });

  test('an island is written and exported, and a friend opens the pack and plays its feat against the Fates @slow', async ({
    host,
    person,
  }) => {
    const [north, east, friend] = [await person(), await person(), await person(PHONE)];
    await join(east, (await startVoyage(north, host.url)).player, 'East');
    await setSail(north);
    await press(north, 'Your islands');
    await press(north, 'Write an island');
    await expect(dialog(north)).toContainText('In the name: A name for the island is needed.');
    const fill = async (part: string, label: string, words: string) => {
      await press(north, `Edit ${part}`);
      await north.getByRole('group', { name: part, exact: true }).getByLabel(label, { exact: true }).fill(words);
    };
    await fill('the name', 'The island’s name', '<b>Noon</b>');
    await fill('inhabitant 1', 'Figure’s name', 'The Salter');
    await fill('the temptation', 'Their goal', 'Keep him');
    await fill('the danger', 'Their goal', 'Salt him down');
    const danger = north.getByRole('group', { name: 'the danger', exact: true });
    await danger.getByText('Act', { exact: true }).click();
    await danger.getByLabel('Act: the words on its button').fill('Run for it');
    await danger.getByLabel('How it is settled').selectOption('A foot race');
    await audit(north, 'write-an-island');
    await north.reload();
    await press(north, 'Your islands');
    await press(north, 'Keep it');
    await audit(north, 'your-islands');
    const [download] = await Promise.all([north.waitForEvent('download'), press(north, 'Export this pack')]);
    await press(north, 'Play <b>Noon</b> next');
    await press(north, 'Make landfall');
    await expect(chronicle(east).getByRole('heading', { name: '<b>Noon</b>' })).toBeVisible();

    await friend.goto(host.url);
    await press(friend, 'Sail alone');
    await fromMenu(friend, 'Your islands');
    const open = (name: string, text: string) =>
      friend
        .getByLabel('Pack of islands')
        .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
    await open('faulty.json', JSON.stringify({ ...EXAMPLE, title: '' }, null, 2));
    await expect(dialog(friend).getByRole('alert')).toHaveText('Line 7, title: A title is needed.');
    await open('noon.json', readFileSync(await download.path(), 'utf8'));
    await expect(friend.getByRole('region', { name: 'North’s islands' })).toContainText('<b>Noon</b>');

    await friend.evaluate(
      (met) => localStorage.setItem('wine-dark-sea:met', met),
      JSON.stringify([...LIBRARY.islands.keys()]),
    );
    await friend.goto('about:blank');
    await friend.goto(host.url);
    await press(friend, 'Sail alone');
    await press(friend, 'Go ashore');
    await way(friend, 'Run for it');
    const next = button(stage(friend), /^(Run|Close the feat)$/);
    for (let round = 1; (await next.innerText()) === 'Run'; round++) {
      await next.tap();
      await expect(chronicle(friend)).toContainText(`Round ${round}: Odysseus gains`);
    }
    await next.tap();
    await expect(button(friend, 'Go on')).toBeVisible();
  });
});
