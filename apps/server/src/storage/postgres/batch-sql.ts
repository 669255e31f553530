import type { SerializedRow } from '../sql/serialize';
import type { Query } from './connection';

/** Rows go to the database as one array for each column, so that any number of them take one statement. */
export function columnsOf(rows: readonly SerializedRow[]): unknown[][] {
  const entries = rows.flatMap(({ table, seq, entries }) =>
    entries.map((entry, part) => ({ table, seq, part, ...entry })),
  );
  return [
    ...(['table', 'seq', 'command', 'at', 'bytes', 'changes', 'records'] as const).map((key) =>
      rows.map((row) => row[key]),
    ),
    ...(['table', 'seq', 'part', 'id', 'strand', 'text'] as const).map((key) => entries.map((entry) => entry[key])),
  ];
}

/** Reads `columnsOf` back, as the start of a WITH clause. */
export const OFFERED = `
  offered AS (
    SELECT * FROM unnest($1::text[], $2::integer[], $3::text[], $4::bigint[], $5::bigint[], $6::text[], $7::text[])
      AS offered (id, seq, command, at, bytes, changes, records)
  )`;

/** Stores those of the offered rows that the clause `won` names. */
export const STORED = `
  new_rows AS (INSERT INTO rows SELECT id, seq, command, at, bytes, changes FROM offered JOIN won USING (id)),
  new_checkpoints AS (
    INSERT INTO checkpoints SELECT id, seq, records FROM offered JOIN won USING (id) WHERE records IS NOT NULL
  ),
  new_entries AS (
    INSERT INTO entries SELECT told.*
    FROM unnest($8::text[], $9::integer[], $10::integer[], $11::text[], $12::text[], $13::text[])
      AS told (table_id, seq, part, id, strand, entry)
    JOIN won ON won.id = table_id
  )`;

export async function writePicture(query: Query, table: string, id: string, content: Uint8Array | null): Promise<void> {
  const put = 'INSERT INTO pictures VALUES ($1, $2, $3) ON CONFLICT (table_id, id) DO UPDATE SET content = $3';
  await query(put, table, id, content);
}
