import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { hosted, scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';
import { FLAGS, readSettings } from '../src/config/settings';
import { LIMITS } from '../src/lib/limits';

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

test('where SQLite’s native code cannot be loaded, it says what to do', async () => {
  const folder = scratch();
  cpSync('dist/server', folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const program = [process.execPath, join(folder, 'main.js')];
  const { code, err } = await launch(['--data', scratch()], { NODE_PATH: '' }, program).exit;
  expect([code, err]).toEqual([1, expect.stringMatching(/^SQLite cannot be loaded.*--database-url works without it/)]);
});

test('--help names each flag and its variable', async () => {
  const { code, out } = await launch(['--help']).exit;
  expect(code).toBe(0);
  for (const line of [/--port N\s+WDS_PORT/, /--host H\s+WDS_HOST/, /--data DIR\s+WDS_DATA/]) expect(out).toMatch(line);
});

test('--version gives the version whose changes head the changelog', async () => {
  const { code, out } = await launch(['--version']).exit;
  expect(code).toBe(0);
  expect(out.trim()).toBe(/^## (\d\S+)$/m.exec(readFileSync('CHANGELOG.md', 'utf8'))[1]);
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
  [['--public-url', 'example.org'], /--public-url must look like/],
  [['--max-seats', '1'], /--max-seats must be a whole number from 2 to 12/],
  [['--max-table-mb', '50', '--max-file-mb', '60'], /--max-file-mb must be a whole number from 150/],
  [['launch'], /There is no command "launch"/],
  [['backup'], /Usage: wine-dark-sea backup FILE/],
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

test('docs/hosting.md has every flag, and every limit’s default', () => {
  const page = readFileSync('docs/hosting.md', 'utf8');
  for (const flag of Object.keys(FLAGS)) expect(page).toContain(`--${flag}`);
  for (const { flag, usual } of Object.values(LIMITS)) expect(page).toMatch(new RegExp(`--${flag}\` +\\| ${usual} `));
});
