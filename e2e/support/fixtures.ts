import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { CONTRIBUTIONS, loadedDraws } from '@wine-dark-sea/testkit/server/dice';
import { type Host, type HostOptions, hostGame } from '@wine-dark-sea/testkit/server/host';
import { SYSTEM_ENV } from '../../apps/server/src/env/system-env';
import { watchFetching } from './fetching';
import { TOUCH_SCREENS } from './moves';
import { PseudoLanguage } from './pseudo-language';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

type Fixtures = {
  hosting: HostOptions;
  /** Cuts short the moment for which each new step ignores the pointer, which would be most of the suite's time. */
  hasty: boolean;
  /** Lets pages fetch ahead while idle. Otherwise they fetch only what they draw, which is far less work. */
  idles: boolean;
  /** Runs every page in a pseudo-language, and fails the test if one draws a word that no translator could reach.
   * A test that reads words from outside the page, such as a file's, is tagged `@english`. */
  pseudo: boolean;
  host: Host;
  /** A browser of its own, as a different person would have. The reveal is instant unless they ask for motion. */
  person(options?: BrowserContextOptions): Promise<Page>;
  /** Uncaught errors and policy violations on any page. A test fails unless this is empty when it ends. */
  faults: string[];
};

function skipSteadying() {
  // Two presses on one spot come so fast that they would count as a double click.
  const clicks = Object.getOwnPropertyDescriptor(UIEvent.prototype, 'detail').get;
  Object.defineProperty(UIEvent.prototype, 'detail', {
    get() {
      return Math.min(1, clicks.call(this));
    },
  });
  addEventListener('animationstart', ({ target, animationName }) => {
    if (animationName.includes('steady') && target instanceof Element) target.getAnimations()[0]?.finish();
  });
}

/** A contribution is the only draw of 24 bytes. Each browser counts through its own run of those that the test's server knows. */
function fixContributions(first: number) {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.byteLength !== 24) return draw(bytes);
    const number = Number(localStorage.contributions ?? first);
    localStorage.contributions = number + 1;
    new DataView(bytes.buffer).setUint16(0, number);
    return bytes;
  };
}

export const test = base.extend<Fixtures>({
  hosting: [{}, { option: true }],
  hasty: [true, { option: true }],
  idles: [false, { option: true }],
  pseudo: [Boolean(process.env.WDS_PSEUDO), { option: true }],

  async host({ hosting }, use) {
    // The ready-made crew is the same on every run, so that no test depends on the length of a name. Open dice show 1.
    const env = loadedDraws({ ...SYSTEM_ENV, pick: () => 0 }, () => 1);
    const host = await hostGame({ pages: 'dist/web', env, ...hosting });
    await use(host);
    await host.close();
  },

  async faults({ host: _ }, use) {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  async person({ browser, faults, hasty, idles, pseudo }, use, { tags }) {
    const language = pseudo && !tags.includes('@english') && new PseudoLanguage();
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({
        viewport: { width: 1440, height: 900 },
        reducedMotion: 'reduce',
        colorScheme: process.env.WDS_SWAP_THEMES ? 'light' : 'dark',
        // A test cannot route the requests that a service worker answers.
        serviceWorkers: 'block',
        ...options,
      });
      await context.addInitScript(fixContributions, (contexts.length * CONTRIBUTIONS) / 16);
      contexts.push(context);
      if (language) await language.enter(context);
      if (hasty) await context.addInitScript(skipSteadying);
      if (!idles && options?.serviceWorkers !== 'allow') await context.addInitScript('requestIdleCallback = () => 0');
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('console', (message) => {
        if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
      });
      const page = await context.newPage();
      watchFetching(page);
      if (options?.hasTouch) TOUCH_SCREENS.add(page);
      return page;
    });
    for (const context of contexts) await context.close();
    if (language) expect(language.untranslated(), 'untranslated').toEqual([]);
  },
});

export { expect };
