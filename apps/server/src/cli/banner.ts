import { networkInterfaces } from 'node:os';
import QRCode from 'qrcode';
import type { Running } from '../app/server';
import type { Settings } from '../config/settings';

function isEverywhere(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

function urlOf(host: string, port: number): string {
  const name = isEverywhere(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

/** The best address to put in a link. */
export function addressFor({ publicUrl, host }: Settings, port: number): string {
  return publicUrl ?? urlOf(host, port);
}

function howFriendsGetIn({ host, publicUrl }: Settings, port: number): string[] {
  if (publicUrl) return [`Friends reach it at ${publicUrl}`];
  if (isEverywhere(host)) {
    const nearby = Object.values(networkInterfaces())
      .flatMap((addresses) => addresses ?? [])
      .filter(({ internal, family }) => !internal && family === 'IPv4')
      .map(({ address }) => urlOf(address, port));
    return nearby.length ? [`To invite friends on your network, open it yourself at ${nearby.join(' or ')}`] : [];
  }
  if (!/^(127\.|localhost$|::1$)/.test(host)) return [];
  return [
    'Only this computer can reach it. To let friends on your network in, start it with --host 0.0.0.0',
    '(from a checkout: npm start -- --host 0.0.0.0). For distant friends, start it with --share.',
  ];
}

/** What the host reads when the server is up. */
export function banner(settings: Settings, { port, metricsPort }: Running): string {
  const { host, data, database, metrics } = settings;
  return [
    `The Wine Dark Sea is at ${urlOf(host, port)}`,
    `Voyages are kept in ${database?.name ?? data}`,
    ...(metrics && metricsPort ? [`Metrics are at ${urlOf(metrics.host, metricsPort)}metrics`] : []),
    ...howFriendsGetIn(settings, port),
  ].join('\n');
}

/** The same, with `--share`. A browser keeps its seats by address, so the host's own link is the one that never changes. */
export async function sharedBanner(
  { host, data, database, password }: Settings,
  port: number,
  url: string,
): Promise<string> {
  const start = `#/start/${encodeURIComponent(password ?? '')}`;
  return `The Wine Dark Sea is at ${urlOf(host, port)}${start}
Open that, start a voyage, and press Invite. Its links lead to ${url}
Voyages are kept in ${database?.name ?? data}

Or start one from your phone, at ${url}${start}
${await QRCode.toString(url + start, { type: 'terminal', small: true })}
Only those two links can start a table, so keep them to yourself.
Cloudflare carries the traffic, and can read all of it: the story, whispers, hidden dice and links.
The address ends when you press Ctrl+C, and is a new one next time.`;
}
