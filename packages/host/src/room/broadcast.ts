import type { News, Table } from '@wine-dark-sea/rules/core';
import { visibleNews } from '@wine-dark-sea/rules/core';
import type { Client, Send } from './host';

function isSame(a: News, b: News): boolean {
  const same = (some: readonly unknown[], others: readonly unknown[]) =>
    some.length === others.length && some.every((fact, at) => fact === others[at]);
  return same(a.changes, b.changes) && same(a.entries, b.entries);
}

function audiencesOf(
  clients: Iterable<Client>,
  before: Table,
  news: News,
): { share: News; clients: Iterable<Client> }[] {
  // Most news has no secret in it.
  const open = visibleNews({ holder: null }, before, news);
  if (isSame(open, news)) return [{ share: open, clients }];
  const audiences: { share: News; clients: Client[] }[] = [];
  // A view depends only on its holder, so all the spectators' share is worked out once.
  const byHolder = new Map<string | null, Client[]>();
  for (const client of clients) {
    let alike = byHolder.get(client.credential.holder);
    if (!alike) {
      const share = visibleNews(client.credential, before, news);
      const audience = audiences.find((other) => isSame(other.share, share));
      alike = audience?.clients ?? [];
      if (!audience) audiences.push({ share, clients: alike });
      byHolder.set(client.credential.holder, alike);
    }
    alike.push(client);
  }
  return audiences;
}

/** Tells each client what they may see of one command, in one message or none. Those who see the same share a message. */
export function broadcastNews(send: Send, clients: Iterable<Client>, before: Table, news: News): void {
  for (const audience of audiencesOf(clients, before, news))
    if (audience.share.changes.length || audience.share.entries.length) send(audience.clients, 'news', audience.share);
}
