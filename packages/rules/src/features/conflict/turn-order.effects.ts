import type { Table } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import type { Seat } from '../../model';
import { gmOf, seatsOf } from '../../state';

function order(table: Table): string[] {
  return table.limelight.get('limelight')?.seats ?? [];
}

export function markParticipants(tx: Transaction, seats: readonly string[]): void {
  const before = order(tx.table);
  const next = [...before.filter((seat) => tx.table.seat.has(seat) && !seats.includes(seat)), ...new Set(seats)];
  if (next.join() !== before.join()) tx.put({ kind: 'limelight', id: 'limelight', seats: next });
}

/** The players besides the GM, starting with whoever has gone longest without a conflict. `never` marks those who have had none. */
export function longestWaiting(table: Table): { seat: Seat; never: boolean }[] {
  const place = ({ id }: Seat) => order(table).indexOf(id);
  return seatsOf(table)
    .filter(({ id }) => id !== gmOf(table))
    .sort((a, b) => place(a) - place(b))
    .map((seat) => ({ seat, never: place(seat) < 0 }));
}
