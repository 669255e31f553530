import { Client } from '@wine-dark-sea/testkit/server/client';
import { hosted, inPort } from '@wine-dark-sea/testkit/server/tables';
import { expect, test } from 'vitest';

test.each(['websocket', 'polling'])(
  'a %s from another site’s page is refused, even with a good key',
  async (transport) => {
    const { host, table, north } = await inPort({ flags: ['--public-url', 'https://sea.example/voyage/'] });
    const from = (Origin, more = {}) =>
      new Client(host.url, table, north.key)
        .connect({ transports: [transport], extraHeaders: { Origin, ...more } })
        .then(
          (client) => client.disconnect() ?? 'let in',
          () => 'refused',
        );

    expect(await from(host.url.slice(0, -1))).toBe('let in');
    expect(await from('https://sea.example')).toBe('let in');
    for (const origin of ['https://evil.example', 'http://sea.example', 'http://127.0.0.1:1', 'null']) {
      expect(await from(origin), origin).toBe('refused');
    }
    expect(await from('https://evil.example', { 'X-Forwarded-Host': 'evil.example' })).toBe('refused');
  },
);

test('the page has a strict policy, sends no referrer, and asks for no upgrade to https', async () => {
  const { headers } = await fetch((await hosted({ pages: 'dist/web' })).url);
  const policy = headers.get('content-security-policy');

  expect(policy).toMatch(/^default-src 'none';script-src 'self';style-src 'self';/);
  expect(policy).not.toMatch(/unsafe|upgrade|https?:|\*/);
  expect(headers.get('referrer-policy')).toBe('no-referrer');
});
