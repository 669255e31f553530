import type { Table } from '../../engine/table';
import type { Draft } from '../../engine/transaction';
import type { Seat } from '../../model/records/seats';
import { gmOf, seatsOf } from '../../state/seats.queries';

function order(table: Table): string[] {
  return table.limelight.get('limelight')?.seats ?? [];
}

export function takeLimelight(draft: Draft, seats: readonly string[]): void {
  const before = order(draft.table);
  const next = [...before.filter((seat) => draft.table.seat.has(seat) && !seats.includes(seat)), ...new Set(seats)];
  if (next.join() !== before.join()) draft.put({ kind: 'limelight', id: 'limelight', seats: next });
}

/** The players besides the GM, starting with whoever has gone longest without a conflict. `never` marks those who have had none. */
export function longestWaiting(table: Table): { seat: Seat; never: boolean }[] {
  const place = ({ id }: Seat) => order(table).indexOf(id);
  return seatsOf(table)
    .filter(({ id }) => id !== gmOf(table))
    .sort((a, b) => place(a) - place(b))
    .map((seat) => ({ seat, never: place(seat) < 0 }));
}
