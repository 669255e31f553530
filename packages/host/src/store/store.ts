import type { Change, Entry, News, Strand, TableRecord } from '@wine-dark-sea/rules/core';
import type { JobChanges } from './jobs';

/** A place in a table's rows. `seq` counts them from 1, and `bytes` is their size so far. Neither reaches a browser. */
export type LogPosition = { seq: number; bytes: number };

/** What came of one command. */
export type Row = News & LogPosition;

export type Checkpoint = LogPosition & { records: TableRecord[] };

/** Bytes by picture id. Null deletes the bytes, and leaves the id spent. */
export type Pictures = ReadonlyMap<string, Uint8Array | null>;

/** What is left of earlier rows once words have been erased from them. Changes and checkpoints are by row. */
export type Redaction = {
  changes: Map<number, Change[]>;
  /** Null deletes one. */
  checkpoints: Map<number, TableRecord[] | null>;
  entries: Entry[];
};

/** The command of the row that makes a table playable. A table that comes from a file has other rows before it. */
export const FOUNDING = 'table:found';

/** The row that follows `after`. The first makes the table. With `records`, it is also a checkpoint. */
export type Append = News & {
  table: string;
  after: LogPosition;
  command: string;
  at: number;
  records: TableRecord[] | null;
  /** Written in the row's own transaction, and counted in its `bytes` until they are deleted. */
  pictures?: Pictures;
  /** Also in the row's own transaction. `after.bytes` already allows for it. */
  redaction?: Redaction;
  /** Also in the row's own transaction, in a store that has a `ServerState`. */
  jobs?: JobChanges;
};

/** The store cannot be reached just now, so whatever was asked of it is worth asking again. */
export class StoreUnavailable extends Error {}

export type Store = {
  /**
   * Resolves once the row is durable. `taken` means that the table already has that row or that command,
   * and nothing was written. After a rejection the row may or may not be there.
   */
  append(row: Append): Promise<LogPosition | 'taken'>;
  hasCommand(table: string, command: string): Promise<boolean>;
  /** The command behind each of the rows that `rowsAfter` gives, and its time. */
  commands(table: string, seq: number, upTo: number): Promise<{ command: string; at: number }[]>;
  /** The latest, or the latest up to the row `upTo`. Null if there is none. */
  checkpoint(table: string, upTo?: number): Promise<Checkpoint | null>;
  rowsAfter(table: string, seq: number, upTo?: number): Promise<Row[]>;
  /** The changes of those of the same rows that have any, newest first. */
  changesAfter(table: string, seq: number, upTo: number): Promise<{ seq: number; changes: Change[] }[]>;
  /** Newest first, from just before the entry with the id `before`, or from the end. */
  entries(table: string, strand: Strand | 'all', before: string | null, limit: number): Promise<Entry[]>;
  /** Both strands, oldest first, from just after the entry with the id `after`, or from the start. */
  entriesAfter(table: string, after: string | null, limit: number): Promise<Entry[]>;
  entry(table: string, id: string): Promise<Entry | null>;
  /** Null if the id has never been used. A picture that was removed has no bytes. */
  picture(table: string, id: string): Promise<{ bytes: Uint8Array | null } | null>;
  /** Every id that has been used, those of removed pictures too. */
  pictureIds(table: string): Promise<string[]>;
  /** What a table keeps outside its rows, by name, because it must leave no history. They go with the table. */
  values(table: string): Promise<Map<string, unknown>>;
  /** Null removes one. It does nothing if there is no such table. */
  setValue(table: string, name: string, value: object | null): Promise<void>;
  /** Brings back whatever has been archived. A table cannot be read or written before that. */
  wake?(table: string): Promise<void>;
  erase(table: string): Promise<void>;
  /** Erases a table unless it has been founded. */
  discard(table: string): Promise<void>;
  /** Each table with the time of its last row, the most recent first. */
  tables(): Promise<{ id: string; at: number }[]>;
  /** The same for those that have not been founded: files that are being opened, or were when their server died. */
  unfounded(): Promise<{ id: string; at: number }[]>;
  /** Bytes in use. */
  size(): Promise<number>;
  /** Whether another process has written since this was last asked. A shared store sends notices instead. */
  changedElsewhere?(): Promise<boolean>;
  close(): Promise<void>;
};

/** A store that several servers write at once. */
export type SharedStore = Omit<Store, 'entries'> & {
  /** With `upTo`, as the chronicle stood at that row. */
  entries(...asked: [...Parameters<Store['entries']>, upTo?: number]): Promise<Entry[]>;
  /** The last row of each of these tables. One that has been deleted is left out. */
  heads(tables: string[]): Promise<Map<string, number>>;
};
