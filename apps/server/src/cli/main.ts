#!/usr/bin/env node

import { fileURLToPath } from 'node:url';
import { messageOf, storageCauseOf } from '@wine-dark-sea/host';
import { pino } from 'pino';
import manifest from '../../../../package.json';
import type { Running } from '../app/server';
import { startServer } from '../app/server';
import type { Settings } from '../config/settings';
import { readSettings } from '../config/settings';
import { SYSTEM_ENV } from '../env/system-env';
import { OperatorError } from '../lib/operator-error';
import { banner, sharedBanner } from './banner';
import { runCommand } from './commands';
import { HELP } from './help';
import { makeBackupFolder, scheduleBackups } from './scheduled-backups';
import { openStorage } from './storage';
import { openTunnel } from './tunnel';

/** Only once the port is this server's, so that the tunnel can never lead to another program. */
async function share(settings: Settings, server: Running): Promise<never> {
  console.error('Opening a tunnel…');
  const { url, lost } = await openTunnel(server.port);
  server.setPublicUrl(url);
  console.log(await sharedBanner(settings, server.port, url));
  return lost;
}

async function main(): Promise<void> {
  // `npm start` runs in the package's folder, but a relative path means the one that it was typed in.
  if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings === 'help') return console.log(HELP);
  if (settings === 'version') return console.log(manifest.version);

  // A log that cannot be written, on a full disk or a closed pipe, must not stop the game.
  process.stderr.on('error', () => {});
  const formatters = { level: (level: string) => ({ level }) };
  const log = pino(
    { base: null, level: settings.logLevel, timestamp: pino.stdTimeFunctions.isoTime, formatters },
    process.stderr,
  );
  // Node would print a library's warning over several lines that are not JSON.
  process.removeAllListeners('warning').on('warning', ({ message }) => log.warn(message));
  if (settings.words.length) return console.log(await runCommand(settings, log));

  // Listening for good, because npm passes on a Ctrl+C that the terminal has already delivered.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  // Built, this file sits beside the client. Run from source, it leaves the pages to Vite.
  const pages = import.meta.url.endsWith('.ts') ? null : fileURLToPath(new URL('../web', import.meta.url));
  makeBackupFolder(settings);
  const storage = await openStorage(settings, log);
  const server = await startServer(settings, { ...storage, log, pages, env: SYSTEM_ENV });
  const stopBackups = scheduleBackups(settings, log);
  try {
    if (pages && !settings.share) console.log(banner(settings, server));
    await Promise.race([stopped, ...(settings.share ? [share(settings, server)] : [])]);
  } finally {
    stopBackups();
    await server.close();
  }
  process.exit(0);
}

main().catch((error) => {
  const trouble = storageCauseOf(error)?.text;
  if (trouble) console.error(`That failed, because ${trouble} (${messageOf(error)}).`);
  else console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
});
