import { createPublicKey, verify } from 'node:crypto';
import { need } from '@wine-dark-sea/rules/core';
import { declaration } from '@wine-dark-sea/testkit/rules/samples';
import { alertService } from '@wine-dark-sea/testkit/server/alert-service';
import { newKey } from '@wine-dark-sea/testkit/server/client';
import { HOUR, stoppedClock } from '@wine-dark-sea/testkit/server/clock';
import { ashore, eventually } from '@wine-dark-sea/testkit/server/tables';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../src/config/settings';
import { addressFor } from '../src/features/alerts/addresses';

/** A table by post where North leads, and all that was to be said of that has been. */
async function byPost(options = {}) {
  const [service, clock] = [await alertService(), stoppedClock()];
  onTestFinished(service.close);
  const party = await ashore({ env: clock.env, flags: ['--alert-origins', service.origin], ...options });
  const { host, north, east, queen } = party;
  const alertJobs = () => host.query("SELECT due, job FROM jobs WHERE id <> 'alarm'");
  const sent = () => eventually(() => alertJobs().length === 0);
  /** When the one alert that has failed is next to be tried. */
  async function putOff(tries = 1) {
    await eventually(() => alertJobs().some(({ job }) => JSON.parse(job).retry?.tries === tries));
    return alertJobs()[0].due;
  }
  await north.do('voyage.set-name', { name: '@everyone <!channel> **Ω**' });
  await north.do('voyage.set-pace', { seconds: 86_400 });
  await sent();
  const declare = () => east.do('conflict.declare', { ...declaration('odysseus', queen), ready: true });
  const hook = (path = '/topic') => north.ask('PUT', 'webhook', { url: service.origin + path });
  const trouble = async () => (await north.ask('GET', 'alerts')).body.webhook.trouble;
  return { ...party, service, clock, sent, putOff, declare, hook, trouble };
}

describe('push', () => {
  test('tells a seat once of each move that another gives it, and reminds it once', async () => {
    const { service, clock, table, north, east, declare, sent, catchUp } = await byPost();
    const [norths, easts] = [service.device('north'), service.device('east')];
    await north.ask('PUT', 'push', norths.subscription);
    await east.ask('PUT', 'push', easts.subscription);

    await declare();
    await east.do('story.tell', { text: 'Well?' });
    await sent();
    await catchUp();
    await north.do('conflict.ready', { conflict: north.live.id, pools: north.live.pools });
    await sent();
    expect(norths.messages()).toEqual([
      {
        title: '@everyone <!channel> **Ω**',
        body: 'Your move, North: pick dice and roll. 24 hours left.',
        table,
        path: `#/table/${table}/${north.seat}`,
      },
    ]);

    clock.now += 18 * HOUR;
    await eventually(() => easts.messages().length === 2);
    expect(easts.messages().map(({ body }) => body)).toEqual([
      'Your move, East: place the dice. 24 hours left.',
      'Still your move, East: place the dice. 6 hours left.',
    ]);
  });

  test('is signed with a key that outlasts a restart', async () => {
    const { service, host, north } = await byPost();
    const { key } = (await north.ask('GET', 'alerts')).body;
    const { subscription } = service.device('north');
    await north.ask('PUT', 'push', subscription);
    await host.restart();
    expect((await north.ask('POST', 'push/test', subscription)).body).toEqual({ ok: true });

    const [{ headers }] = service.received;
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '604800', urgency: 'high' });
    const [, head, claims, signature, sentKey] = /^vapid t=([^.]+)\.([^.]+)\.([^,]+), k=(.+)$/.exec(
      headers.authorization,
    );
    const [x, y] = [1, 33].map((at) => Buffer.from(key, 'base64url').toString('base64url', at, at + 32));
    const signer = {
      key: createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' }),
      dsaEncoding: 'ieee-p1363',
    };
    expect([
      sentKey,
      verify('sha256', Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature, 'base64url')),
    ]).toEqual([key, true]);
    expect(JSON.parse(Buffer.from(claims, 'base64url'))).toMatchObject({
      aud: service.origin,
      sub: `https://127.0.0.1:${host.port}`,
    });
  });

  test('stops for a device whose seat has a new link, and for a player who is away', async () => {
    const { service, host, clock, north, east, west, sent } = await byPost();
    for (const client of [east, west]) await client.ask('PUT', 'push', service.device(client.seat).subscription);
    await west.do('seat.set-away', { until: clock.now + 100 * HOUR });
    await north.do('keeper.reissue-seat', { seat: east.seat, key: newKey() });
    await north.do('reckoning.call', { island: need(north.table, 'voyage').island });
    await sent();

    expect(service.received).toEqual([]);
    expect(host.query("SELECT 1 FROM table_values WHERE name LIKE 'alert%'")).toHaveLength(1);
  });

  test('refuses a subscription that could never be sent to', async () => {
    const { service, east, spectator } = await byPost();
    const { subscription } = service.device('east');
    const withKey = (p256dh) => east.ask('PUT', 'push', { ...subscription, keys: { ...subscription.keys, p256dh } });

    expect((await withKey('short')).body.reason).toContain('“p256dh” must be 87 letters');
    expect((await withKey('B'.repeat(87))).body.reason).toBe('“p256dh” is not a key on the curve P-256.');
    expect((await spectator.ask('PUT', 'push', subscription)).status).toBe(403);
  });
});

describe('a webhook', () => {
  const said = 'Waiting for North to pick dice and roll. 24 hours left.';

  test.each([
    [
      'Discord',
      '/api/webhooks/1/token',
      ({ body }) => JSON.parse(body),
      (link) => ({
        content: `@everyone \\<!channel\\> \\*\\*Ω\\*\\*: ${said}\n<${link}>`,
        allowed_mentions: { parse: [] },
        flags: 4,
      }),
    ],
    [
      'Slack',
      '/services/T/B/token',
      ({ body }) => JSON.parse(body),
      (link) => ({ text: `@everyone &lt;!channel&gt; **Ω**: ${said}\n${link}`, mrkdwn: false, unfurl_links: false }),
    ],
    [
      'ntfy',
      '/topic',
      ({ body, headers }) => [String(body), headers.title, headers.click],
      (link) => [`@everyone <!channel> **Ω**: ${said}`, 'The Wine Dark Sea', link],
    ],
  ])('posts to %s, with names as text and no key', async (_, path, read, expected) => {
    const { service, host, table, north, declare, hook, sent } = await byPost();
    await hook(path);
    await declare();
    await sent();
    expect(service.received.map(read)).toEqual([expected(`${host.url}#/table/${table}/${north.seat}`)]);
  });

  test('is the keeper’s alone, and its address is in no answer, file or log', async () => {
    const { service, host, north, east, spectator, hook } = await byPost();
    for (const other of [east, spectator]) {
      for (const [method, route] of [
        ['PUT', 'webhook'],
        ['DELETE', 'webhook'],
        ['POST', 'webhook/test'],
      ])
        expect((await other.ask(method, route, { url: `${service.origin}/x` })).status).toBe(403);
    }
    await hook('/first');
    await hook('/secret-topic');
    service.replies.push({ status: 500 });
    const seen = [await north.ask('POST', 'webhook/test'), await north.ask('GET', 'alerts'), await north.save(true)];

    expect(service.received.map(({ path }) => path)).toEqual(['/secret-topic']);
    expect(JSON.stringify([seen, host.logs, north.wire])).not.toContain('secret-topic');
    expect((await east.ask('GET', 'alerts')).body.webhook).toBeNull();
    await north.ask('DELETE', 'webhook');
    expect(host.query('SELECT name FROM table_values')).toEqual([{ name: 'expires' }]);
  });

  test.each([
    ['hang up', 1000, 'could not be reached'],
    ['stall', 1000, 'did not answer in time'],
    [{ status: 503 }, 1000, 'answered 503: it is out of order'],
    [{ status: 429, headers: { 'Retry-After': '90.5' } }, 90_500, 'answered 429: it is being sent too much'],
  ])('is tried again after %j, across a restart, and the keeper is told meanwhile', async (reply, wait, reason) => {
    const { service, host, clock, declare, hook, sent, putOff, trouble } = await byPost({ alertTimeoutMs: 1500 });
    await hook();
    service.replies.push(reply);
    await declare();
    expect((await putOff()) - clock.now).toBe(wait);
    expect(await trouble()).toMatchObject({ reason: expect.stringContaining(reason), ended: false });

    await host.restart();
    clock.now += wait;
    await sent();
    expect([service.received.length, await trouble()]).toEqual([2, null]);
  });

  test('is not tried again for a move that has since been made', async () => {
    const { service, clock, north, declare, hook, sent, putOff } = await byPost();
    await hook();
    service.replies.push({ status: 500 });
    await declare();
    const due = await putOff();
    await north.do('voyage.set-pace', { seconds: null });
    clock.now = due;
    await sent();
    expect(service.received).toHaveLength(1);
  });

  test.each([
    [410, true, 'no longer exists'],
    [404, true, 'no longer exists'],
    [403, false, 'refused the alert'],
    [307, false, 'a redirect, and those are not followed'],
  ])('is not tried again after a %i', async (status, ended, reason) => {
    const { service, north, declare, hook, sent, trouble } = await byPost();
    await hook();
    service.replies.push({ status, headers: { Location: `${service.origin}/elsewhere` } });
    await declare();
    await sent();
    expect(await trouble()).toMatchObject({ reason: expect.stringContaining(reason), ended });

    await north.ask('POST', 'webhook/test');
    expect(service.received.map(({ path }) => path)).toEqual(ended ? ['/topic'] : ['/topic', '/topic']);
  });

  test('is not sent to an origin that the host has not listed, or has since taken off the list', async () => {
    const { service, host, north, hook } = await byPost();
    await hook();
    await host.stop();
    await host.start({ flags: [] });

    for (const { body } of [await north.ask('POST', 'webhook/test'), await hook()])
      expect(body.reason).toBe('Alerts are sent only over https.');
    expect(service.received).toEqual([]);
  });
});

test.each([
  ['webhook', 'https://discord.com/api/webhooks/1/a?thread_id=2', null],
  ['webhook', 'https://hooks.slack.com/services/T/B/x', null],
  ['webhook', 'ntfy.sh/our-voyage', null],
  ['webhook', 'https://ntfy.example.org/topic', null],
  ['webhook', 'https://ntfy.sh/', 'ends in its topic'],
  ['webhook', 'https://discord.com/channels/1/2', 'not the address of a webhook'],
  ['webhook', 'http://ntfy.sh/topic', 'only over https'],
  ['webhook', 'https://ntfy.sh:8443/topic', '--alert-origins'],
  ['webhook', 'https://discord.com.example.org/api/webhooks/1/a', '--alert-origins'],
  ['webhook', 'https://ntfy.sh@example.org/topic', 'a name or a password'],
  ['webhook', 'https://fcm.googleapis.com/fcm/send/a', '--alert-origins'],
  ['webhook', 'our channel', 'not a web address'],
  ['push', 'https://fcm.googleapis.com/fcm/send/a', null],
  ['push', 'https://updates.push.services.mozilla.com/wpush/v2/a', null],
  ['push', 'https://web.push.apple.com/a', null],
  ['push', 'https://wns2-by3p.notify.windows.com/w/?token=a', null],
  ['push', 'https://notpush.apple.com/a', '--alert-origins'],
])('the %s address %s is judged without being called', (channel, text, fault) => {
  const { refusal } = addressFor(text, channel, ['https://ntfy.example.org']);
  expect(refusal?.reason ?? null).toEqual(fault && expect.stringContaining(fault));
});

test('--alert-origins takes origins as a host would type them, and no path', () => {
  const origins = (list) => readSettings(['--alert-origins', list], {}).alertOrigins;
  expect(origins('https://NTFY.example.org/, https://b.example.org:8443,')).toEqual([
    'https://ntfy.example.org',
    'https://b.example.org:8443',
  ]);
  for (const list of ['ntfy.example.org', 'https://ntfy.example.org/topic'])
    expect(() => origins(list)).toThrow('with no path');
});
