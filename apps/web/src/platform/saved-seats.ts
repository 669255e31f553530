import { localStore } from './storage';

/** A seat that this browser holds, with enough of its table to list it. */
export type SavedSeat = {
  table: string;
  seat: string;
  key: string;
  name: string;
  place: string;
  voyage?: string;
  crew: string[];
  at: number;
  /** The server has turned its key away. It is kept all the same, since a restored backup could make it good again. */
  refused?: true;
};

/** The id of a table that is kept in this browser begins with this. No server's does. */
export const LOCAL = 'local-';

export function isLocal(table: string): boolean {
  return table.startsWith(LOCAL);
}

export function savedSeats(): SavedSeat[] {
  return localStore
    .keys('berth:')
    .flatMap((key) => localStore.read<SavedSeat>(key) ?? [])
    .sort((a, b) => b.at - a.at);
}

export function savedSeatOf(table: string, seat: string): SavedSeat | null {
  return localStore.read<SavedSeat>(`berth:${table}:${seat}`);
}

export function saveSeat(savedSeat: Omit<SavedSeat, 'at'> & { at?: number }): void {
  localStore.write(`berth:${savedSeat.table}:${savedSeat.seat}`, { at: Date.now(), ...savedSeat });
}

export function forgetSeat({ table, seat }: Pick<SavedSeat, 'table' | 'seat'>): void {
  localStore.remove(`berth:${table}:${seat}`);
  for (const kind of ['draft', 'outbox'])
    for (const key of localStore.keys(`${kind}:${table}:${seat}:`)) localStore.remove(key);
}

/** For a seat whose voyage has moved to another table. */
export function copyDrafts({ table, seat }: Pick<SavedSeat, 'table' | 'seat'>, to: string): void {
  for (const key of localStore.keys(`draft:${table}:${seat}:`))
    localStore.write(key.replace(table, to), localStore.read(key));
}

export function dropDeadSeat(key: string): void {
  for (const savedSeat of savedSeats())
    if (savedSeat.key === key && !isLocal(savedSeat.table)) saveSeat({ ...savedSeat, refused: true });
}
