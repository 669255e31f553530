#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { SYSTEM_ENV } from './chance';
import { HELP, readSettings } from './cli/settings';
import { welcome } from './cli/welcome';
import { HostProblem } from './problem';
import { startServer } from './server';
import { openDatabase, sqliteStore } from './store/sqlite';

async function main(): Promise<void> {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings === 'help') return console.log(HELP);

  // Built, this file sits beside the client. Run from source, it leaves the pages to Vite.
  const pages = import.meta.url.endsWith('.ts') ? null : fileURLToPath(new URL('../web', import.meta.url));
  const log = pino({ base: null }, process.stderr);
  const store = sqliteStore(openDatabase(settings.data));
  const server = await startServer(settings, { store, log, pages, env: SYSTEM_ENV });
  if (pages) console.log(welcome(settings, server.port));

  // Listening for good, because npm passes on a Ctrl+C that the terminal has already delivered.
  await new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  await server.close();
  process.exit(0);
}

main().catch((error) => {
  console.error(error instanceof HostProblem ? error.message : error);
  process.exit(1);
});
