import { networkInterfaces } from 'node:os';
import type { Settings } from './settings';

function addressOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** What the host reads when the server is up. */
export function welcome({ host, data }: Settings, port: number): string {
  const everywhere = host === '0.0.0.0' || host === '::';
  const lines = [
    `The Wine Dark Sea is at ${addressOf(everywhere ? 'localhost' : host, port)}`,
    `Voyages are kept in ${data}`,
  ];
  if (everywhere) {
    const nearby = Object.values(networkInterfaces())
      .flatMap((addresses) => addresses ?? [])
      .filter(({ internal, family }) => !internal && family === 'IPv4')
      .map(({ address }) => addressOf(address, port));
    if (nearby.length) lines.push(`To invite friends on your network, open it yourself at ${nearby.join(' or ')}`);
  } else if (/^(127\.|localhost$|::1$)/.test(host)) {
    lines.push('Only this computer can reach it. To let friends on your network in, start it with --host 0.0.0.0');
    lines.push('(from a checkout: npm start -- --host 0.0.0.0).');
  }
  return lines.join('\n');
}
