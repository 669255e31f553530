import { FORMAT } from '@wine-dark-sea/protocol/format';
import { OperatorError } from '../../lib/operator-error';
import type { Sql } from './database';

/**
 * What format 1 lacked. `deleted` lists the tables that have been deleted, for a restore. Its empty id says since when they
 * have been noted, if not from the start.
 */
export const SINCE_FORMAT_1 = `
  CREATE TABLE table_values (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (table_id, name)
  ) STRICT;
  CREATE TABLE jobs (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    id TEXT NOT NULL,
    due INTEGER NOT NULL,
    job TEXT NOT NULL,
    PRIMARY KEY (table_id, id)
  ) STRICT;
  CREATE INDEX jobs_by_time ON jobs (due);
  CREATE TABLE archives (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    saved INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (table_id, seq)
  ) STRICT;
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS deleted (
    id TEXT NOT NULL,
    created INTEGER NOT NULL,
    PRIMARY KEY (id, created)
  ) STRICT;
`;

// A commit costs what its pages do. So there are few indexes, and those of ids put the id first, as ids sort by time.
const SCHEMA = `
  CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE checkpoints (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    records TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
  ) STRICT;
  CREATE TABLE rows (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    command TEXT NOT NULL,
    at INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (table_id, seq),
    UNIQUE (command, table_id)
  ) STRICT;
  CREATE TABLE entries (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    part INTEGER NOT NULL,
    id TEXT NOT NULL,
    strand TEXT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, strand, seq, part),
    UNIQUE (id, table_id)
  ) STRICT;
  CREATE TABLE pictures (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    id TEXT NOT NULL,
    content BLOB,
    PRIMARY KEY (table_id, id)
  ) STRICT;
  ${SINCE_FORMAT_1}
`;

export function formatOf(sql: Sql): number {
  return sql.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
}

/** Refuses a database that is not ours to write, without touching it. A new one has format 0. */
export function checkFormat(sql: Sql, file: string): number {
  const format = formatOf(sql);
  if (format > FORMAT) {
    throw new OperatorError(
      `${file} has format ${format}, and this version reads up to ${FORMAT}. Upgrade to open it.`,
    );
  }
  if (format === 0 && sql.all('SELECT 1 FROM sqlite_master').length > 0) {
    throw new OperatorError(`${file} is some other program's database. Choose another data folder.`);
  }
  return format;
}

/** Makes a new database ready. */
export function prepareDatabase(sql: Sql, format: number): void {
  if (format === 0) sql.script(`BEGIN IMMEDIATE; ${SCHEMA} PRAGMA user_version = ${FORMAT}; COMMIT`);
}
