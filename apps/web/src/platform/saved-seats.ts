import { browserShelf } from './storage';

/** A seat that this browser holds, with enough of its table to list it. */
export type Berth = {
  table: string;
  seat: string;
  key: string;
  name: string;
  place: string;
  crew: string[];
  at: number;
  /** The server has turned its key away. It is kept all the same, since a restored backup could make it good again. */
  refused?: true;
};

export function berths(): Berth[] {
  return browserShelf
    .keys('berth:')
    .flatMap((key) => browserShelf.read<Berth>(key) ?? [])
    .sort((a, b) => b.at - a.at);
}

export function berthOf(table: string, seat: string): Berth | null {
  return browserShelf.read<Berth>(`berth:${table}:${seat}`);
}

export function keepBerth(berth: Omit<Berth, 'at'> & { at?: number }): void {
  browserShelf.write(`berth:${berth.table}:${berth.seat}`, { at: Date.now(), ...berth });
}

export function forgetBerth({ table, seat }: Pick<Berth, 'table' | 'seat'>): void {
  browserShelf.remove(`berth:${table}:${seat}`);
  for (const kind of ['draft', 'outbox'])
    for (const key of browserShelf.keys(`${kind}:${table}:${seat}:`)) browserShelf.remove(key);
}

export function strikeBerth(key: string): void {
  for (const berth of berths()) if (berth.key === key) keepBerth({ ...berth, refused: true });
}
