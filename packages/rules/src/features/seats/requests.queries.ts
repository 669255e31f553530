import { all, need, type Table } from '../../engine';
import type { SeatRequest } from '../../model';
import { seatsOf } from '../../state';

/** Those that still stand: their seat is at the table, and the link that they came by is open. */
export function seatRequestsOf(table: Table): SeatRequest[] {
  const link = table.links.get('links')?.player;
  return all(table, 'seatRequest').filter(({ seat, invite }) => invite === link && table.seat.has(seat));
}

/** Who may give this seat back: the keeper, or for the keeper's own all the other players, of whom most must agree. */
export function sponsorsOf(table: Table, seat: string): string[] {
  const { keeper } = need(table, 'offices');
  return seat === keeper ? seatsOf(table).flatMap(({ id, vacant }) => (id === seat || vacant ? [] : id)) : [keeper];
}
