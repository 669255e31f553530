import { need } from '@wine-dark-sea/rules/core';
import { declaration } from '@wine-dark-sea/testkit/rules/samples';
import { alertService } from '@wine-dark-sea/testkit/server/alert-service';
import { HOUR, stoppedClock } from '@wine-dark-sea/testkit/server/clock';
import { sayReady, startTable } from '@wine-dark-sea/testkit/server/steps';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import { box, button, chronicle, declare, dialog, fromMenu, lockIn, press, roll, stage, steer } from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

const voyages = (page) => page.getByRole('region', { name: 'Your voyages' }).getByRole('listitem');

test.describe('with a minute’s absence cut to nothing', () => {
  test.use({ hosting: { absentAfterMs: 1 } });

  test('four players who are never online together play an island of three conflicts in 14 visits @slow', async ({
    host,
    person,
  }) => {
    const { table, north, join } = await startTable(host);
    const clients = { North: north, East: await join('East'), South: await join('South'), West: await join('West') };
    await north.do('voyage.set-name', { name: 'The Long Way Round' });
    await north.do('voyage.set-pace', { seconds: 86_400 });
    await north.do('crew.fill');
    await north.do('crew.set-sail');
    const pages = {};
    for (const [name, client] of Object.entries(clients)) {
      client.disconnect();
      pages[name] = await person(name === 'North' ? {} : PHONE);
      await pages[name].goto(`${host.url}#/seat/${table}/${client.key}`);
      await stage(pages[name]).waitFor();
      await pages[name].goto('about:blank');
    }

    let visits = 0;
    /** Comes in by the front page, which must say that it is their move, and leaves once it no longer is. */
    async function visit(name, need, play) {
      const page = pages[name];
      visits++;
      await page.goto(host.url);
      await expect(voyages(page)).toContainText(`Your move: ${need}. Until tomorrow`);
      await voyages(page).getByRole('link').click();
      await play(page);
      await expect(stage(page)).toContainText(/^(?!.*Your move).*(Waiting for|has the spotlight|is preparing)/);
      await page.goto('about:blank');
    }
    const resist = (faces) => async (page) => {
      await roll(host, faces, page);
      await lockIn(page);
    };
    const win = (words) => async (page) => {
      await lockIn(page);
      await box(page).fill(words);
      await press(page, 'Tell what happens');
    };

    await visit('North', 'make landfall', async (page) => {
      await press(page, 'Write my own');
      await page.getByLabel('The island’s name').fill('Isle of the Bronze Bees');
      await press(page, 'Make landfall');
      await press(page, 'Bring on a figure');
      await press(dialog(page), 'The Exiled Queen');
      await press(page, 'Ask East');
    });
    await visit('East', 'take the spotlight', async (page) => {
      await expect(chronicle(page)).toContainText(/New since .*Isle of the Bronze Bees/);
      await declare(page, 'Borrow her pilot');
    });
    await visit('North', 'pick dice and roll', resist({ active: '6 6 4', resisting: '4 3 3' }));
    await visit('East', 'place the dice', async (page) => {
      await expect(page.getByLabel('If it is a tie, press on')).toBeChecked();
      await audit(page, 'by-post-placing');
      await expectInView('by-post-placing', { page });
      await win('She lends him her best.')(page);
      await press(page, 'Let it pass');
    });

    await host.restart();
    for (const [name, goal] of [
      ['South', 'Steal a comb of bronze honey'],
      ['West', 'Learn where the drones are buried'],
    ]) {
      await visit(name, 'take the spotlight', async (page) => {
        await expect(button(page, 'Pass')).toBeVisible();
        await expectInView('by-post-spotlight', { page });
        await declare(page, goal);
      });
      await visit('North', 'pick dice and roll', resist({ active: '6 6 6', resisting: '1 1 1' }));
      await visit(name, 'place the dice', async (page) => {
        await win(`${name} tells it.`)(page);
        await press(page, 'Let it pass');
      });
    }

    await visit('North', 'lead the story', async (page) => {
      await press(page, 'Call the reckoning');
      await press(page, 'Done');
    });
    for (const name of ['South', 'East', 'West']) {
      await visit(name, 'answer at the reckoning', async (page) => {
        if (name === 'East') await steer(page, 'Nearer', 'home');
        await press(page, 'Done');
      });
    }

    expect(visits).toBe(14);
    await north.connect();
    expect(north.entries.filter(({ kind }) => kind === 'roll')).toHaveLength(3);
    expect([need(north.table, 'voyage').phase, need(north.table, 'offices').gm]).toEqual(['sea', clients.East.seat]);
  });
});

test('a place in the story follows its seat to a phone, where the missed reveal plays', async ({ host, person }) => {
  const { north, east, west, queen, sit } = await tableAshore(host, ['West']);
  await north.do('voyage.set-pace', { seconds: 86_400 });
  await north.do('story.tell', { text: 'Read already.' });
  const desk = await sit(await person(), west);
  await press(desk, 'Menu');
  await desk.getByRole('link', { name: 'Your other voyages' }).click();
  await expect.poll(() => host.query("SELECT 1 FROM table_values WHERE name <> 'expires'").length).toBe(1);
  await expect(voyages(desk)).toContainText(/by post.*Waiting for East to take the spotlight/);

  await declareBy(east, 'odysseus', queen);
  host.dice({ active: '6 5 4', resisting: '3 2 1' });
  await sayReady(east, north);
  await lockBy(east, '6 5 4');
  await lockBy(north, '3 2 1');
  await east.do('conflict.narrate', { roll: east.live.roll, text: 'She agrees.', vulnerability: null });

  const phone = await person({ ...PHONE, reducedMotion: 'no-preference' });
  await phone.clock.install({ time: Date.now() + 5 * 24 * HOUR });
  await phone.clock.pauseAt(Date.now() + 5 * 24 * HOUR + 1000);
  await sit(phone, west);
  await expect(stage(phone)).toContainText('The shields lift');
  await expect(chronicle(phone)).not.toContainText('She agrees.');
  await phone.clock.resume();
  await expect(chronicle(phone)).toContainText(/Read already\..*New since \w+day.*Odysseus wins.*She agrees\./);
  await expect(phone.getByRole('region', { name: 'Previously' })).toContainText(
    'The last words came from North: “Read already.”',
  );
  await audit(phone, 'coming-back');
});

test.describe('with time in the test’s hands', () => {
  const clock = stoppedClock();
  test.use({ hosting: { env: clock.env } });

  test('an evening goes on by post: a player goes away, the Fates place a late hand, and the table sleeps', async ({
    host,
    person,
  }) => {
    clock.now = Date.now();
    const table = await tableAshore(host, ['West']);
    const [north, west] = [
      await table.sit(await person(), table.north),
      await table.sit(await person(PHONE), table.west),
    ];
    await fromMenu(north, 'Pace');
    await dialog(north).getByRole('combobox', { name: 'Pace' }).selectOption('By post, with 12 hours for a move');
    await press(north, 'Close');

    await fromMenu(west, 'Pace');
    await west
      .getByLabel('The day that you are back')
      .fill(new Date(clock.now + 240 * HOUR).toISOString().slice(0, 10));
    await audit(west, 'pace');
    await press(west, 'Tell the table');
    await expect(chronicle(north)).toContainText(/West will be away for (9|10|11) days/);

    await declareBy(table.east, 'odysseus', table.queen);
    await table.east.do('conflict.ready', { conflict: table.east.live.id, pools: table.east.live.pools });
    await roll(host, { active: '6 6 6', resisting: '1 1 1' }, north);
    await lockIn(north);
    await expect(stage(north)).toContainText(/Waiting for East to lock in\. Until /);
    async function nextAlarm() {
      const due = () => host.query("SELECT due FROM jobs WHERE id = 'alarm'")[0].due;
      clock.now = due();
      await expect.poll(due).toBeGreaterThan(clock.now + HOUR);
    }
    for (let alarms = 0; alarms < 2; alarms++) await nextAlarm();
    await expect(chronicle(north)).toContainText('East’s time has run out, so the Fates place their dice.');
    await expect(stage(north)).toContainText('East tells it.');

    for (let alarms = 0; alarms < 4; alarms++) await nextAlarm();
    await expect(north.getByText('Nobody answered, so the voyage is asleep.')).toBeVisible();
    await audit(north, 'asleep');
    await press(north, 'Wake it');
    await expect(chronicle(north)).toContainText('North wakes the voyage.');
    await press(dialog(west), 'I’m back');
    await expect(chronicle(north)).toContainText('West is back.');
  });
});

test('the front page puts first the voyage that waits for you, and keeps up', async ({ host, person }) => {
  const [waiting, other] = [await tableAshore(host), await tableAshore(host)];
  await waiting.north.do('voyage.set-name', { name: 'Sunday crew' });
  const page = await person(PHONE);
  await page.clock.install();
  for (const table of [waiting, other]) await table.sit(page, table.east);
  await page.goto(host.url);
  await expect(voyages(page)).toHaveText([/^Noon.*live.*Waiting for North to lead the story/, /^Sunday crew/]);

  await waiting.north.do('voyage.set-pace', { seconds: 604_800 });
  await waiting.north.do('spotlight.pass', { seat: waiting.east.seat, text: 'And you?' });
  await page.clock.fastForward(15_000);
  await expect(voyages(page)).toHaveText([/^Sunday crew.*by post.*Your move: take the spotlight\. Until /, /^Noon/]);
  await audit(page, 'your-voyages');
});

test('in the installed app, a player pastes their seat link, covers for an absent GM, and refuses a consent', async ({
  host,
  person,
}) => {
  const { table, north, east, west, queen } = await tableAshore(host, ['West']);
  await north.do('voyage.set-pace', { seconds: 86_400 });
  await north.do('sheet.correct-score', { character: 'odysseus', fate: 'mortality', score: 1 });
  await north.do('seat.set-away', { until: Date.now() + 240 * HOUR });
  await east.do('conflict.declare', { ...declaration('odysseus', queen), ready: true });

  const page = await person(PHONE);
  await page.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes('standalone') ? 'all' : query);
  });
  await page.goto(host.url);
  await press(page, 'Open a link');
  await page.getByLabel('An invitation, or your seat link').fill(`Mine: ${host.url}#/seat/${table}/${east.key}.`);
  await press(page, 'Open it');
  await expect(stage(page)).toContainText('Your move: North is away. Become the GM, or wait for them.');
  await expect(stage(page)).not.toContainText('Until');

  await press(page, 'Become the GM');
  await expect(chronicle(page)).toContainText('East takes the GM’s role');
  await east.do('conflict.void', { conflict: east.live.id });
  await east.do('reckoning.call', { island: need(east.table, 'voyage').island });
  await west.do('reckoning.pledge', { character: 'odysseus', fate: 'mortality', direction: -1 });
  await expect(button(page, 'Leave it at 1')).toBeVisible();
  await expectInView('by-post-consent', { page });
  await press(page, 'Leave it at 1');
  await expect(stage(page)).toContainText('Your move: answer as you see it');
});

/** A browser under test can reach no push service, so it is given the stand-in's subscription. */
function subscribeWith(subscription) {
  const held = () =>
    localStorage.subscribed
      ? { ...subscription, toJSON: () => subscription, unsubscribe: async () => delete localStorage.subscribed }
      : null;
  Object.defineProperty(Notification, 'permission', { value: 'granted' });
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return held();
  };
}

test('a move is pushed to a closed tab, and shown by the service worker, which opens the seat @english', async ({
  host,
  person,
}) => {
  const service = await alertService();
  await host.stop();
  await host.start({ flags: ['--alert-origins', service.origin] });
  const { table, north, east, sit } = await tableAshore(host);
  const device = service.device('east');
  await north.do('voyage.set-name', { name: 'The Long Way Round' });
  await north.do('voyage.set-pace', { seconds: 172_800 });

  const page = await person({ ...PHONE, serviceWorkers: 'allow' });
  await page.addInitScript(subscribeWith, device.subscription);
  await sit(page, east);
  await press(page, 'Set up alerts');
  await page.getByLabel('Alert this device when it is my move').check();
  service.replies.push({ status: 403 });
  await press(page, 'Test this device');
  await expect(dialog(page)).toContainText('answered 403, and refused the alert');
  await press(page, 'Test this device');
  await expect(dialog(page)).toContainText('Sent.');

  const [worker] = page.context().serviceWorkers();
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await registered).registrations;
  await page.goto('about:blank');
  await north.do('spotlight.pass', { seat: east.seat, text: 'And you?' });
  await expect.poll(() => device.messages().length).toBe(3);

  // A browser with no screen shows nothing, so the worker's requests to show and to open are listened to.
  await worker.evaluate(() => {
    self.asked = [];
    self.registration.showNotification = self.clients.openWindow = async (...words) => void self.asked.push(words);
  });
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: host.url,
    registrationId,
    data: JSON.stringify(device.messages()[2]),
  });
  await expect
    .poll(() => worker.evaluate(() => self.asked))
    .toMatchObject([['The Long Way Round', { body: 'Your move, East: take the spotlight. 2 days left.', tag: table }]]);
  await worker.evaluate(() => {
    const notification = { data: self.asked[0][1].data, close() {} };
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
  });
  await expect.poll(() => worker.evaluate(() => self.asked.length)).toBe(2);
  await page.goto(await worker.evaluate(() => self.asked[1][0]));
  await expect(stage(page)).toContainText('Your move: North turns to you');

  const keeper = await sit(await person(), north);
  await fromMenu(keeper, 'Alerts');
  const address = keeper.getByLabel('A Discord or Slack webhook, or an ntfy topic');
  await address.fill('our channel');
  await press(keeper, 'Post there');
  await expect(dialog(keeper)).toContainText('That is not a web address.');
  await address.fill(`${service.origin}/our-voyage`);
  await press(keeper, 'Post there');
  await press(keeper, 'Test the chat');
  await expect(dialog(keeper)).toContainText('Sent. Look in the chat.');
  await audit(keeper, 'webhook');

  service.replies.push({ status: 410 });
  await press(page, 'Pass');
  await expect.poll(async () => (await north.ask('GET', 'alerts')).body.webhook.trouble?.ended).toBe(true);
  await keeper.reload();
  await expect(keeper.getByText(/An alert did not get through.*no longer exists/)).toBeVisible();
  service.close();
});
