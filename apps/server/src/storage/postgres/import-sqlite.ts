import type { Checkpoint, Store, StoredJob } from '@wine-dark-sea/host';
import { archives, guardedBy } from '../sql/archives';
import { outsideRows } from '../sql/outside-rows';
import { type SerializedRow, serializeRow } from '../sql/serialize';
import { columnsOf, OFFERED, STORED, writePicture } from './batch-sql';
import { announcing } from './channels';
import type { Database, Query } from './connection';

const ROWS_AT_A_TIME = 200;

const COPY = `WITH ${OFFERED}, won AS (SELECT DISTINCT id FROM offered), ${STORED} SELECT`;

/** The next run of a table's rows, each as it was first written. */
async function runAfter(source: Store, table: string, seq: number): Promise<SerializedRow[]> {
  const upTo = seq + ROWS_AT_A_TIME;
  const [rows, commands] = [await source.rowsAfter(table, seq, upTo), await source.commands(table, seq, upTo)];
  const checkpoints = new Map<number, Checkpoint['records']>();
  for (let found = await source.checkpoint(table, upTo); found && found.seq > seq; ) {
    checkpoints.set(found.seq, found.records);
    found = await source.checkpoint(table, found.seq - 1);
  }
  return rows.map(({ changes, entries, ...mark }, index) => {
    const command = commands[index];
    if (!command || mark.seq !== seq + index + 1) throw new Error(`Its row ${seq + index + 1} is missing.`);
    const after = { seq: mark.seq - 1, bytes: 0 };
    return {
      ...serializeRow({ table, after, ...command, changes, entries, records: checkpoints.get(mark.seq) ?? null }),
      ...mark,
    };
  });
}

/** Whether one copy's rows are the start of the other's. Ids are random, so the last that both have decides it. */
async function agree(source: Store, query: Query, table: string, head: number): Promise<boolean> {
  const commands = await source.commands(table, 0, head);
  const [last] = commands.slice(-1);
  const same = 'SELECT FROM rows WHERE table_id = $1 AND seq = $2 AND command = $3 AND at = $4';
  return (await query(same, table, commands.length, last?.command, last?.at)).length > 0;
}

/** Copies a table that is not yet there, or has been played on since, in one transaction. */
export function moveTable(
  source: Store,
  target: Database,
  table: string,
  jobs: StoredJob[],
): Promise<'moved' | 'present' | 'deleted'> {
  return target.transaction(async (query) => {
    const first = (await query('INSERT INTO moved VALUES ($1) ON CONFLICT DO NOTHING RETURNING id', table)).length > 0;
    const [head] = await query<{ seq: number }>(
      'SELECT head AS seq FROM tables WHERE id = $1 FOR NO KEY UPDATE',
      table,
    );
    // Running the move again must not undo a keeper's deletion.
    if (!head && !first) return 'deleted';
    await archives(query, guardedBy(query)).wake(table);
    if (!head) await query('INSERT INTO tables VALUES ($1, 0, 0, 0)', table);
    else if (!(await agree(source, query, table, head.seq)))
      throw new Error(
        'It has been played on in both places. Each copy is left as it is. To keep the SQLite one too, serve it, save its voyage, and open that file on the new server.',
      );

    if (head && (await source.commands(table, head.seq, head.seq + 1)).length === 0) return 'present';
    // The newer rows may have erased words from those that were moved before, so the table is copied afresh.
    for (const part of ['rows', 'entries', 'checkpoints', 'table_values', 'jobs'])
      await query(`DELETE FROM ${part} WHERE table_id = $1`, table);

    let last: SerializedRow | undefined;
    for (;;) {
      const run = await runAfter(source, table, last?.seq ?? 0);
      if (run.length === 0) break;
      await query(COPY, ...columnsOf(run));
      last = run.at(-1);
    }
    if (!last) return 'present';
    for (const id of await source.pictureIds(table))
      await writePicture(query, table, id, (await source.picture(table, id))?.bytes ?? null);
    const outside = outsideRows(query, query);
    for (const [name, value] of await source.values(table)) await outside.setValue(table, name, Object(value));
    for (const { id, due, job } of jobs)
      await query('INSERT INTO jobs VALUES ($1, $2, $3, $4)', table, id, due, JSON.stringify(job));
    const advance = `UPDATE tables SET head = $2, at = $3, bytes = $4 WHERE id = $1 RETURNING ${announcing('row', "'move'")}`;
    await query(advance, table, last.seq, last.at, last.bytes);
    return 'moved';
  });
}
