import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findBrowser, THIS_MACHINE } from './browser';

try {
  process.env.WDS_BROWSER = findBrowser(THIS_MACHINE);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
const playwright = fileURLToPath(import.meta.resolve('@playwright/test/cli'));
const { status } = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], { stdio: 'inherit' });
process.exit(status ?? 1);
