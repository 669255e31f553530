import type { Store } from '@wine-dark-sea/host';
import type { AlertTarget, Trouble } from '@wine-dark-sea/protocol/http';
import { reasonOf, refuse, sealOf } from '@wine-dark-sea/rules/core';

// Each destination is one of its table's values, named `alert OWNER ID`. Its owner is a seat's holder, so that a new seat
// link leaves the seat's old devices behind. How it last failed is a value of its own, which a send can write without
// bringing back a destination that was removed meanwhile.

/** The owner of the table's webhook. No holder has such an id. */
export const THE_TABLE = '*';
const MOST_DEVICES = 10;

/** `site` is where whoever set it up reaches this server. Only a push subscription has `keys`. */
export type Destination = {
  url: string;
  site: string;
  keys?: { p256dh: string; auth: string };
  language?: string;
  at: number;
};

/** Nothing is sent there before `until`. */
type Setback = Trouble & { host: string; until: number };

/** One that has ended has only its setback. */
export type Known = { name: string; owner: string; destination?: Destination; setback?: Setback };

export function nameOf(owner: string, url: string): string {
  return `${owner} ${sealOf(url)}`;
}

export async function destinationsOf(store: Store, table: string): Promise<Known[]> {
  const known = new Map<string, Known>();
  for (const [key, value] of await store.values(table)) {
    const [sort, owner = '', id] = key.split(' ');
    const name = `${owner} ${id}`;
    const field = sort === 'alert' ? 'destination' : 'setback';
    if (id) known.set(name, { name, owner, ...known.get(name), [field]: value });
  }
  return [...known.values()];
}

export function setSetback(store: Store, table: string, name: string, setback: Setback | null): Promise<void> {
  return store.setValue(table, `setback ${name}`, setback);
}

export function endDestination(store: Store, table: string, name: string): Promise<void> {
  return store.setValue(table, `alert ${name}`, null);
}

export async function forgetDestination(store: Store, table: string, name: string): Promise<void> {
  await Promise.all([endDestination(store, table, name), setSetback(store, table, name, null)]);
}

/** A table has one webhook. A seat keeps its latest devices. */
export async function addDestination(
  store: Store,
  table: string,
  owner: string,
  destination: Destination,
): Promise<void> {
  const name = nameOf(owner, destination.url);
  await Promise.all([store.setValue(table, `alert ${name}`, destination), setSetback(store, table, name, null)]);
  const others = (await destinationsOf(store, table))
    .filter((known) => known.owner === owner && known.name !== name)
    .sort((a, b) => (b.destination?.at ?? 0) - (a.destination?.at ?? 0));
  for (const old of others.slice(owner === THE_TABLE ? 0 : MOST_DEVICES - 1))
    await forgetDestination(store, table, old.name);
}

/** What its owner is told of it. */
export function targetOf({ name, destination, setback }: Known): AlertTarget {
  return {
    id: name.slice(name.indexOf(' ') + 1),
    host: destination ? new URL(destination.url).host : (setback?.host ?? ''),
    trouble: setback ? { ...refuse(reasonOf(setback)), at: setback.at, ended: setback.ended } : null,
  };
}
