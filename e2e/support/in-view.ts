import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';

// Whatever fits the laptop fits the desktop, which is here only for its pictures.
const SCREENS = [
  ...(process.env.WDS_SHOTS ? [{ width: 1440, height: 900 }] : []),
  { width: 1366, height: 768 },
  { width: 360, height: 740 },
];

/** What is wrong with this screen. A thing is in view if it is what a finger would touch there. */
function faultsOfScreen(choosing: boolean) {
  const shows = (element: Element, y: number) => {
    const { left, width } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, y));
  };
  const gold = [...document.querySelectorAll('[aria-keyshortcuts]')];
  const latest = document.querySelector('[data-latest="true"]');
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    gold.length > 1 && 'There is more than one gold button.',
    gold.length === 0 &&
      !choosing &&
      document.title.includes('Your move') &&
      'It is their move, and there is no gold button.',
    gold.some((button) => {
      const { top, bottom } = button.getBoundingClientRect();
      return !shows(button, top + 3) || !shows(button, bottom - 3);
    }) && 'The gold button is not in view.',
    latest && !shows(latest, latest.getBoundingClientRect().bottom - 28) && 'The latest passage is not in view.',
    (scrollWidth > innerWidth || scrollHeight > innerHeight) && 'The page scrolls.',
  ].filter(Boolean);
}

/**
 * At each size of screen, the latest passage and the gold button are in view together. With WDS_SHOTS, it leaves pictures.
 * With `choosing`, the move is a real choice, so none of its answers need be gold.
 */
export async function expectInView(step: string, pages: Record<string, Page>, { choosing = false } = {}) {
  await Promise.all(
    Object.entries(pages).map(async ([name, page]) => {
      const own = page.viewportSize();
      for (const screen of [...SCREENS.filter(({ width }) => width !== own.width), own]) {
        await page.setViewportSize(screen);
        const message = `${step}, for ${name} at ${screen.width}`;
        await expect.poll(() => page.evaluate(faultsOfScreen, choosing), { message }).toEqual([]);
        const folder = process.env.WDS_SHOTS;
        if (folder) await page.screenshot({ path: join(folder, `${step}-${name}-${screen.width}.png`) });
      }
    }),
  );
}
