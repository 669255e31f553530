import type { Page } from '@playwright/test';
import { counsel } from '@wine-dark-sea/rules';
import { type Chances, chancesWith, figuresOf, ODYSSEUS, oddsOf, solve } from '@wine-dark-sea/rules/core';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button, dialog, expectArranged, press, stage, unfold } from './support/moves';
import { declareBy, tableAshore } from './support/seated';

test.use({ pseudo: true });

const odds = (page: Page) => page.getByRole('region', { name: 'Odds', exact: true });
const athena = (page: Page) => page.getByRole('region', { name: 'Athena’s counsel' });
const oddsFor = (active: number, resisting: number) => oddsOf(solve({ active, resisting }));
const whole = (chance: number) => `${Math.round(100 * chance)}%`;
const success = ({ failed, unresolved }: Chances) => whole(1 - failed - unresolved);

test('the odds show what a point of fate would buy, and nothing moves as they arrive', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host);
  const [phone, spectator] = [await person(PHONE), await sit(await person(), 'spectator')];
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await phone.route('**/Odds-*.js', (route) => held.then(() => route.continue()));
  await sit(phone, east);
  await declareBy(north, queen, ODYSSEUS);
  for (const page of [phone, spectator]) await unfold(page, 'Odds');
  const pool = phone.getByRole('region', { name: 'Odysseus’s dice' });
  const depth = async () => ((await pool.boundingBox())?.y ?? 0) - ((await stage(phone).boundingBox())?.y ?? 0);
  const before = await depth();
  release();

  const now = oddsFor(4, 3);
  await expect(odds(phone)).toContainText(`Your risk of losing ${success(now)}`);
  await expect(odds(phone)).toContainText(`If you spend one more point ${success(oddsFor(4, 5))}`);
  await expect(odds(phone).getByRole('row', { name: /^Now/ }).getByRole('cell')).toHaveText([
    '29%',
    '8%',
    '10%',
    '27%',
    '26%',
    whole(now.twist),
  ]);
  expect(await depth()).toBe(before);
  expect(phone.workers()).toHaveLength(1);
  await expect(button(phone, 'Ready to roll')).toBeInViewport();
  await audit(phone, 'odds');

  await press(phone, 'More Mortality spent');
  await expect(odds(phone)).toContainText(`Your risk of losing ${success(oddsFor(4, 5))}`);
  await expect(odds(spectator)).toContainText(`The Queen succeeds ${success(oddsFor(4, 5))}`);
  await expect(odds(spectator)).toContainText(`If Odysseus spends a point ${success(oddsFor(4, 7))}`);
  await audit(spectator, 'odds');
  await press(spectator, 'How the odds are worked out');
  await expect(dialog(spectator).getByText('These worths never change')).toBeVisible();
});

for (const [lack, hobble] of Object.entries({
  'has no workers': (page: Page) => page.addInitScript('delete window.Worker'),
  'cannot fetch the worker': (page: Page) => page.context().route('**/solver.worker-*', (route) => route.abort()),
})) {
  test(`a browser that ${lack} still shows a fight’s odds`, async ({ host, person }) => {
    const { east, queen, sit } = await tableAshore(host);
    const fight = { goal: 'Cut her down', stakes: { harm: true, detention: false }, onMomentum: false, combat: true };
    await east.do('conflict.declare', { active: ODYSSEUS, resisting: queen, ...fight });
    const page = await person();
    await hobble(page);
    await sit(page, east);
    await unfold(page, 'Odds');
    await expect(odds(page)).toContainText(`Your chance to strike ${success(oddsFor(4, 3))}`);
    await expect(odds(page)).toContainText(`With one more die ${success(oddsFor(5, 3))}`);
    await expect(odds(page)).toContainText(`dying curse ${whole(oddsFor(4, 3)['dying-curse'])}`);
    await expect(odds(page).getByRole('columnheader')).toHaveText([/Kill/, /mercy/, /Wound/, /Stand/, /Miss/, /Twist/]);
  });
}

test('asking Athena makes no request and sends no frame, and she keeps to her word', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host);
  await declareBy(east, ODYSSEUS, queen);
  host.dice({ active: '6 4 2', resisting: '5 3 1' });
  await sayReady(east, north);
  const page = await person(PHONE);
  const traffic: string[] = [];
  page.context().on('request', (request) => traffic.push(request.url()));
  // A lone "3" is the socket's answer to the server's heartbeat.
  page.on('websocket', (socket) =>
    // The heartbeat and the bookmark go by the clock, whatever the player does.
    socket.on('framesent', ({ payload }) => /^3$|^\d+\["read"/.test(`${payload}`) || traffic.push(`${payload}`)),
  );
  await sit(page, east);
  await button(page, 'Ask Athena').waitFor();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
  expect(traffic.join()).toContain('solver.worker');
  traffic.length = 0;

  await press(page, 'Ask Athena');
  const chanceWith = (action: number, result: number, narration: number) =>
    `Your chance of success ${success(chancesWith(solve({ active: 4, resisting: 3 }), 'active', { action, result, narration }))}`;
  await expect(athena(page)).toContainText(chanceWith(6, 4, 2));
  const suggestion = athena(page).getByRole('listitem');
  const words = await suggestion.allTextContents();
  const [action, result, narration] = words.map((text) => Number(text.at(-1)));
  const mix = counsel({ role: 'active', rolled: [6, 4, 2, 1], activePool: 4, resistingPool: 3 });
  expect(mix.map(({ placement }) => placement)).toContainEqual({ action, result, narration });

  await button(page, 'Narration: 2').press('ArrowLeft');
  await button(page, 'Result: 2').press('ArrowLeft');
  await expect(athena(page)).toContainText(chanceWith(2, 6, 4));
  await press(page, 'Place them so');
  await expectArranged(page, `${action} ${result} ${narration}`);
  await press(page, 'Dismiss Athena');
  await press(page, 'Ask Athena');
  await expect(suggestion).toHaveText(words);
  expect(traffic).toEqual([]);

  await audit(page, 'counsel');
  await page.reload();
  await expect(suggestion).toHaveText(words);
  await page.setViewportSize({ width: 1440, height: 900 });
  await audit(page, 'counsel');
  // Locking in is heard, which shows that the silence was not the listener's fault.
  await press(page, 'Lock in');
  await expect.poll(() => traffic.join()).toContain('conflict.lock');
});

test('Athena can be asked about an empty hand', async ({ host, person }) => {
  const { north, east, sit } = await tableAshore(host);
  const epithets = [{ words: 'sleepy', place: 'before', traits: [] }];
  await north.do('figure.add', { sheet: { name: 'A shepherd', status: 'mortal', epithets } });
  const shepherd = figuresOf(north.table).find(({ name }) => name === 'A shepherd');
  await declareBy(east, ODYSSEUS, shepherd.id);
  await north.catchUp();
  const source = shepherd.epithets[0].id;
  await north.do('conflict.propose', { conflict: north.live?.id, role: 'resisting', source, dice: -1 });
  const page = await sit(await person(), north);
  await unfold(page, 'Odds');
  await expect(odds(page)).toContainText('Your risk of losing 100%');
  await sayReady(east);
  await press(page, 'Roll');
  await press(page, 'Ask Athena');
  await expect(athena(page)).toContainText(/You have no dice to place.*Your risk of losing 100%/);
});

test('a table with no odds is offered neither odds nor counsel', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host, [], ['no-odds']);
  await declareBy(east, ODYSSEUS, queen);
  const page = await person();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await sit(page, east);
  await sayReady(north);
  await expect(button(page, 'Roll')).toBeVisible();
  await expect(stage(page)).not.toContainText(/Odds|%/);
  await press(page, 'Roll');
  await expect(button(page, 'Lock in')).toBeVisible();
  await expect(button(page, 'Ask Athena')).toHaveCount(0);
  expect(fetched.filter((url) => /Odds|Counsel|solver/.test(url))).toEqual([]);
});
