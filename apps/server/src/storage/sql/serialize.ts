import type { Append, LogPosition, Redaction } from '@wine-dark-sea/host';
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

/** The statements that carry out a redaction, in either database. */
export function* redacting(table: string, redaction: Redaction): Generator<[string, ...(string | number)[]]> {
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
