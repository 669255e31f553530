import { expect, type Page, type Request } from '@playwright/test';

const IN_FLIGHT = new WeakMap<Page, Set<Request>>();

export function watchFetching(page: Page) {
  const requests = new Set<Request>();
  IN_FLIGHT.set(page, requests);
  page.on('request', (request) => request.url().includes('/assets/') && requests.add(request));
  page.on('requestfinished', (request) => requests.delete(request));
  page.on('requestfailed', (request) => requests.delete(request));
  // A request that a navigation cuts short may never be reported.
  page.on('domcontentloaded', () => requests.clear());
}

/** Waits until the parts that a screen fetches apart have been drawn, and any that those ask for in turn. */
export async function untilFetched(page: Page) {
  const arrived = () =>
    page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.getEntriesByType('resource').length;
    });
  async function isStill() {
    const before = await arrived();
    return before === (await arrived()) && !IN_FLIGHT.get(page)?.size;
  }
  await expect.poll(isStill, { intervals: [0], timeout: 20_000 }).toBe(true);
}
