import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort, owner } from './postgres-cluster';

export const PGBOUNCER = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

/** PgBouncer in transaction mode before one database, until the test ends. It hands each transaction the next of two sessions. */
export async function pooled(database: string): Promise<string> {
  const url = new URL(database);
  const [folder, port, user] = [mkdtempSync(join(tmpdir(), 'wine-dark-sea-pooler-')), await freePort(), owner()];
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, 'users'), `"${url.username}" "${url.password}"\n`);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=${url.hostname} port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
`,
  );
  const pooler = spawn(PGBOUNCER ?? 'pgbouncer', ['pgbouncer.ini'], { ...user, cwd: folder });
  onTestFinished(async () => {
    if (pooler.kill('SIGKILL')) await once(pooler, 'exit');
    rmSync(folder, { recursive: true, force: true });
  });
  await new Promise<void>((resolve, reject) => {
    pooler.stderr.on('data', (line) => String(line).includes('process up') && resolve());
    pooler.on('error', reject).on('exit', () => reject(new Error('PgBouncer did not start.')));
  });
  return Object.assign(url, { port }).href;
}
