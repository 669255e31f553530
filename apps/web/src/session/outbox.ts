import { isUnsigned } from '@wine-dark-sea/rules/core';
import { localStore, sessionStore } from '../platform/storage';
import type { Pending } from './store';
import { typedIn } from './typed';

// A command is kept from the moment it is given until it is answered. Each has a key of its own in the browser's lasting
// storage, so it outlives its tab, and any tab of the seat can send it under its old id.

type Seat = { id: string; seat: string | null };
type Kept = Pending & { at: number };

/** A move that holds no words, such as a rewind, might do harm if it came long after it was meant. */
const MOVE_LASTS_MS = 10 * 60_000;

let latest = 0;

function keyOf({ id, seat }: Seat, command?: string): string {
  return `outbox:${id}:${seat}${command === undefined ? '' : `:${command}`}`;
}

function hasWords({ message, drafts }: Pending): boolean {
  return typedIn(message.args).length > 0 || Object.values(drafts).some((draft) => draft !== null);
}

/** A pause is never stored, even for the tab, whose storage a browser also writes to disk. It would show who called it. */
export function keepPending(seat: Seat, pending: Pending): void {
  if (isUnsigned(pending.message.type) && !hasWords(pending)) return;
  latest = Math.max(Date.now(), latest + 1);
  localStore.write(keyOf(seat, pending.message.id), { ...pending, at: latest } satisfies Kept);
}

/** Returns false if another tab has had the answer already. */
export function settlePending(seat: Seat, pending: Pending): boolean {
  const key = keyOf(seat, pending.message.id);
  const kept = localStore.read(key) !== null;
  localStore.remove(key);
  return kept;
}

function keptUnder(prefix: string): Kept[] {
  return localStore.keys(prefix).flatMap((key) => localStore.read<Kept>(key) ?? []);
}

/** What is waiting to be sent to a table, before it is known which seat this page has. */
export function leftAt(table: string): Pending[] {
  return keptUnder(`outbox:${table}:`);
}

/** All that the seat has waiting, oldest first, and how many moves have lapsed. `own` are those that this page gave. */
export function gatherPending(seat: Seat, own: readonly Pending[]): { outbox: Pending[]; lapsed: number } {
  // Version 0.1 kept one list in the tab.
  for (const pending of sessionStore.read<Pending[]>(keyOf(seat)) ?? []) keepPending(seat, pending);
  sessionStore.remove(keyOf(seat));

  const left = keptUnder(keyOf(seat, ''))
    .filter(({ message }) => !own.some((pending) => pending.message.id === message.id))
    .sort((a, b) => a.at - b.at);
  const stale = left.filter((kept) => Date.now() - kept.at > MOVE_LASTS_MS && !hasWords(kept));
  for (const pending of stale) settlePending(seat, pending);
  return { outbox: [...left.filter((pending) => !stale.includes(pending)), ...own], lapsed: stale.length };
}
