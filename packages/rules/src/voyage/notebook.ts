import { all, byOrder, type Table } from '../table/table';
import type { Note } from './records';

export function notesOf(table: Table, seat: string): Note[] {
  const holder = table.seat.get(seat)?.holder;
  return all(table, 'note')
    .filter((note) => note.holder === holder)
    .sort(byOrder);
}
