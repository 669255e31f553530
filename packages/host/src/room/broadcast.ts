import type { ServerEvents } from '@wine-dark-sea/protocol/socket';
import { type News, type Table, visibleNews } from '@wine-dark-sea/rules/core';
import type { Transcript } from '../store/store';
import type { Credential } from './auth';

/** An event's name and its argument, as a JSON array. `frame` keeps what the first to send it made of that, for the rest. */
export type Message = { json: string; frame: Buffer | null };

/** One connection. A seat may have several, or none. */
export type Client = {
  credential: Credential;
  send(message: Message): void;
  isConnected(): boolean;
  disconnect(): void;
};

/** The same message for all. A row's news goes through `broadcastNews`, which gives each only their share. */
export function broadcast<Event extends keyof ServerEvents>(
  clients: Iterable<Client>,
  event: Event,
  ...[argument]: Parameters<ServerEvents[Event]>
): void {
  let message: Message | undefined;
  for (const client of clients) {
    message ??= { json: JSON.stringify([event, argument]), frame: null };
    client.send(message);
  }
}

const ANYONE = { holder: null };

/** The text of `some`, which are in the same order as they are in `all`. */
function excerpt<T>(some: readonly T[], all: readonly T[], texts: readonly string[]): string {
  let text = '';
  for (let at = 0, next = 0; next < some.length && at < all.length; at++) {
    if (all[at] === some[next]) text += next++ ? `,${texts[at]}` : texts[at];
  }
  return text;
}

function sizeOf({ changes, entries }: News): number {
  return changes.length + entries.length;
}

/** Tells each client what they may see of one command, in one message or none. */
export function broadcastNews(clients: Iterable<Client>, before: Table, news: News, transcript: Transcript): void {
  function messageOf(share: News): Message {
    const changes = excerpt(share.changes, news.changes, transcript.changes);
    const entries = excerpt(share.entries, news.entries, transcript.entries);
    return { json: `["news",{"changes":[${changes}],"entries":[${entries}]}]`, frame: null };
  }
  const common = visibleNews(ANYONE, before, news);
  const forAnyone = sizeOf(common) > 0 && messageOf(common);
  const alike = sizeOf(common) === sizeOf(news);
  for (const client of clients) {
    const own = alike || client.credential.holder === null ? common : visibleNews(client.credential, before, news);
    if (sizeOf(own) > sizeOf(common)) client.send(messageOf(own));
    else if (forAnyone) client.send(forAnyone);
  }
}
