import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { openSql } from '../apps/server/src/storage/sqlite/database';
import type { Party } from './party';

/** Microseconds of CPU so far, bytes of heap and buffers in use, and resident bytes, now and at their most. */
export type Reading = { cpu: number; held: number; rss: number; peak: number };

export type Contender = {
  name: string;
  /** A script and its arguments. It listens on a free port of 127.0.0.1, and prints the address. */
  command(data: string): string[];
  /** Sets up a table, with all its clients connected. */
  seat(port: number): Promise<Party>;
  /** It slows as a chronicle grows, so each run gives it new tables. */
  tires?: true;
};

export type Child = {
  port: number;
  read(): Promise<Reading>;
  /** A reading after garbage has been collected. */
  weigh(): Promise<Reading>;
  /** The bytes of our server's SQLite database. */
  stored(): number;
  stop(): Promise<void>;
};

export type Flags = { node?: string[]; server?: string[]; env?: Record<string, string> };

export async function start(contender: Contender, { node = [], server = [], env }: Flags = {}): Promise<Child> {
  // Not the system's temporary folder, which may be in memory, where a commit costs nothing.
  const data = mkdtempSync(join('bench', '.data-'));
  const forget = () => rmSync(data, { recursive: true, force: true });
  process.on('exit', forget);
  const probe = pathToFileURL(resolve('bench/probe.js')).href;
  const inherited = Object.entries(process.env).filter(([name]) => !/^(WDS_|PORT$)/.test(name));
  const child = spawn(
    process.execPath,
    ['--expose-gc', '--import', probe, ...node, ...contender.command(data), ...server],
    {
      env: { ...Object.fromEntries(inherited), NODE_ENV: 'production', ...env },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    },
  );
  const exit = once(child, 'exit');

  function unlessItEnds<T>(wait: (resolve: (value: T) => void) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      wait(resolve);
      void exit.then(() => reject(new Error(`${contender.name} has stopped.`)));
    });
  }
  const ask = (question: string) => unlessItEnds<Reading>((answer) => child.once('message', answer).send(question));

  const port = await unlessItEnds<number>((found) => {
    if (!child.stdout) return;
    createInterface(child.stdout).on('line', (line) => {
      const digits = /http:\/\/[^:]+:(\d+)/.exec(line)?.[1];
      if (digits) found(Number(digits));
    });
  });
  return {
    port,
    read: () => ask('read'),
    weigh: () => ask('collect'),
    stored() {
      const sql = openSql(join(data, 'voyages.db'));
      const query =
        'SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size';
      return sql.all<{ bytes: number }>(query)[0]?.bytes ?? 0;
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exit;
      process.off('exit', forget);
      forget();
    },
  };
}

export async function withServer<T>(contender: Contender, flags: Flags, use: (child: Child) => Promise<T>): Promise<T> {
  const child = await start(contender, flags);
  try {
    return await use(child);
  } finally {
    await child.stop();
  }
}
