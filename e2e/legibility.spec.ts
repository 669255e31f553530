import { sayReady } from '@wine-dark-sea/testkit/server/steps';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button, chronicle, dialog, fromMenu, press } from './support/moves';
import { declareBy, tableAshore } from './support/seated';

const NIGHT = 'rgb(23, 10, 19)';
const DAY = 'rgb(246, 236, 217)';

test('the page follows the system’s day or night until the player chooses, and then keeps their choice', async ({
  host,
  person,
}) => {
  const page = await person({ colorScheme: 'light' });
  const root = page.locator('html');
  await page.goto(host.url);
  await expect(button(page, 'Automatic')).toHaveAttribute('aria-pressed', 'true');
  await expect(root).toHaveCSS('background-color', DAY);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveCSS('background-color', NIGHT);
  await press(page, 'Day');
  await page.reload();
  await expect(root).toHaveCSS('background-color', DAY);
  await expect(page.getByText('This browser is too old')).toBeHidden();
});

test('a conflict can be played with the text at 200%, and in forced colours', async ({ host, person }) => {
  const { north, east, queen, sit } = await tableAshore(host);
  const large = await person({ viewport: { width: 1280, height: 800 } });
  // As the browser's own setting does it.
  const settings = await large.context().newCDPSession(large);
  await settings.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await sit(large, east);
  await expect(large.locator('html')).toHaveCSS('font-size', '34px');
  const forced = await sit(await person({ ...PHONE, forcedColors: 'active' }), north);
  await declareBy(east, 'odysseus', queen);
  await expect(button(large, /^(Ready to r|R)oll$/)).toBeInViewport({ ratio: 1 });
  await audit(large, 'large-gathering');
  await audit(forced, 'forced-gathering');
  host.dice({ active: '6 5 4', resisting: '3 2 1' });
  await sayReady(east, north);
  await expect(button(forced, 'Lock in')).toHaveCSS('border-top-width', '3px');
  await audit(forced, 'forced-placing');
  await audit(large, 'large-placing');
  for (const page of [large, forced]) await press(page, 'Lock in');
  await expect(large.getByRole('heading', { name: 'Odysseus wins' }).last()).toBeInViewport();
});

const SCRIPTS = [
  ['Κίρκη', 'Ἄνδρα μοι ἔννεπε, Μοῦσα.', 'μουσα', 'ltr'],
  ['Пётр', 'Ветер стих, и вёсла легли на воду.', 'весла', 'ltr'],
  ['美咲', '島が見えた。誰も口をきかない。', '島', 'ltr'],
  ['ليلى', 'رأينا الجَزيرة عند الفجر!', 'الجزيرة', 'rtl'],
  ['נֹעַם', 'הַיָּם שקט הלילה!', 'הים', 'rtl'],
];

test('passages in other scripts run their own way at the table and in the book, and are found without their marks', async ({
  host,
  person,
}) => {
  const { north, join, sit } = await tableAshore(host);
  for (const [name, text] of SCRIPTS) await (await join(name)).do('story.tell', { text });
  const page = await sit(await person(), north);
  for (const [, text, , direction] of SCRIPTS)
    await expect(chronicle(page).getByText(text)).toHaveCSS('direction', direction);
  await audit(page, 'scripts');
  await fromMenu(page, 'Epic');
  for (const [, text, query, direction] of SCRIPTS) {
    await dialog(page).getByRole('searchbox').fill(query);
    await expect(dialog(page).getByRole('mark')).toHaveCount(1);
    await expect(dialog(page).getByRole('paragraph').filter({ hasText: text })).toHaveCSS('direction', direction);
  }
  await audit(page, 'scripts-in-the-book');
});
