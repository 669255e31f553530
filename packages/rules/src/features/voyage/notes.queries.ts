import { all, byOrder, type Table } from '../../engine';
import type { Note } from '../../model';

export function notesOf(table: Table, seat: string): Note[] {
  const holder = table.seat.get(seat)?.holder;
  return all(table, 'note')
    .filter((note) => note.holder === holder)
    .sort(byOrder);
}
