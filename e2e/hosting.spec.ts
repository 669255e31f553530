import { expect, test } from './support/fixtures';
import {
  ashore,
  chronicle,
  declare,
  dialog,
  expectArranged,
  expectOutcome,
  fromMenu,
  lockIn,
  press,
  roll,
} from './support/moves';
import { startProxy } from './support/proxy';

// The browser alone is told that this name is loopback. It counts as an insecure origin, as a home network's address does.
const NAME = 'ithaca.test';
test.use({
  launchOptions: {
    executablePath: process.env.WDS_BROWSER,
    args: [`--host-resolver-rules=MAP ${NAME} 127.0.0.1`, '--no-proxy-server'],
  },
});

async function playToReveal(host, url, north, east) {
  const links = await ashore(url, north, east);
  await declare(east, 'Win her trust');
  await roll(host, { active: '6 5 4', resisting: '1 1 1' }, north);
  await expectArranged(east, '6 5 4');
  await east.reload();
  await lockIn(north, east);
  await expectOutcome('Odysseus wins, with momentum', north, east);
  return links;
}

async function behindProxy(host, options, flagsFor = (_url) => ['--trust-proxy', '1']) {
  const proxy = await startProxy(options);
  const url = `http://${NAME}:${proxy.port}${options.prefix ?? '/'}`;
  proxy.target = host.port;
  await host.stop();
  await host.start({ flags: flagsFor(url) });
  return { proxy, url };
}

test('on plain http, at a host that is not localhost, it plays, copies a link, and asks nobody else for anything', async ({
  host,
  person,
}) => {
  const [north, east] = [await person(), await person()];
  const url = `http://${NAME}:${host.port}/`;
  const origins = new Set();
  for (const page of [north, east]) page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const links = await playToReveal(host, url, north, east);
  expect(await north.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);

  await fromMenu(north, 'Invite');
  await press(north, 'Copy for players');
  await expect(dialog(north)).toContainText('Copied.');
  await expect(dialog(north)).not.toContainText('only on this computer');
  await press(north, 'Close');
  await north.getByLabel('Add to the story').press('ControlOrMeta+V');
  await expect(north.getByLabel('Add to the story')).toHaveValue(links.player);
  await fromMenu(north, 'Rules');
  await expect(dialog(north)).toContainText('redivider');
  expect([...origins]).toEqual([new URL(url).origin]);
});

for (const strips of [true, false]) {
  test(`under a sub-path that the proxy ${strips ? 'strips' : 'passes on'}, it plays, and no link reaches a log @slow`, async ({
    host,
    person,
  }) => {
    const [north, east, spectator] = [await person(), await person(), await person()];
    const { proxy, url } = await behindProxy(host, { prefix: '/games/sea/', strips }, (url) => ['--public-url', url]);
    // Without its last slash, as people type it.
    const links = await playToReveal(host, url.slice(0, -1), north, east);
    await spectator.goto(links.spectator);
    await expect(chronicle(spectator)).toContainText('Odysseus wins');
    await fromMenu(north, 'Rules');
    await expect(dialog(north)).toContainText('redivider');

    expect(links.player.startsWith(`${url}#/join/`)).toBe(true);
    expect(proxy.log.filter((line) => !line.startsWith('/games/sea'))).toEqual([]);
    expect(proxy.log.join()).toContain('transport=websocket');
    for (const link of Object.values(links))
      expect([...proxy.log, ...host.logs].join()).not.toContain(link.split('/').at(-1));
    proxy.close();
  });
}

for (const websockets of ['refuse', 'swallow']) {
  test(`where the network will ${websockets} websockets, it falls back to polling`, async ({ host, person }) => {
    const [north, east] = [await person(), await person()];
    const { proxy, url } = await behindProxy(host, { websockets });
    await playToReveal(host, url, north, east);

    expect(proxy.log.join()).toContain('transport=polling');
    proxy.close();
  });
}
