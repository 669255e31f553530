import { spawn } from 'node:child_process';
import { devNull } from 'node:os';
import { createInterface } from 'node:readline';
import { codeOf, messageOf } from '@wine-dark-sea/host';
import { OperatorError } from '../lib/operator-error';
import { printable } from '../lib/printable';

const PATIENCE_MS = 60_000;

/** cloudflared draws the address in a box. Its other lines name other addresses. */
const ADDRESS = /\|\s+(https:\/\/[\w.-]+)\s+\|/;
const CONNECTED = 'Registered tunnel connection';

const MISSING = `--share needs cloudflared, Cloudflare's free tunnel program. It needs no account. To get it:
  macOS    brew install cloudflared
  Windows  winget install --id Cloudflare.cloudflared
  Linux    a package from https://github.com/cloudflare/cloudflared/releases`;

/** `lost` rejects if the tunnel ends by itself. */
export type Tunnel = { url: string; lost: Promise<never> };

/** Opens a public https address for a port of this computer, until this process ends. */
export async function openTunnel(port: number): Promise<Tunnel> {
  // The host's own configuration and variables are kept from it, since they could publish something else.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:TUNNEL|WDS)_/.test(name)));
  const flags = ['--config', devNull, '--no-autoupdate', '--grace-period', '1s', '--url', `http://127.0.0.1:${port}`];
  const program = spawn('cloudflared', ['tunnel', ...flags], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => program.kill());

  let last = '';
  const failure = (what: string) =>
    new OperatorError(`cloudflared ${what}.${last && ` It last said: ${printable(last)}`}`);
  const lost = new Promise<never>((_, reject) => {
    program.on('error', (error) =>
      reject(codeOf(error) === 'ENOENT' ? new OperatorError(MISSING) : failure(`did not start (${messageOf(error)})`)),
    );
    program.on('close', () => reject(failure('has stopped, so the server stops too')));
  });
  const opened = new Promise<string>((resolve, reject) => {
    let address = '';
    createInterface(program.stderr).on('line', (line) => {
      last = line;
      address ||= ADDRESS.exec(line)?.[1] ?? '';
      if (address && line.includes(CONNECTED)) resolve(`${address}/`);
    });
    setTimeout(() => reject(failure('did not connect within a minute')), PATIENCE_MS).unref();
  });
  return { url: await Promise.race([opened, lost]), lost };
}
