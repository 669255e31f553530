import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readLanguage } from '@wine-dark-sea/content/read';
import { addLanguage, filled, keyOf, translated } from '@wine-dark-sea/rules/lib';
import { post } from '@wine-dark-sea/testkit/server/client';
import { SYSTEM_ENV } from '../apps/server/src/env/system-env';
import { audit } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { button, press } from './support/moves';
import { declareBy, tableAshore } from './support/seated';

test.use({ pseudo: false });

/** A screen's English, as a reader of this language has it. */
function wordsIn(language: string) {
  addLanguage(language, readLanguage(language, keyOf));
  return (english: string, values = {}, code?: string) => filled(translated(english, language, code), values, language);
}

const fr = wordsIn('fr');
const es = wordsIn('es');

test('two players read one notice, and one refusal, each in their own language', async ({ host, person }) => {
  const { north, east, links, table } = await tableAshore(host);
  const [french, spanish] = [await person({ locale: 'fr-CA' }), await person({ locale: 'es-MX' })];
  const fetched: string[] = [];
  french.on('request', (request) => fetched.push(...(/assets\/(\w+)\.\w+\/(\w+)/.exec(request.url())?.slice(1) ?? [])));
  await french.goto(`${host.url}#/seat/${table}/${north.key}`);
  await spanish.goto(`${host.url}#/seat/${table}/${east.key}`);
  await east.do('story.tell', { text: 'The oars go in.' });
  await east.do('thread.open', { type: 'oath', words: 'To return' });

  await expect(french.getByRole('log').first()).toContainText(/East .*un serment\s: «\sTo return\s»/);
  await expect(spanish.getByRole('log').first()).toContainText(/East .*un juramento: «To return»/);
  await expect(french.getByRole('log').first()).toContainText('Odysseus part avec');
  await expect(french.getByRole('log').first()).not.toContainText('Ulysse');
  await expect(french.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(french.locator('main [lang="en"]', { hasText: 'The oars go in.' })).toBeVisible();
  expect(fetched).toEqual(['fr', 'words']);

  const { body } = await post(host.url, `tables/${table}/invitation`, { invite: links.spectator });
  await spanish.goto(`${host.url}#/join/${table}/${links.spectator}`);
  await expect(spanish.getByRole('alert')).toHaveText(es(body.reason, {}, body.code));

  await french.getByLabel(fr('Add to the story')).fill('Un brouillon');
  await press(french, fr('Menu'));
  await press(french, 'English');
  await expect(french.getByRole('log').first()).toContainText('East records an oath: “To return”.');
  await expect(french.getByLabel('Add to the story')).toHaveValue('Un brouillon');
});

test('a language that runs from right to left mirrors the table', async ({ host, person }) => {
  const { east, queen, sit } = await tableAshore(host);
  const [desktop, phone] = [await person({ locale: 'fr' }), await person({ ...PHONE, locale: 'fr' })];
  const grammar = { ...readLanguage('en', keyOf).grammar, direction: 'rtl' };
  for (const page of [desktop, phone]) {
    await page.route('**/words.json', (route) => route.fulfill({ json: { grammar } }));
    await sit(page, east);
  }
  await east.do('story.tell', { text: 'הים שקט הלילה!' });
  await declareBy(east, 'odysseus', queen, 'לשאול את הנווט');

  const leftOf = async (name) => (await desktop.getByRole('complementary', { name }).boundingBox()).x;
  expect(await leftOf('Odysseus and the crew')).toBeGreaterThan(await leftOf('Chart and chat'));
  for (const page of [desktop, phone]) {
    await expect(button(page, /^(Ready to r|R)oll$/)).toBeInViewport({ ratio: 1 });
    await audit(page, 'right-to-left');
  }
});

/** English words on a page, and words that a phone cuts off. */
function faultsOfScreen() {
  const labels = [...document.querySelectorAll('[aria-label], [placeholder], [title]')].flatMap((element) =>
    ['aria-label', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''),
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  const lines = [...document.body.innerText.split('\n'), ...labels, document.title];
  const english = /(?<!\p{L})(?:the|and|of|with|you|your|is|to|for|Odysseus)(?!\p{L})|[{}]|undefined|\[object/iu;
  const isShown = (element: HTMLElement) =>
    element.getBoundingClientRect().width > 1 && element.checkVisibility({ visibilityProperty: true });
  const isCutOff = (element: HTMLElement) => {
    const { left, right } = element.getBoundingClientRect();
    return element.scrollWidth > element.clientWidth + 1 || left < -1 || right > innerWidth + 1;
  };
  const isSplit = ({ firstChild: text }: Element) =>
    [...(text instanceof Text ? text.data.matchAll(/\p{L}+/gu) : [])].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1;
    });
  const texts = [
    ...document.querySelectorAll<HTMLElement>('button, summary, label, h1, h2, h3, p, li, strong, small'),
  ].filter(isShown);
  return [
    ...lines.filter((line) => english.test(line.replace('The Wine Dark Sea', '').replace('The Forge', ''))),
    ...texts
      .filter((text) => isCutOff(text) || (!text.closest('.book') && isSplit(text)))
      .map(({ textContent }) => `Cut off: ${textContent}`),
  ];
}

test.describe('a one-evening voyage on two phones', () => {
  test.use({ hosting: { env: { ...SYSTEM_ENV, pick: () => 0 } }, idles: true });

  for (const [language, t, hero, tag] of [
    ['fr', fr, 'Ulysse', ''],
    ['es', es, 'Ulises', ' @slow'],
  ] as const)
    test(`in ${language} has no English, and nothing cut off${tag}`, async ({ host, person }) => {
      const pages = [await person({ ...PHONE, locale: language }), await person({ ...PHONE, locale: language })];
      const [first, second] = pages;
      const faults = new Set<string>();
      let shots = 0;
      async function look(page: Page) {
        for (const fault of await page.evaluate(faultsOfScreen)) faults.add(fault);
        const folder = process.env.WDS_SHOTS;
        if (folder) await page.screenshot({ path: join(folder, `${language}-${`${++shots}`.padStart(3, '0')}.png`) });
      }
      async function step(page: Page, name: string) {
        await expect(button(page, name)).toBeVisible();
        await look(page);
        await press(page, name);
      }

      await first.goto(host.url);
      await first.getByLabel(t('Your name')).fill('Hélène');
      await step(first, t('Start a voyage'));
      await step(first, t('Invite'));
      await second.goto(await first.getByLabel(t('Player link')).inputValue());
      await step(first, t('Close'));
      await second.getByLabel(t('Your name')).fill('Iñaki');
      await step(second, t('Join the voyage'));
      await expect(second.getByRole('main')).toContainText(hero);
      await look(second);
      await step(first, t('Use a ready-made crew'));
      await step(first, t('Fill in every blank'));
      await step(first, t('One evening'));

      // Whoever is awaited presses the gold button, or else the card's first. Each island ends after a conflict.
      const ending = (page: Page) => button(page, t('Read the epic'));
      const sooner = ['I said it aloud', 'Let it pass', 'Begin the reckoning', 'Go on anyway'].map((name) => t(name));
      let [rolls, reckoned] = [0, 0];
      async function move(page: Page) {
        const front = page.locator('dialog[open]').or(page.locator('body:not(:has(dialog[open]))')).last();
        const free = ':not([aria-disabled="true"], [aria-pressed="true"])';
        const choices = [
          ...[...sooner, ...(rolls > reckoned ? [t('Call the reckoning')] : [])].map((name) => button(front, name)),
          front.locator(`[aria-keyshortcuts]${free}`),
          front
            .getByRole('region', { name: t('Stage'), exact: true })
            // There the gold button comes with the signs, a moment later.
            .filter({ hasNot: page.getByRole('region', { name: t('The next island') }) })
            .locator(`button${free}`)
            .first(),
        ];
        const counts = await Promise.all(choices.map((choice) => choice.count()));
        const choice = choices[counts.findIndex(Boolean)];
        const name = await choice.textContent({ timeout: 1000 });
        await look(page);
        await choice.tap({ timeout: 1000 });
        if (name === t('Lock in')) rolls++;
        if (name === t('Begin the reckoning')) reckoned = rolls;
      }
      await expect(async () => {
        for (const page of pages) {
          const isAsked = (await page.title()).startsWith('●') || (await page.locator('dialog[open]').count());
          if (isAsked && !(await ending(page).count())) await move(page);
        }
        expect(await ending(first).count()).toBe(1);
      }).toPass({ intervals: [50], timeout: 160_000 });

      expect(rolls).toBeGreaterThanOrEqual(6);
      await step(first, t('Read the epic'));
      await expect(first.locator(`.book[lang="${language}"]`)).toContainText(hero);
      await look(first);
      expect([...faults]).toEqual([]);
    });
});
