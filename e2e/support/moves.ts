import { expect, type Locator, type Page } from '@playwright/test';
import type { Faces } from '@wine-dark-sea/testkit/server/dice';
import type { Host } from '@wine-dark-sea/testkit/server/host';

export const stage = (page: Page) => page.getByRole('region', { name: 'Stage' });
export const chronicle = (page: Page) => page.getByRole('log', { name: 'The story so far' });
export const chat = (page: Page) => page.getByRole('log', { name: 'The players’ chat' });
export const box = (page: Page) => page.getByLabel('Add to the story');
export const dialog = (page: Page) => page.getByRole('dialog').last();
export const company = (page: Page) => page.getByRole('button', { name: /Seats$/, includeHidden: true }).first();
export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const TOUCH_SCREENS = new WeakSet<Page>();

/** Presses a button as this person would: with a finger on a phone, and otherwise with a mouse. */
export async function press(within: Page | Locator, name: string | RegExp) {
  const target = button(within, name);
  await (TOUCH_SCREENS.has(target.page()) ? target.tap() : target.click());
}

/** Opens something from the menu, which on a phone is a tab. */
export async function fromMenu(page: Page, name: string) {
  await press(page, (page.viewportSize()?.width ?? 0) < 1000 ? 'More' : 'Menu');
  await press(page.getByRole('navigation', { name: 'More' }), name);
}

export async function tab(page: Page, name: string) {
  if ((page.viewportSize()?.width ?? 0) < 1000)
    await press(page.getByRole('navigation', { name: 'Panels' }), new RegExp(`^${name}`));
}

/** Opens a fold of the card. */
export async function unfold(page: Page, title: string) {
  await stage(page).locator('summary', { hasText: title }).click();
}

/** Presses Mend, Withdraw or a reaction on the entry that begins with these words. */
export async function onEntry(page: Page, words: string, name: string) {
  await press(page, new RegExp(`^(React to|Change) “${words}`));
  await press(page, new RegExp(`^${name}( “|$)`));
}

export async function startVoyage(page: Page, url: string, name = 'North') {
  await page.goto(url);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Start a voyage');
  await press(page, 'Invite');
  const player = await page.getByLabel('Player link').inputValue();
  const spectator = await page.getByLabel('Spectator link').inputValue();
  await press(dialog(page), 'Close');
  return { player, spectator };
}

export async function join(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join the voyage');
  await expect(company(page)).toContainText(`${name} (you)`);
}

export async function chooseOptions(gm: Page, ...names: string[]) {
  if (names.length === 0) return;
  await press(gm, 'Settings');
  await press(gm, 'Table options');
  for (const name of names) {
    await press(dialog(gm), name);
    await expect(button(dialog(gm), name)).toHaveAttribute('aria-pressed', 'true');
    await expect(dialog(gm).getByRole('group')).toHaveAttribute('aria-busy', 'false');
  }
  await press(gm, 'Close');
}

export async function fillCrew(gm: Page) {
  await press(gm, 'Use a ready-made crew');
  await press(gm, 'Fill in every blank');
}

export async function setSail(gm: Page) {
  await fillCrew(gm);
  await press(gm, 'Set sail');
}

export async function landfall(gm: Page, name: string, figure?: string) {
  await press(gm, 'Write my own');
  await gm.getByLabel('The island’s name').fill(name);
  await press(gm, 'Make landfall');
  if (!figure) return;
  await press(gm, 'Bring on a figure');
  await press(dialog(gm), figure);
}

/** North is GM, East plays Odysseus, and the Exiled Queen, a hero, stands on the first island. */
export async function ashore(
  url: string,
  north: Page,
  east: Page,
  others: Record<string, Page> = {},
  options: string[] = [],
) {
  const links = await startVoyage(north, url);
  for (const [name, page] of Object.entries({ East: east, ...others })) await join(page, links.player, name);
  await chooseOptions(north, ...options);
  await setSail(north);
  await landfall(north, 'Isle of the Bronze Bees', 'The Exiled Queen');
  await expect(chronicle(east)).toContainText('Enter The Exiled Queen');
  return links;
}

export const opponents = (page: Page) => page.getByRole('group', { name: 'Who resists' }).getByRole('button');

/** Against the likeliest opponent. It counts as this player's being ready. */
export async function declare(page: Page, goal: string, ...chips: string[]) {
  await box(page).fill(goal);
  await press(page, 'Make it a conflict');
  for (const chip of chips) await press(stage(page), chip);
  await opponents(page).first().click();
  await expect(opponents(page)).toHaveCount(0);
}

export const ROLL = /^(Ready to r|R)oll$/;

export async function roll(host: Host, faces: Faces, ...pages: Page[]) {
  host.dice(faces);
  for (const page of pages) await press(stage(page), ROLL);
}

export async function lockIn(...pages: Page[]) {
  for (const page of pages) await press(page, 'Lock in');
}

export async function expectOutcome(headline: string, ...pages: Page[]) {
  for (const page of pages)
    await expect(page.getByRole('main').getByRole('heading', { name: headline, exact: true }).last()).toBeVisible();
}

/** The dice in a side's own three slots, as "6 5 1". */
export async function expectArranged(page: Page, faces: string) {
  const [action, result, narration] = faces.split(' ');
  for (const name of [`Action: ${action}`, `Result: ${result}`, `Narration: ${narration}`])
    await expect(button(page, name)).toBeVisible();
}

export async function callReckoning(gm: Page) {
  await press(gm, 'Call the reckoning');
  await press(gm, 'Begin the reckoning');
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** Once the GM can see that everyone else is done. */
export async function applyPledges(gm: Page, { unsteered = false } = {}) {
  await expect(stage(gm)).toContainText(/then (close the reckoning|go on)/);
  await press(gm, /^(Sail on|End the voyage)$/);
  if (unsteered) await press(gm, 'Go on anyway');
}

/** Answers one of the reckoning's two questions. */
export async function steer(page: Page, way: 'Nearer' | 'Further', from: 'death' | 'home') {
  const answer = button(page.getByRole('group', { name: `Nearer to ${from}` }), new RegExp(`^${way}`));
  await answer.click();
  await expect(answer).toHaveAttribute('aria-pressed', 'true');
}

export async function attack(page: Page) {
  await declare(page, '', 'death, in a fight');
}

/** The GM opens the form of a feat or a war of words. */
export async function settleBy(gm: Page, way: 'Feat' | 'War of words') {
  await press(gm, 'Make it a conflict');
  await press(stage(gm), way);
}

/** Checks the step between a sentence and a conflict, and leaves it again. */
export async function expectOffered(page: Page, group: 'Who acts' | 'Who resists', name: string) {
  await press(page, 'Make it a conflict');
  await expect(button(page.getByRole('group', { name: group }), name)).toBeVisible();
  await press(page, 'Never mind');
}

/** Free play on the island of this name. */
export async function expectAshore(page: Page, name: string) {
  await expect(page.getByRole('heading', { name }).first()).toBeVisible();
  await expect(stage(page)).toContainText(/leads\. Join in|Your move: (lead|the island seems ripe)/);
}

/** Hears out a death's invocation on each of these pages, and checks its words. */
export async function mourn(name: string, words: string | RegExp, ...pages: Page[]) {
  // At once, since each page goes on by itself after a few seconds.
  await Promise.all(
    pages.map(async (page) => {
      const knell = page.getByRole('dialog', { name: `The death of ${name}` });
      await expect(knell.getByRole('blockquote')).toContainText(words);
      await page.keyboard.press('Escape');
      await expect(knell).toHaveCount(0);
    }),
  );
}
