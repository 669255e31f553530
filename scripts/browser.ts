import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** What the search may ask of the machine. */
export type Machine = {
  variables: Record<string, string | undefined>;
  isRoot: boolean;
  /** Where Playwright keeps its own Chromium, if it has it. */
  playwrights: string;
  exists(path: string): boolean;
  run(command: string): boolean;
};

export const THIS_MACHINE: Machine = {
  variables: process.env,
  isRoot: process.getuid?.() === 0,
  playwrights: chromium.executablePath(),
  exists: existsSync,
  run: (command) => spawnSync(command, { shell: true, stdio: 'inherit', timeout: 300_000 }).status === 0,
};

// The headless shell comes first, as it runs the suite much faster than the whole browser.
const ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const ON_MACOS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function installed({ variables, exists, playwrights }: Machine): string | undefined {
  const programs = [variables.PROGRAMFILES, variables['PROGRAMFILES(X86)'], variables.LOCALAPPDATA];
  return [
    ...ON_PATH.flatMap((name) => (variables.PATH ?? '').split(delimiter).map((folder) => join(folder, name))),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => programs.flatMap((folder) => (folder ? [join(folder, path)] : []))),
    playwrights,
  ].find((path) => exists(path));
}

/** A browser for the tests: the setting, one that is installed, Playwright's download, or Debian's package. */
export function findBrowser(machine: Machine): string {
  const chosen = machine.variables.WDS_BROWSER;
  if (chosen) {
    if (machine.exists(chosen)) return chosen;
    throw new Error(`WDS_BROWSER names ${chosen}, and there is no such file.`);
  }
  const after = (command: string) => (machine.run(command) ? installed(machine) : undefined);
  const debian = machine.isRoot && machine.exists('/etc/debian_version');
  const found =
    installed(machine) ??
    after('npx playwright install --no-shell chromium') ??
    (debian ? after('apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium') : undefined);
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium, Chrome or Edge. Install one (on Debian: sudo apt-get install chromium), ' +
      'or set WDS_BROWSER to its full path.',
  );
}
