import { type Message, msg, type Parsed, refuse } from '@wine-dark-sea/rules/core';

export type Channel = 'push' | 'webhook';

const KNOWN_HOSTS: Record<Channel, RegExp> = {
  push: /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w.-]+\.(push\.apple|notify\.windows)\.com)$/,
  webhook: /^(((canary|ptb)\.)?discord(app)?\.com|hooks\.slack\.com|ntfy\.sh)$/,
};

const NO_ADDRESS = msg('not-web-address', 'That is not a web address. It should begin with https://');

const WHOM: Record<Channel, Message> = {
  push: msg('browsers-own-push', 'the browsers’ own push services'),
  webhook: msg('discord-slack-ntfy', 'Discord, Slack and ntfy.sh'),
};

/** Which chat service's messages an address takes. Services that imitate Discord or Slack use the same paths. */
export function chatServiceOf({ pathname }: URL): 'discord' | 'slack' | 'ntfy' {
  if (/^\/api\/(v\d+\/)?webhooks\/[^/]+\/[^/]+\/?$/.test(pathname)) return 'discord';
  return /^\/(services|hooks)\/./.test(pathname) ? 'slack' : 'ntfy';
}

function faultOf(url: URL, channel: Channel, origins: readonly string[]): Message | null {
  if (url.username || url.password)
    return msg('address-name-password', 'That address has a name or a password in it. Give it without them.');
  if (origins.includes(url.origin)) return null;
  if (url.protocol !== 'https:') return msg('alerts-sent-only', 'Alerts are sent only over https.');
  if (!KNOWN_HOSTS[channel].test(url.host))
    return msg(
      'server-sends-alerts',
      'This server sends alerts only to {name}. Its host can add {origin} with --alert-origins.',
      { name: WHOM[channel], origin: url.origin },
    );
  if (channel === 'push') return null;
  if (url.host === 'ntfy.sh')
    return /^\/[\w-]{1,64}$/.test(url.pathname)
      ? null
      : msg('ntfy-address-ends', 'An ntfy address ends in its topic: https://ntfy.sh/TOPIC');
  return chatServiceOf(url) === 'ntfy'
    ? msg('not-address-webhook', 'That is not the address of a webhook at {host}.', { host: url.host })
    : null;
}

/** An address that the server may send to. `origins` are those that its host has added. */
export function addressFor(text: string, channel: Channel, origins: readonly string[]): Parsed<URL> {
  // An ntfy app shows a topic's address without its scheme.
  const url = URL.parse(text.startsWith('ntfy.sh/') ? `https://${text}` : text);
  const fault = url ? faultOf(url, channel, origins) : NO_ADDRESS;
  return url && !fault ? { value: url, refusal: null } : { value: null, refusal: refuse(fault ?? NO_ADDRESS) };
}
