import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect as expectOnPage } from '@playwright/test';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { scratch } from '@wine-dark-sea/testkit/server/tables';
import { expect, onTestFinished, test } from 'vitest';
import { ashore, declare, lockIn, press, ROLL, stage } from '../../e2e/support/moves';
import { findBrowser, THIS_MACHINE } from '../browser';

// Without the settings that `npm run` passes down, as in a user's own shell.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|VITEST)/.test(name)));
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, encoding: 'utf8', timeout: 240_000 });

const SOURCES = {
  'npm pack': (folder) => [join(folder, npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1))],
  // This installs the last commit, and not the working tree.
  'a git URL': () => ['--install-links', `git+${pathToFileURL('.')}`],
};

// From git, it installs and builds everything again, which the usual run has no time for.
test.each(Object.entries(SOURCES).filter(([source]) => process.env.WDS_ALL || source === 'npm pack'))(
  'installed from %s, the command serves a game that can be played',
  async (_, source) => {
    const [prefix, home] = [scratch(), scratch()];
    npm(prefix, 'install', '--global', '--prefix', prefix, ...source(prefix));
    const installed = () => readdirSync(prefix, { recursive: true });
    const before = installed();

    const server = launch(['--port', '0'], { HOME: home, XDG_DATA_HOME: '' }, [join(prefix, 'bin', 'wine-dark-sea')]);
    onTestFinished(() => void server.stop('SIGKILL'));
    const browser = await chromium.launch({ executablePath: findBrowser(THIS_MACHINE) });
    onTestFinished(() => browser.close());
    const [north, east] = [await browser.newPage(), await browser.newPage()];
    await ashore(await server.address(), north, east);
    await declare(east, 'Win her trust');
    await press(stage(north), ROLL);
    await lockIn(north, east);
    await expectOnPage(
      east.getByRole('region', { name: 'The reveal' }).getByRole('img', { name: /^Action: \d, (won|lost|tied)$/ }),
    ).toHaveCount(2);

    expect((await server.stop()).code).toBe(0);
    expect(existsSync(join(home, '.local/share/wine-dark-sea/voyages.db'))).toBe(true);
    expect(installed()).toEqual(before);
  },
);

test('a program imports wine-dark-sea/rules from an install, with its types', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm(folder, 'install', ...SOURCES['npm pack'](folder));
  const program = `import { poolSize, resolveConflict, type Placement } from 'wine-dark-sea/rules';
const dice = (face: number): Placement => ({ action: face, result: face, narration: face });
// @ts-expect-error A placement has three slots.
export const wrong: Placement = { action: 6 };
console.log(resolveConflict(dice(6), dice(1)).outcome, typeof poolSize);`;
  writeFileSync(join(folder, 'main.ts'), program);
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

  expect(node(resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts')).toBe('');
  expect(node('main.js')).toBe('full function\n');
});
