import { recordsOf, type Table, type TableRecord } from '@wine-dark-sea/rules/core';
import type { LogPosition } from '../store/store';

const ROWS_BETWEEN = 200;

/** Rows must outweigh a checkpoint by this much before it is written, so checkpoints grow in step with the voyage. */
const WORTH = 4;

/** Roughly what a row costs to store and to read back, besides its text. */
const ROW_BYTES = 100;

/** The records to store with the row that follows `after`, if it is to be a checkpoint. */
export function checkpointAfter(after: LogPosition, last: LogPosition, table: Table): TableRecord[] | null {
  if (after.seq === 0) return recordsOf(table);
  if ((after.seq + 1 - last.seq) % ROWS_BETWEEN !== 0) return null;
  const records = recordsOf(table);
  let spare = Math.max(0, after.bytes - last.bytes) + ROW_BYTES * (after.seq - last.seq);
  for (const record of records) {
    spare -= WORTH * JSON.stringify(record).length;
    if (spare < 0) return null;
  }
  return records;
}
