import { entriesOfFormat1 } from './format-1-entries';
import { rowsOfFormat1 } from './format-1-rows';
import type { Migration } from './migration';

/** Null for a format that needs none, or that has never existed. Make one for each table. */
export function migrationFrom(format: unknown): Migration | null {
  if (format !== 1) return null;
  const { survey, entries, findings } = entriesOfFormat1();
  return { survey, entries, rows: (rows) => rowsOfFormat1(rows, findings) };
}
