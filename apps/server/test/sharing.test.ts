import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { Client, newKey, post } from '@wine-dark-sea/testkit/server/client';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { eventually, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';

const withScripts = test.skipIf(process.platform === 'win32');

/** The lines have the shape of cloudflared's own. */
const OPENS = `
  console.error('2026-01-01T00:00:00Z INF See the terms (https://terms.example/) before you go on.');
  console.error('2026-01-01T00:00:01Z INF |  https://salt-oar-fig.tunnel.example            |');
  console.error('2026-01-01T00:00:02Z INF Registered tunnel connection connIndex=0 protocol=quic');
  process.on('SIGTERM', () => { writeFileSync(__filename + '.ended', ''); process.exit(); });
  setTimeout(() => {}, 60000);`;

/** Runs the server where the only cloudflared, if any, is a stand-in that goes nowhere. */
function share(script, ...flags) {
  const folder = scratch();
  const program = join(folder, 'cloudflared');
  const noting = `const { writeFileSync } = require('node:fs');
    writeFileSync(__filename + '.json', JSON.stringify([process.argv.slice(2), process.env.TUNNEL_URL, process.pid]));`;
  if (script) writeFileSync(program, `#!${process.execPath}\n${noting}${script}`, { mode: 0o755 });
  const server = launch(['--share', '--port', '0', '--data', scratch(), ...flags], {
    PATH: folder,
    TUNNEL_URL: 'elsewhere',
  });
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, program, noted: () => JSON.parse(readFileSync(`${program}.json`, 'utf8')) };
}

withScripts(
  '--share opens a tunnel to its own port, lets only the host start tables, and ends it on stopping',
  async () => {
    const server = share(OPENS);
    const [url, password] = (await server.address()).split('#/start/');
    const body = { name: 'North', key: newKey() };

    expect(server.noted().slice(0, 2)).toEqual([
      ['tunnel', '--config', devNull, '--no-autoupdate', '--grace-period', '1s', '--url', url.slice(0, -1)],
      null,
    ]);
    expect((await post(url, 'tables', body)).status).toBe(401);
    const { table } = (await post(url, 'tables', body, { 'Start-Password': password })).body;
    const north = await new Client(url, table, body.key).connect();
    expect(north.view.publicUrl).toBe('https://salt-oar-fig.tunnel.example/');
    north.disconnect();

    const { code, out, err } = await server.stop();
    expect(code).toBe(0);
    expect(out).toMatch(
      new RegExp(`tunnel\\.example/#/start/${password}\\n.*▄.*Cloudflare .* can read all of it`, 's'),
    );
    expect(err).not.toContain(password);
    await eventually(() => existsSync(`${server.program}.ended`));
  },
);

withScripts('the server stops, and says why, if its tunnel is lost', async () => {
  const server = share(OPENS);
  await server.address();
  process.kill(server.noted()[2]);

  expect(await server.exit).toMatchObject({ code: 1, err: expect.stringContaining('cloudflared has stopped') });
});

withScripts.each([
  ['no program', null, [], 'brew install cloudflared'],
  [
    'no network',
    `console.error('failed to request quick Tunnel'); process.exitCode = 1;`,
    [],
    'It last said: failed to request',
  ],
  ['an address of its own', OPENS, ['--public-url', 'https://sea.example/'], '--share sets --public-url by itself'],
])('--share with %s names the cause', async (_, script, flags, cause) => {
  expect(await share(script, ...flags).exit).toMatchObject({ code: 1, out: '', err: expect.stringContaining(cause) });
});
