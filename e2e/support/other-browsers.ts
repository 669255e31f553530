import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { pathOf } from './programs';

// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by the two WebDriver protocols.

/** Elements are named by XPath, which both protocols take. */
export type OtherBrowser = {
  open(url: string): Promise<unknown>;
  click(path: string): Promise<unknown>;
  type(path: string, text: string): Promise<unknown>;
  /** The value of an expression in the page, once any promise in it has settled. */
  read(expression: string): Promise<unknown>;
  picture(): Promise<Uint8Array>;
  close(): Promise<unknown>;
};

export async function firefox(downloads: string): Promise<OtherBrowser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: pathOf('firefox-esr'),
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'ui.prefersReducedMotion': 1,
    },
  });
  const [page] = await browser.pages();
  return {
    open: (url) => page.goto(url),
    click: (path) => page.click(`xpath/${path}`),
    type: (path, text) => page.type(`xpath/${path}`, text),
    read: (expression) => page.evaluate(expression),
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function webkit(): Promise<OtherBrowser> {
  const [xvfb, program, port] = [pathOf('xvfb-run'), pathOf('WebKitWebDriver'), await freePort()];
  const driver = spawn(xvfb, ['-a', program, '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid);
  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }
  try {
    await expect(() => send('status')).toPass({ timeout: 30_000 });
    const session = `session/${(await send('session', { capabilities: {} })).sessionId}`;
    const element = async (value: string) =>
      `${session}/element/${Object.values(await send(`${session}/element`, { using: 'xpath', value }))[0]}`;
    return {
      open: (url) => send(`${session}/url`, { url }),
      click: async (path) => send(`${await element(path)}/click`, {}),
      type: async (path, text) => send(`${await element(path)}/value`, { text }),
      read: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      picture: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
      close: () => send(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
