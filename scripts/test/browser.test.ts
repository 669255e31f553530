import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findBrowser } from '../browser';

const CHROMIUM = join('/bin', 'chromium');

/** `installs` maps a word in a command to the file that the command leaves behind. Any other command fails. */
function machine({ files = [], installs = {}, isRoot = false, variables = {} }) {
  const ran = [];
  const present = new Set(['/etc/debian_version', ...files]);
  function run(command) {
    const tool = command.includes('playwright') ? 'playwright' : 'apt';
    ran.push(tool);
    return tool in installs && Boolean(present.add(installs[tool]));
  }
  return {
    ran,
    run,
    isRoot,
    variables: { PATH: '/bin', ...variables },
    playwrights: '/cache/chrome',
    exists: (path) => present.has(path),
  };
}

test('the setting comes first, and a wrong one is an error', () => {
  const variables = { WDS_BROWSER: '/opt/edge' };
  expect(findBrowser(machine({ files: [CHROMIUM, '/opt/edge'], variables }))).toBe('/opt/edge');
  expect(() => findBrowser(machine({ files: [CHROMIUM], variables }))).toThrow('WDS_BROWSER names /opt/edge');
});

test('an installed browser needs no download', () => {
  const computer = machine({ files: [join('/bin', 'microsoft-edge')] });
  expect([findBrowser(computer), computer.ran]).toEqual([join('/bin', 'microsoft-edge'), []]);
});

test('then Playwright’s download, and as root Debian’s package', () => {
  expect(findBrowser(machine({ installs: { playwright: '/cache/chrome', apt: CHROMIUM }, isRoot: true }))).toBe(
    '/cache/chrome',
  );
  const computer = machine({ installs: { apt: CHROMIUM }, isRoot: true });
  expect([findBrowser(computer), computer.ran]).toEqual([CHROMIUM, ['playwright', 'apt']]);
});

test('failing all that, it says what to install', () => {
  const computer = machine({ installs: { apt: CHROMIUM } });
  expect(() => findBrowser(computer)).toThrow('need Chromium, Chrome or Edge');
  expect(computer.ran).toEqual(['playwright']);
});
