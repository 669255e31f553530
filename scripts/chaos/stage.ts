import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, durableCluster } from '@wine-dark-sea/testkit/server/postgres-cluster';
import { launch } from '@wine-dark-sea/testkit/server/program';
import { openDatabase } from '../../apps/server/src/storage/sqlite/folder';
import type { Select } from './audit';

const ROOMY = ['--max-commands', '100000', '--max-new-tables', '100000'];

/** How long PostgreSQL stays down, so that commands meet the outage and not only its edge. */
const OUTAGE_MS = 300;

/** What a server rightly logs while its database is down. */
const OF_AN_OUTAGE = /"msg":"database (lost|unreachable)"/;

export function selectFromSqlite(folder: string): Select {
  return async (text, table) => {
    const sql = openDatabase(folder);
    try {
      return sql.all(text, table);
    } finally {
      sql.close();
    }
  };
}

/** The built server on SQLite, or two of them on a PostgreSQL cluster of their own, and the ways to harm them. */
export async function setStage(postgres: boolean) {
  const cluster = postgres ? await durableCluster() : null;
  const folder = mkdtempSync(join(tmpdir(), 'wine-dark-sea-chaos-'));
  const start = (port: string) =>
    launch(['--port', port, '--data', folder, ...ROOMY], { WDS_DATABASE_URL: cluster?.url ?? '' });
  const servers = cluster ? [start('0'), start('0')] : [start('0')];
  const errors: string[] = [];

  async function kill(index: number): Promise<void> {
    const lines = (await servers[index]?.stop('SIGKILL'))?.err.split('\n') ?? [];
    errors.push(...lines.filter((line) => line && !line.includes('"level":"info"') && !OF_AN_OUTAGE.test(line)));
  }

  const select: Select = cluster
    ? (text, table) => ask(cluster.url, text.replace('?', '$1'), table)
    : selectFromSqlite(folder);

  return {
    select,
    urls: () => Promise.all(servers.map((server) => server.address())),
    async killAndRestart(index: number, url: string): Promise<void> {
      await kill(index);
      servers[index] = start(new URL(url).port);
      await servers[index].address();
    },
    async restartDatabase(cleanly: boolean): Promise<void> {
      await cluster?.stop(cleanly ? 'SIGINT' : 'SIGQUIT');
      await sleep(OUTAGE_MS);
      await cluster?.start();
    },
    /** Kills every server, and returns the errors that they and their forerunners logged. */
    async errors(): Promise<string[]> {
      await Promise.all(servers.map((_, index) => kill(index)));
      return errors;
    },
    async strike(): Promise<void> {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
      await cluster?.remove();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
