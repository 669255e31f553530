import { all, byOrder, type Table } from '../../engine/table';
import type { Note } from '../../model/records/voyage';

export function notesOf(table: Table, seat: string): Note[] {
  const holder = table.seat.get(seat)?.holder;
  return all(table, 'note')
    .filter((note) => note.holder === holder)
    .sort(byOrder);
}
