import type { Entry } from '@wine-dark-sea/rules/chronicle/entries';
import type { News } from '@wine-dark-sea/rules/table/audience';
import type { TableRecord } from '@wine-dark-sea/rules/table/records';

/** What came of one command. `seq` counts a table's rows from 1, and never reaches a browser. */
export type Row = News & { seq: number };

export type Checkpoint = { seq: number; records: TableRecord[] };

/** Row 1 makes the table. With `records`, the row is also a checkpoint. */
export type Append = Row & { table: string; command: string; at: number; records: TableRecord[] | null };

export type Store = {
  /**
   * Resolves once the row is durable. `taken` means that the table already has that `seq` or that command,
   * and nothing was written. After a rejection the row may or may not be there.
   */
  append(row: Append): Promise<'stored' | 'taken'>;
  hasCommand(table: string, command: string): Promise<boolean>;
  /** Null if there is no such table. */
  checkpoint(table: string): Promise<Checkpoint | null>;
  rowsAfter(table: string, seq: number): Promise<Row[]>;
  /** Newest first, from just before the entry with the id `before`, or from the end. */
  entries(table: string, before: string | null, limit: number): Promise<Entry[]>;
  close(): Promise<void>;
};
