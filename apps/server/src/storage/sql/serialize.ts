import type { Append, JobChanges, LogPosition, Redaction } from '@wine-dark-sea/host';
import { strandOf } from '@wine-dark-sea/rules/core';

/** A row as it is written down. Its `bytes` do not yet count its pictures. */
export type SerializedRow = LogPosition & {
  table: string;
  command: string;
  at: number;
  changes: string;
  records: string | null;
  entries: { id: string; strand: string; text: string }[];
};

export function serializeRow(row: Append): SerializedRow {
  const { table, after, command, at } = row;
  const changes = JSON.stringify(row.changes);
  const records = row.records && JSON.stringify(row.records);
  let bytes = after.bytes + Buffer.byteLength(changes) + (records ? Buffer.byteLength(records) : 0);
  const entries = row.entries.map((entry) => {
    const text = JSON.stringify(entry);
    bytes += Buffer.byteLength(text);
    return { id: entry.id, strand: strandOf(entry), text };
  });
  return { table, seq: after.seq + 1, bytes, command, at, changes, records, entries };
}

type Statements = Generator<[string, ...(string | number)[]]>;

function* redacting(table: string, redaction: Redaction): Statements {
  for (const [seq, changes] of redaction.changes)
    yield ['UPDATE rows SET changes = $3 WHERE table_id = $1 AND seq = $2', table, seq, JSON.stringify(changes)];
  for (const entry of redaction.entries)
    yield ['UPDATE entries SET entry = $3 WHERE table_id = $1 AND id = $2', table, entry.id, JSON.stringify(entry)];
  for (const [seq, records] of redaction.checkpoints) {
    yield records
      ? ['UPDATE checkpoints SET records = $3 WHERE table_id = $1 AND seq = $2', table, seq, JSON.stringify(records)]
      : ['DELETE FROM checkpoints WHERE table_id = $1 AND seq = $2', table, seq];
  }
}

const PUT_JOB = `
  INSERT INTO jobs VALUES ($1, $2, $3, $4) ON CONFLICT (table_id, id) DO UPDATE SET due = excluded.due, job = excluded.job`;

function* scheduling(table: string, jobs: JobChanges): Statements {
  for (const [id, to] of jobs)
    yield to
      ? [PUT_JOB, table, id, to.due, JSON.stringify(to.job)]
      : ['DELETE FROM jobs WHERE table_id = $1 AND id = $2', table, id];
}

/** The statements that share a row's transaction, in either database. */
export function* alongside({ table, redaction, jobs }: Append): Statements {
  if (redaction) yield* redacting(table, redaction);
  if (jobs) yield* scheduling(table, jobs);
}
