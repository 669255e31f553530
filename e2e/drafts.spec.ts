import type { Page } from '@playwright/test';
import { Client, newKey, openFile, post } from '@wine-dark-sea/testkit/server/client';
import { ofTheIsland, png, putPicture } from '@wine-dark-sea/testkit/server/images';
import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { audit } from './support/axe';
import { expect, test } from './support/fixtures';
import {
  box,
  button,
  chronicle,
  company,
  declare,
  dialog,
  fromMenu,
  press,
  ROLL,
  stage,
  unfold,
} from './support/moves';
import { startProxy } from './support/proxy';
import { declareBy, lockBy, tableAshore } from './support/seated';

test('words outlast a closed tab and a second tab, and a recap outlasts a reload', async ({ host, person }) => {
  const { east, sit } = await tableAshore(host);
  const first = await sit(await person(), east);
  await box(first).fill('Half a thought');
  const second = await sit(await first.context().newPage(), east);
  await host.stop();
  await box(second).fill('Typed in the dark.');
  await second.keyboard.press('Enter');
  await expect(second.getByRole('alert').filter({ hasText: '1 move will be sent' })).toBeVisible();
  await second.close();
  await first.goto('about:blank');
  await host.start();

  await first.clock.setFixedTime(Date.now() + 7 * 3_600_000);
  await sit(first, east);
  await expect(chronicle(first)).toHaveText(/^(?!.*Sending).*Typed in the dark\. East/);
  await expect(box(first)).toHaveValue('Half a thought');
  const recap = first.getByRole('region', { name: 'Previously' });
  await expect(recap).toContainText('The ship came to Noon');
  await first.reload();
  await press(recap, 'Dismiss');
  await expect(recap).toHaveCount(0);
});

test('typing goes on through a changed step and a death', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host, ['West']);
  const page = await sit(await person(), east);
  await press(page, 'Make it a conflict');
  await box(page).pressSequentially('Win her');
  await declareBy(north, queen, 'odysseus');
  await expect(button(page, ROLL)).toBeVisible();
  await page.keyboard.type(' trust');
  await north.do('conflict.void', { conflict: north.live.id });
  await expect(box(page)).toHaveValue('Win her trust');
  await box(page).clear();

  // A field of the card goes with its step.
  await declareBy(east, 'odysseus', queen);
  await unfold(page, 'Terms');
  await page.getByLabel('The goal').clear();
  await page.keyboard.type('Borrow her');
  await north.do('conflict.void', { conflict: east.live.id });
  await expect(page.getByLabel(/Finish your words here/)).toBeFocused();
  await audit(page, 'unfinished');
  await page.keyboard.type(' boat\n');
  await expect(page.getByRole('region', { name: 'Your unsent words' })).toContainText('Borrow her boat');

  await box(page).pressSequentially('The oars');
  const mariner = [...north.table.character.values()].find(({ type }) => type === 'mariner');
  await north.do('sheet.correct-score', { character: mariner.id, fate: 'mortality', score: 0 });
  await expect(page.getByRole('dialog', { name: `The death of ${mariner.name}` })).toBeVisible();
  await page.keyboard.type(' fall still');
  await audit(page, 'invocation-banner');
  await expect(box(page)).toHaveValue('The oars fall still');
});

test('whatever would replace typed words asks first, and words without a form are shown', async ({ host, person }) => {
  const { north, sit } = await tableAshore(host);
  await north.do('note.write', { text: 'The tide' });
  const page = await sit(await person(), north);
  await fromMenu(page, 'Notes');
  await press(page, 'Edit');
  await page.getByLabel('This note').fill('The tide turns');
  await press(page, 'Cancel');
  await expect(dialog(page)).toContainText('“The tide turns”');
  await press(page, 'Not now');
  await north.do('note.delete', { note: [...north.table.note.keys()][0] });
  await press(page, 'Close');
  await expect(page.getByRole('region', { name: 'Your unsent words' })).toContainText('The tide turns');
  await audit(page, 'unsent');

  await fromMenu(page, 'Notes');

  await press(page, 'Prepare an island with the oracle');
  await press(page, 'Roll an island');
  await press(page, 'Reroll all');
  await press(page, 'Edit the name');
  await page.getByLabel('The island’s name').fill('My own isle');
  await press(page, 'Reroll all');
  await expect(dialog(page)).toContainText('“My own isle”');
  await press(page, 'Replace it');
  for (const name of ['Reroll all', 'Undo the reroll', 'Undo the reroll']) await press(page, name);
  await expect(page.getByLabel('The island’s name')).toHaveValue('My own isle');
});

test('the Enter that confirms a Japanese word in Safari sends nothing', async ({ host, person }) => {
  const { north, east, sit } = await tableAshore(host);
  const page = await sit(await person(), east);
  const browser = await page.context().newCDPSession(page);
  for (const label of ['Add to the story', 'Say something']) {
    await page.getByLabel(label).fill('海');
    await browser.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 229,
    });
    await expect(page.getByLabel(label)).toHaveValue('海');
  }
  await page.keyboard.type('!\n');
  await expect.poll(() => north.chat).toMatchObject([{ text: '海!' }]);
  expect(JSON.stringify(north.entries)).not.toContain('海');
  expect(north.live).toBeFalsy();
});

test('a victor who spares is still heard', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host);
  const page = await sit(await person(), east);
  const terms = { goal: 'Win', stakes: { harm: true, detention: false }, onMomentum: false, combat: true };
  await east.do('conflict.declare', { active: 'odysseus', resisting: queen, ...terms });
  host.dice({ active: '6 3 3', resisting: '4 3 3' });
  await sayReady(east, north);
  await lockBy(north, '4 3 3');
  await lockBy(east, '6 3 3');
  await press(page, 'Continue');
  await expect(button(page, 'Spare')).toBeVisible();
  await box(page).fill('He lowers his spear.');
  await press(page, 'Spare');
  await expect(chronicle(page)).toContainText(/spares The Queen.*He lowers his spear/);
});

test('Take back asks before it erases what it cannot hand back', async ({ host, person }) => {
  const { north, sit } = await tableAshore(host);
  const page = await sit(await person(), north);
  await press(page, 'Take back a figure’s entrance');
  await expect(dialog(page)).toContainText('on another device');
  await press(page, 'Not now');

  const key = newKey();
  const { table } = (await post(host.url, 'tables', { name: 'North', key })).body;
  const gm = await new Client(host.url, table, key).connect();
  await post(host.url, `tables/${table}/seats`, {
    invite: gm.table.links.get('links').player,
    name: 'East',
    key: newKey(),
  });
  await gm.do('crew.fill');
  await gm.do('crew.set-sail');
  const spot = { lon: 20, lat: 35 };
  await gm.do('island.landfall', { name: 'Dusk', text: '', spot });
  await putPicture(gm, ofTheIsland(gm, 'The harbour'), png());
  await page.goto(`${host.url}#/seat/${table}/${key}`);
  await expect(button(chronicle(page), 'Enlarge: The harbour')).toBeVisible();
  await press(page, 'Take back the landfall');
  await expect(dialog(page)).toContainText('deletes the picture “The harbour” for good');
  await audit(page, 'take-back');
  await press(page, 'Take it back');
  await expect(page.getByLabel('The island’s name')).toHaveValue('Dusk');
  await press(page, 'Make landfall');
  await expect.poll(() => [...gm.table.island.values()]).toMatchObject([{ name: 'Dusk', spot }]);
});

test('a seat that nobody has claimed is not said to be away', async ({ host, person }) => {
  const { north, east } = await tableAshore(host);
  await host.stop();
  await host.start({ absentAfterMs: 1 });
  const { key, body } = await openFile(host.url, (await north.save()).text, east.seat);
  const page = await person();
  await page.goto(`${host.url}#/seat/${body.table}/${key}`);
  await expect(page.getByText('North, the GM, has not claimed their seat yet.')).toBeVisible();
});

test('Rewind lists only the points that it accepts', async ({ host, person }) => {
  const { north } = await tableAshore(host);
  const { key, body } = await openFile(host.url, (await north.save()).text);
  const gm = await new Client(host.url, body.table, key).connect();
  const page = await person();
  await page.goto(`${host.url}#/seat/${body.table}/${key}`);
  await fromMenu(page, 'Rewind');
  await expect(dialog(page)).toContainText('There is nothing to rewind yet.');
  await press(page, 'Close');

  await gm.do('story.tell', { text: 'Since the file.' });
  await fromMenu(page, 'Rewind');
  await expect(dialog(page).getByRole('listitem')).toHaveText([/Since the file/]);
  await audit(page, 'rewind-from-a-file');
  await press(page, 'To where the file was opened');
  await press(page, 'Rewind the story');
  await expect(chronicle(page)).toContainText('North rewinds the story to where this table took it up.');
});

test('a seat that version 0.1 stored opens, and gains the cookie', async ({ host, person }) => {
  const { table, east } = await tableAshore(host);
  const page = await person();
  const berth = { table, seat: east.seat, key: east.key, name: 'East', place: 'Noon', crew: ['North'], at: 1 };
  await page.goto(`${host.url}healthz`);
  await page.evaluate(
    (berth) => localStorage.setItem(`wine-dark-sea:berth:${berth.table}:${berth.seat}`, JSON.stringify(berth)),
    berth,
  );
  await page.goto(host.url);
  await page.getByRole('region', { name: 'Your voyages' }).getByRole('link').click();
  await expect(company(page)).toContainText('East (you)');
  await expect.poll(() => page.context().cookies()).toMatchObject([{ value: expect.stringContaining(east.key) }]);
});

test('a seat comes back when only cookies are kept, under a sub-path, until it is forgotten', async ({
  host,
  person,
}) => {
  const { table, east } = await tableAshore(host);
  const proxy = await startProxy({ prefix: '/sea/', strips: true });
  proxy.target = host.port;
  await host.stop();
  await host.start({ flags: ['--trust-proxy', '1'] });
  const [page, home] = [await person(), `http://127.0.0.1:${proxy.port}/sea/`];
  async function purgeAndOpen(address: string) {
    await page.goto(`${home}healthz`);
    await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
    await page.goto(address);
  }
  await page.goto(`${home}#/seat/${table}/${east.key}`);
  await expect.poll(() => page.context().cookies()).toMatchObject([{ path: '/sea/api/saved-seats', httpOnly: true }]);
  const address = page.url();

  await purgeAndOpen(address);
  await expect(company(page)).toContainText('East (you)');
  await purgeAndOpen(home);
  await expect(page.getByRole('region', { name: 'Your voyages' })).toContainText('as East, with North');
  await press(page, 'Forget');
  await press(page, 'Forget it');
  await expect(page.getByRole('region', { name: 'Your voyages' })).toHaveCount(0);
  expect(await page.context().cookies()).toEqual([]);
  await page.goto(address);
  await expect(page.getByRole('alert')).toContainText('Open your seat link');
  proxy.close();
});

/** Keeps translating the page, as Chrome does, or with `merging` as Edge and Firefox do. It returns only the same words. */
function translate(merging: boolean) {
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const parents = new Set<HTMLElement>();
    while (walker.nextNode()) if (walker.currentNode.nodeValue.trim()) parents.add(walker.currentNode.parentElement);
    for (const parent of parents) {
      if (parent.closest('font, textarea, option, svg')) continue;
      parent.normalize();
      for (const text of merging ? [] : [...parent.childNodes]) {
        if (!(text instanceof Text) || !text.data.trim()) continue;
        parent.insertBefore(Object.assign(document.createElement('font'), { textContent: text.data }), text);
        parent.removeChild(text);
      }
    }
  }
  pass();
  setInterval(pass, 20);
}

test('a translated page plays a conflict, and reads as an untranslated one does @english', async ({ host, person }) => {
  const { north, east, sit } = await tableAshore(host);
  const [plain, swapped, merged] = [
    await sit(await person(), east),
    await sit(await person(), east),
    await sit(await person(), east),
  ];
  await swapped.evaluate(translate, false);
  await merged.evaluate(translate, true);
  async function expectAlike() {
    for (const page of [swapped, merged])
      for (const part of [stage, chronicle, company, (page: Page) => page.getByRole('complementary').first()])
        await expect(async () => expect(await part(page).textContent()).toBe(await part(plain).textContent())).toPass();
  }
  await declare(swapped, 'Borrow her pilot');
  await expect(stage(plain)).toContainText('Waiting for North to roll');
  host.dice({ active: '6 5 1', resisting: '2 2 6' });
  await sayReady(north);
  await expect(button(plain, 'Lock in')).toBeVisible();
  await lockBy(north, '2 2 6');
  await expect(stage(plain)).toContainText('locked in');
  await expectAlike();
  await lockBy(east, '6 5 1');
  await east.do('conflict.narrate', { roll: east.live.roll, text: 'She agrees.', vulnerability: null });
  await north.do('conflict.twist', { roll: east.live.roll, text: '', fate: 'mortality' });
  north.disconnect();
  await expect(company(plain)).toContainText('away');
  await expectAlike();
  await expect(stage(swapped).locator('font').first()).toBeVisible();
});
