import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../src/cli/settings';
import { hosted } from './party';
import { launch } from './program';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'wine-dark-sea-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

test('it listens on loopback by default, serves the game, and says how to let friends in', async () => {
  const data = join(scratch(), 'voyages');
  const server = launch([], { WDS_PORT: '0', WDS_DATA: data });
  onTestFinished(() => void server.stop('SIGKILL'));
  const url = await server.address();

  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('<title>The Wine Dark Sea</title>');
  expect(existsSync(join(data, 'voyages.db'))).toBe(true);
  expect(await server.stop()).toMatchObject({ code: 0, out: expect.stringContaining('--host 0.0.0.0') });
});

test('--help names each flag and its variable', async () => {
  const { code, out } = await launch(['--help']).exit;
  expect(code).toBe(0);
  for (const line of [/--port N\s+WDS_PORT/, /--host H\s+WDS_HOST/, /--data DIR\s+WDS_DATA/]) expect(out).toMatch(line);
});

test('a flag wins over its variable, and WDS_PORT over PORT', () => {
  const variables = { WDS_PORT: '4000', PORT: '5000', WDS_HOST: '::1' };
  expect(readSettings(['--port', '3001'], variables)).toMatchObject({ port: 3001, host: '::1' });
  expect(readSettings([], variables)).toMatchObject({ port: 4000 });
  expect(readSettings([], { PORT: '5000' })).toMatchObject({ port: 5000 });
  expect(readSettings([], {})).toMatchObject({ port: 3000, host: '127.0.0.1' });
});

test.each([
  [['--port', 'http'], /port must be a whole number.*"http"/],
  [['--port', '70000'], /port must be a whole number/],
  [['--dice', '666'], /Unknown option '--dice'/],
  [['--port'], /--port.*missing/],
])('%j gets one clear line', async (args, line) => {
  const { code, err } = await launch(args).exit;
  expect([code, err.trim().split('\n')]).toEqual([1, [expect.stringMatching(line)]]);
});

test('a busy port gets one clear line', async () => {
  const { port } = await hosted();
  const { code, err } = await launch(['--port', String(port), '--data', scratch()]).exit;
  expect([code, err]).toEqual([1, `Port ${port} is in use. Choose another with --port.\n`]);
});

test('a folder that cannot be written gets one clear line', async () => {
  const file = join(scratch(), 'file');
  writeFileSync(file, '');
  const { code, err } = await launch(['--port', '0', '--data', join(file, 'data')]).exit;
  expect([code, err]).toEqual([
    1,
    expect.stringMatching(/^Cannot write to the data folder .* Choose another with --data\.\n$/),
  ]);
});
