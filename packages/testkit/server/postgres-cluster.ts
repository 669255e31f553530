import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIANS = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs. `WDS_POSTGRES` names one, and is then the only place looked in. */
export function findPostgres({ WDS_POSTGRES, PATH = '' } = process.env): string | null {
  const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS).sort((a, b) => Number(b) - Number(a)) : [];
  const usual = [...versions.map((version) => join(DEBIANS, version, 'bin')), ...PATH.split(delimiter)];
  const isWhole = (folder: string) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program)));
  return (WDS_POSTGRES ? [WDS_POSTGRES] : usual).find(isWhole) ?? null;
}

/** PostgreSQL refuses to run as root. */
export function owner(): { uid: number; gid: number } | null {
  if (process.getuid?.() !== 0) return null;
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

/** Runs one statement on a connection of its own. `Shape` is the caller's word for what it selects. */
export async function ask<Shape>(url: string, text: string, ...values: unknown[]): Promise<Shape[]> {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A throwaway cluster in a temporary folder, on loopback, with a random password. */
export async function startCluster(programs: string, { fsync }: { fsync: boolean }) {
  const folder = mkdtempSync(join(tmpdir(), 'wine-dark-sea-postgres-'));
  const [data, secret, user] = [join(folder, 'data'), join(folder, 'password'), owner()];
  const [password, port] = [randomBytes(16).toString('hex'), await freePort()];
  const as = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  let server: ChildProcess | null = null;

  function start(): Promise<void> {
    const settings = { port, fsync, listen_addresses: '127.0.0.1', unix_socket_directories: '', max_connections: 300 };
    const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    const child = spawn(join(programs, 'postgres'), ['-D', data, ...flags], {
      ...as,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    server = child;
    let said = '';
    return new Promise((resolve, reject) => {
      child.stderr.on('data', (chunk) => {
        said = said.slice(-2000) + chunk;
        if (said.includes('ready to accept connections')) resolve();
      });
      child.on('error', reject).on('exit', () => reject(new Error(`PostgreSQL did not start: ${said}`)));
    });
  }

  /** With SIGQUIT it stops dead, and has to recover from its log. */
  async function stop(signal: 'SIGINT' | 'SIGQUIT'): Promise<void> {
    if (server?.exitCode === null && server.kill(signal)) await once(server, 'exit');
  }

  async function remove(): Promise<void> {
    await stop('SIGQUIT');
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    writeFileSync(secret, password);
    if (user) for (const path of [folder, secret]) chownSync(path, user.uid, user.gid);
    const flags = ['--username=sea', `--pwfile=${secret}`, '--auth=scram-sha-256', '--encoding=UTF8', '--no-sync'];
    execFileSync(join(programs, 'initdb'), [...flags, data], { ...as, stdio: 'pipe' });
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://sea:${password}@127.0.0.1:${port}/postgres`, start, stop, remove };
}

/** One that waits for the disk, as a real one would. */
export async function durableCluster() {
  const programs = findPostgres();
  if (!programs)
    throw new Error('PostgreSQL was not found. Install it, or name the folder of its initdb in WDS_POSTGRES.');
  return startCluster(programs, { fsync: true });
}
