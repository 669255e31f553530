import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, chronicle, company, declare, dialog, press, stage } from './support/moves';
import { startProxy } from './support/proxy';
import { declareBy, lockBy, readyBy, tableAshore } from './support/seated';

const box = (page: Page) => page.getByLabel('Add to the story');

test('words outlast a closed tab and a second tab, and a recap outlasts a reload', async ({ host, person }) => {
  const { east, sit } = await tableAshore(host);
  const first = await sit(await person(), east);
  await box(first).fill('Half a thought');
  const second = await sit(await first.context().newPage(), east);
  await host.stop();
  await box(second).fill('Typed in the dark.');
  await second.keyboard.press('Enter');
  await expect(second.getByRole('alert')).toContainText('1 move will be sent');
  await second.close();
  await first.goto('about:blank');
  await host.start();

  await first.clock.setFixedTime(Date.now() + 3_600_000);
  await sit(first, east);
  await expect(chronicle(first)).toHaveText(/^(?!.*Sending).*East: Typed in the dark/);
  await expect(box(first)).toHaveValue('Half a thought');
  const recap = first.getByRole('region', { name: 'Where you left off' });
  await expect(recap).toContainText('The voyage stands at Noon');
  await first.reload();
  await press(recap, 'Dismiss');
  await expect(recap).toHaveCount(0);
});

test('typing goes on through a changed step and a death, and an input method’s Enter sends nothing', async ({
  host,
  person,
}) => {
  const { north, east, queen, sit } = await tableAshore(host, ['West']);
  const page = await sit(await person(), east);
  await page.getByLabel('What they want').pressSequentially('Win her');
  await declareBy(north, queen, 'odysseus');
  await expect(page.getByLabel(/Finish your words here/)).toBeFocused();
  await page.keyboard.type(' trust\n');
  await north.do('conflict.void', { conflict: north.live.id });
  await expect(page.getByLabel('What they want')).toHaveValue('Win her trust');

  await box(page).pressSequentially('The oars');
  const mariner = [...north.table.character.values()].find(({ type }) => type === 'mariner');
  await north.do('sheet.correct-score', { character: mariner.id, fate: 'mortality', score: 0 });
  await expect(page.getByRole('dialog', { name: `The death of ${mariner.name}` })).toBeVisible();
  await page.keyboard.type(' fall still');
  await box(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(box(page)).toHaveValue('The oars fall still');
});

test('whatever would replace typed words asks first, and words without a form are shown', async ({ host, person }) => {
  const { north, sit } = await tableAshore(host);
  await north.do('note.write', { text: 'The tide' });
  const page = await sit(await person(), north);
  await press(page, 'Notes');
  await press(page, 'Edit');
  await page.getByLabel('This note').fill('The tide turns');
  await press(page, 'Cancel');
  await expect(dialog(page)).toContainText('“The tide turns”');
  await press(page, 'Not now');
  await north.do('note.delete', { note: [...north.table.note.keys()][0] });
  await expect(page.getByRole('region', { name: 'Your unsent words' })).toContainText('The tide turns');

  await press(page, 'Prepare an island with the oracle');
  await press(page, 'Reroll all');
  await press(page, 'Edit the name');
  await page.getByLabel('The island’s name').fill('My own isle');
  await press(page, 'Reroll all');
  await expect(dialog(page)).toContainText('“My own isle”');
  await press(page, 'Replace it');
  for (const name of ['Reroll all', 'Undo the reroll', 'Undo the reroll']) await press(page, name);
  await expect(page.getByLabel('The island’s name')).toHaveValue('My own isle');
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
  await expect.poll(() => page.context().cookies()).toMatchObject([{ path: '/sea/api/berths', httpOnly: true }]);
  const address = page.url();

  await purgeAndOpen(address);
  await expect(company(page)).toContainText('East (you)');
  await purgeAndOpen(home);
  await expect(page.getByRole('region', { name: 'Your voyages' })).toContainText('As East, with North');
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

test('a translated page plays a conflict, and reads as an untranslated one does', async ({ host, person }) => {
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
      for (const part of [stage, company, (page: Page) => page.getByRole('complementary').first()])
        await expect(async () => expect(await part(page).textContent()).toBe(await part(plain).textContent())).toPass();
  }
  await declare(swapped, 'Borrow her pilot');
  await expect(button(plain, 'Ready to roll')).toBeVisible();
  host.dice({ active: '6 5 1', resisting: '2 2 6' });
  await readyBy(east, north);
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
