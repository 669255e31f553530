import { browserShelf, tabShelf } from '../arrival/shelf';
import type { Pending } from './store';
import { typedIn } from './typed';

// A command is kept from the moment it is given until it is answered. Each has a key of its own in the browser's lasting
// storage, so it outlives its tab, and any tab of the seat can send it under its old id.

type Seat = { id: string; seat: string | null };
type Kept = Pending & { at: number };

/** A move that holds no words, such as a rewind, might do harm if it came long after it was meant. */
const MOVE_LASTS_MS = 10 * 60_000;
const PAUSE_LASTS_MS = 60_000;

let latest = 0;

function keyOf({ id, seat }: Seat, command?: string): string {
  return `outbox:${id}:${seat}${command === undefined ? '' : `:${command}`}`;
}

/** A pause is unsigned, so it stays out of lasting storage. */
function shelfFor({ message }: Pending) {
  return message.type === 'safety.pause' ? tabShelf : browserShelf;
}

export function keepPending(seat: Seat, pending: Pending, at = Math.max(Date.now(), latest + 1)): void {
  latest = Math.max(latest, at);
  shelfFor(pending).write(keyOf(seat, pending.message.id), { ...pending, at } satisfies Kept);
}

/** Returns false if another tab has had the answer already. */
export function settlePending(seat: Seat, pending: Pending): boolean {
  const key = keyOf(seat, pending.message.id);
  const kept = shelfFor(pending).read(key) !== null;
  shelfFor(pending).remove(key);
  return kept;
}

function isStale(kept: Kept): boolean {
  const age = Date.now() - kept.at;
  // A browser gives a reopened tab its storage back, however long ago it was closed.
  if (shelfFor(kept) === tabShelf) return age > PAUSE_LASTS_MS;
  const { message, drafts } = kept;
  return age > MOVE_LASTS_MS && !typedIn(message.args).length && Object.values(drafts).every((draft) => draft === null);
}

/** Version 0.1 kept one list in the tab, without times, but a command's id begins with its time. */
function timeOf({ message }: Pending): number {
  return parseInt(message.id.slice(0, 8), 36);
}

function keptUnder(prefix: string): Kept[] {
  return [browserShelf, tabShelf]
    .flatMap((shelf) => shelf.keys(prefix).flatMap((key) => shelf.read<Kept | Pending[]>(key) ?? []))
    .map((kept) => ({ at: timeOf(kept), ...kept }));
}

/** What is waiting to be sent to a table, before it is known which seat this page has. */
export function leftAt(table: string): Pending[] {
  return keptUnder(`outbox:${table}:`).filter((kept) => !isStale(kept));
}

/** All that the seat has waiting, oldest first, and how many moves have lapsed. `own` are those that this page gave. */
export function gatherPending(seat: Seat, own: readonly Pending[]): { outbox: Pending[]; lapsed: number } {
  for (const pending of tabShelf.read<Pending[]>(keyOf(seat)) ?? [])
    keepPending(seat, pending, shelfFor(pending) === tabShelf ? timeOf(pending) : undefined);
  tabShelf.remove(keyOf(seat));

  const left = keptUnder(keyOf(seat, ''))
    .filter(({ message }) => !own.some((pending) => pending.message.id === message.id))
    .sort((a, b) => a.at - b.at);
  const stale = left.filter(isStale);
  for (const pending of stale) settlePending(seat, pending);
  return {
    outbox: [...left.filter((pending) => !stale.includes(pending)), ...own],
    lapsed: stale.filter((pending) => shelfFor(pending) === browserShelf).length,
  };
}
