import type { PushMessage } from '@wine-dark-sea/protocol/http';
import { DAY_SECONDS } from '@wine-dark-sea/rules/core';
import { generateRequestDetails, type VapidKeys } from 'web-push';
import { chatServiceOf } from './addresses';
import type { Destination } from './destinations';
import type { Alert } from './messages';

export type Outgoing = { headers: Record<string, string>; body: string | Uint8Array<ArrayBuffer> };

/** Discord takes 2,000 characters, and ntfy and push 4,096 bytes. These fit all three, even if every character is escaped. */
const [MOST_IN_A_TITLE, MOST_IN_A_BODY] = [100, 700];

const json = (body: object): Outgoing => ({
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(body),
});

function toChat(url: URL, text: string, link: string): Outgoing {
  switch (chatServiceOf(url)) {
    case 'discord':
      // Flag 4 leaves out the link's preview.
      return json({
        content: `${text.replace(/[\\*_~`|<>[\]#-]/g, '\\$&')}\n<${link}>`,
        allowed_mentions: { parse: [] },
        flags: 4,
      });
    case 'slack': {
      const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      return json({ text: `${escaped}\n${link}`, mrkdwn: false, unfurl_links: false });
    }
    case 'ntfy':
      return {
        headers: { 'Content-Type': 'text/plain; charset=utf-8', Title: 'The Wine Dark Sea', Click: link },
        body: text,
      };
  }
}

/** The request that carries a message, as its service wants it. */
export function requestFor(
  { url, site, keys }: Destination,
  table: string,
  message: Alert<string>,
  vapid: VapidKeys,
): Outgoing {
  const [title, body] = [message.title.slice(0, MOST_IN_A_TITLE), message.body.slice(0, MOST_IN_A_BODY)];
  const path = `#/table/${table}/${message.seat}`;
  if (!keys) return toChat(new URL(url), `${title}: ${body}`, site + path);

  const payload: PushMessage = { title, body, table, path };
  const sealed = generateRequestDetails({ endpoint: url, keys }, JSON.stringify(payload), {
    // Apple refuses a subject that is not a real address, and a page that can subscribe there has one.
    vapidDetails: { ...vapid, subject: `https://${new URL(site).host}` },
    TTL: 7 * DAY_SECONDS,
    urgency: 'high',
  });
  const headers = Object.entries(sealed.headers).map(([name, value]) => [name, String(value)]);
  return { headers: Object.fromEntries(headers), body: new Uint8Array(sealed.body ?? []) };
}
