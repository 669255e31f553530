import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { expect, PHONE, test } from './support/fixtures';
import { expectInView } from './support/in-view';
import {
  box,
  button,
  chat,
  chronicle,
  declare,
  dialog,
  expectArranged,
  expectAshore,
  fromMenu,
  onEntry,
  press,
  stage,
  unfold,
} from './support/moves';
import { declareBy, lockBy, tableAshore } from './support/seated';

// The lyre is fetched ahead.
test.use({ idles: true });

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.getByLabel(label).press('Enter');
}

test('talk: chat, a character’s voice, a whisper, light Markdown and /roll', async ({ host, person }) => {
  const table = await tableAshore(host, ['West']);
  const [east, west, watcher] = await Promise.all([
    table.sit(await person(), table.east),
    table.sit(await person(PHONE), table.west),
    table.sit(await person(), 'spectator'),
  ]);

  await east.getByLabel('Speak as').selectOption('As Odysseus');
  await type(east, 'Add to the story', 'I am *Nobody*, <b>truly</b>.\n- no list ![x](https://example.org/x.png)');
  await expect(chronicle(watcher)).toContainText(/Odysseus I am Nobody, <b>truly<\/b>\.\s- no list !\[x\].* East/);
  await expect(chronicle(watcher).getByRole('emphasis').filter({ hasText: 'Nobody' })).toBeVisible();
  await expect(chronicle(watcher).locator('b, img, li')).toHaveCount(0);

  await type(east, 'Add to the story', '/roll 2d6 x 3');
  await expect(east.getByRole('alert')).toHaveText(
    'A + or a −, or a # before a label, is needed at character 5 of the dice, “x 3”.',
  );
  await expect(east.getByLabel('Add to the story')).toHaveValue('/roll 2d6 x 3');
  await type(east, 'Add to the story', '/ROLL 4 D6 KH3 + 2 to keep the mast');
  await expect(chronicle(watcher)).toContainText('East rolls 4d6kh3 + 2 “to keep the mast”: 1 1 1 dropped 1 = 5');

  await type(east, 'Say something', 'Tea, anyone?');
  await east.getByLabel('Who hears').selectOption('Whisper to West');
  await type(east, 'Say something', 'I mean to **rob** her.');
  await press(west, /^Chat ?, 2 unread, with a whisper$/);
  await expect(chat(west)).toContainText('East: Tea, anyone?East whispers to you: I mean to rob her.');
  await expect(button(west, 'Chat')).toBeVisible();
  await press(west, 'Whisper back to East');
  await west.keyboard.type('Count me in.\n');
  await expect(chat(east)).toContainText('West whispers to you: Count me in.');
  await table.north.catchUp();
  expect(table.north.chat.map(({ text }) => text)).toEqual(['Tea, anyone?']);
  await expect(chat(watcher)).toHaveCount(0);

  await expect(chronicle(east)).not.toContainText('Tea');
  await type(east, 'Add to the story', '/w we The key is under the loom.');
  await expect(chat(west)).toContainText('whispers to you: The key is under the loom.');
  await expect(chronicle(watcher)).not.toContainText('loom');
});

test('undo: a take-back, a mended passage, and a rewind past the ending', async ({ host, person }) => {
  const table = await tableAshore(host);
  const [north, east] = await Promise.all([
    table.sit(await person(), table.north),
    table.sit(await person(), table.east),
  ]);

  await declare(east, 'Insult her');
  await press(east, 'Take back a declaration');
  await expect(chronicle(north)).toContainText('East takes back a declaration.');
  await expectAshore(north, 'Noon');
  await expect(box(east)).toHaveValue('Insult her');

  await type(east, 'Add to the story', 'He bows to teh queen.');
  await press(east, 'Take back a passage');
  await expect(east.getByLabel('Add to the story')).toHaveValue('He bows to teh queen.');
  await press(east, 'Tell it');
  await expect(button(east, 'Take back a passage')).toBeVisible();
  await type(north, 'Add to the story', 'She draws a knife.');
  await expect(button(east, 'Take back')).toHaveAttribute('title', /until someone else acts/);
  await onEntry(east, 'He bows', 'Mend');
  await east.getByLabel('Your passage').fill('He bows to the queen.');
  await press(east, 'Mend it');
  await expect(chronicle(north)).toContainText('He bows to the queen. East (mended)');

  await table.east.do('talk.say', { text: 'Steady on.', as: null, to: null });
  await table.north.do('sheet.correct-score', { character: 'odysseus', fate: 'wanderlust', score: 0 });
  await expect(stage(east)).toContainText('Odysseus settles');
  await fromMenu(north, 'Rewind');
  await press(dialog(north).getByRole('listitem').filter({ hasText: 'She draws a knife.' }), 'Before this');
  await press(north, 'Rewind the story');
  await expectAshore(east, 'Noon');
  await expect(chronicle(east)).toContainText(/He bows to the queen.*North rewinds the story. 3 entries are erased.$/);
  await expect(chat(east)).toContainText('Steady on.');
});

test('safety: an unsigned pause in mid-roll, and a line', async ({ host, person }) => {
  const table = await tableAshore(host, ['West']);
  const [east, west] = await Promise.all([
    table.sit(await person(), table.east),
    table.sit(await person(PHONE), table.west),
  ]);
  await declareBy(table.east, 'odysseus', table.queen);
  host.dice({ active: '6 5 4', resisting: '3 2 1' });
  await sayReady(table.east, table.north);
  await button(east, 'Action: 6').press('ArrowRight');

  await press(west, 'Pause');
  for (const page of [east, west]) await expect(stage(page)).toContainText('Play is paused');
  await expectInView('pause', { east, west });
  // A phone alone has a way to the chat, so the two are compared at one size.
  await east.setViewportSize(PHONE.viewport);
  await east.reload();
  await expect(stage(east)).toHaveText(await stage(west).textContent());
  await expect(lockBy(table.north, '3 2 1')).rejects.toThrow('Play is paused');
  await press(west, 'Lines and veils');
  await type(west, 'A new line', 'Spiders');
  await press(east, 'Lines and veils');
  await expect(dialog(east).getByRole('region', { name: 'Lines' })).toContainText('Spiders');
  await press(east, 'Close');

  await press(east, 'Lift the pause');
  await expectArranged(east, '5 6 4');
});

test('safety: a pause is called and seen in a dialog, and one pressed offline does not arrive with its caller', async ({
  host,
  person,
}) => {
  const table = await tableAshore(host, ['West']);
  table.west.disconnect();
  const [east, west] = await Promise.all([
    table.sit(await person(), table.east),
    table.sit(await person(PHONE), table.west),
  ]);
  await fromMenu(east, 'Rules');
  await west.context().setOffline(true);
  await expect.poll(() => table.north.view.company.presence[table.west.seat]).toBe('away');
  await press(west, 'Pause');
  expect(await west.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/pause|safety|outbox/);
  await west.context().setOffline(false);
  await expect(dialog(east).getByRole('alert')).toContainText('Play is paused');
  await expect(stage(west)).toContainText('Play is paused');
  await table.north.catchUp();
  expect(table.north.view.company.presence[table.west.seat]).toBe('away');

  await press(west, 'Lift the pause');
  await expect(dialog(east).getByRole('alert')).toHaveCount(0);
  await press(east, 'Pause the table');
  await expect(stage(west)).toContainText('Play is paused');
});

function spyOnAlerts() {
  window.alerts = [];
  document.hasFocus = () => false;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.alerts.push('note');
    start.call(this, when);
  };
  // A headless browser has no notifications of its own.
  window.Notification = class {
    static permission = 'granted';
    static requestPermission = async () => 'granted';
    constructor(title) {
      window.alerts.push(title);
    }
    close() {}
  };
}

test('your turn: the title, the alerts, an onlooker’s help and twist, and a recap @english', async ({
  host,
  person,
}) => {
  const table = await tableAshore(host, ['West']);
  const [north, west, east] = [await person(), await person(), await person()];
  await north.addInitScript(spyOnAlerts);
  await Promise.all([table.sit(north, table.north), table.sit(west, table.west), table.sit(east, table.east)]);
  await fromMenu(north, 'Alerts');
  await north.getByRole('checkbox', { name: /Alert this device/ }).check();
  await press(north, 'Close');
  await table.north.do('spotlight.pass', { seat: table.east.seat, text: 'What does he want?' });
  await expect(north).toHaveTitle('Noon · The Wine Dark Sea');
  await table.east.do('story.tell', { text: 'Water.' });
  await expect(stage(north)).toContainText('West has been out of the light longest');
  await expect(stage(west)).not.toContainText('out of the light');
  await table.north.do('spotlight.pass', { seat: table.east.seat, text: 'And then?' });
  await expect(north).toHaveTitle('Noon · The Wine Dark Sea');
  await expect(chronicle(east)).toContainText('And then?');
  await north.evaluate(() => window.alerts.splice(0));
  const address = east.url();
  await east.goto('about:blank');

  await declareBy(table.east, 'odysseus', table.queen);
  await expect(north).toHaveTitle('● Your move · Noon · The Wine Dark Sea');
  expect(await north.evaluate(() => window.alerts)).toEqual(['note', 'note', 'note', 'The table waits for you']);
  await expect(west).toHaveTitle('Noon · The Wine Dark Sea');

  await press(west, 'Kleon helps Odysseus');
  await expect(stage(north)).toContainText('West: Kleon +1 for Odysseus');
  await unfold(west, 'Suggest a twist');
  const idea = stage(west).getByRole('group').filter({ hasText: 'Suggest a twist' }).getByRole('button').first();
  await idea.click();
  await expect(idea).toHaveAttribute('aria-pressed', 'true');
  const twist = await idea.textContent();
  host.dice({ active: '6 5 1', resisting: '6 2 2' });
  await sayReady(table.east, table.north);
  await lockBy(table.east, '6 5 1');
  await lockBy(table.north, '2 2 6');
  await table.east.do('conflict.narrate', { roll: table.east.live.roll, text: 'She agrees.', vulnerability: null });
  await press(north, `West suggests: ${twist}`);
  await press(north, 'Add the twist');
  await expect(chronicle(west)).toContainText(`${twist} North, the twist`);

  // More than a page, so that the place where East stopped has to be fetched.
  for (let line = 0; line < 70; line++) await table.west.do('story.tell', { text: `Line ${line}.` });
  await east.clock.setFixedTime(Date.now() + 3_600_000);
  await east.goto(address);
  await expect(button(east, /^New since/)).toBeInViewport();
  await press(east, /^New since/);
  await expect(east.getByRole('region', { name: 'Previously' })).toHaveCount(0);
  await expect(chronicle(east).getByText('She agrees.')).toBeInViewport();
});
