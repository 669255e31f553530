import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { untilFetched } from './fetching';
import { expectNoSidewaysScroll } from './moves';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/**
 * Axe measures only the part of a control that is showing, so one that has happened to scroll half under a footer
 * would count as too small. This puts the bars back in the flow, and returns the way to undo it.
 */
function unstick() {
  const bars = [...document.querySelectorAll<HTMLElement>('div, header')].filter(
    (element) => getComputedStyle(element).position === 'sticky',
  );
  for (const { style } of bars) style.position = 'static';
  return () => {
    for (const { style } of bars) style.position = '';
  };
}

/** Audits what a page shows now. With WDS_SHOTS set to a folder, it also leaves a picture of it there. */
export async function audit(page: Page, screen: string) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await untilFetched(page);
  const folder = process.env.WDS_SHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${page.viewportSize()?.width}-${screen}.png`) });
  const restick = await page.evaluateHandle(unstick);
  // Describing every element that passes would be much of its time.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations, passes } = await axe.withTags(WCAG_22_AA).analyze();
  await restick.evaluate((restore) => restore());
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  expect.soft(found, screen).toEqual([]);
  expect(passes.length, screen).toBeGreaterThan(0);
  await expectNoSidewaysScroll(page);
}
