import { type Append, type LogPosition, StoreUnavailable } from '@wine-dark-sea/host';
import { alongside, type SerializedRow, serializeRow } from '../sql/serialize';
import { columnsOf, OFFERED, STORED, writePicture } from './batch-sql';
import { announcing } from './channels';
import type { Database, Query } from './connection';

const MOST_IN_A_BATCH = 500;

/** A row that adds more than this goes alone, so that the other tables do not wait for it. */
const LARGE_BYTES = 256 * 1024;

// A row wins by moving its table's head on by one. Heads are locked in order, so two processes' batches cannot deadlock.
const APPEND = `
  WITH ${OFFERED},
  heads AS MATERIALIZED (SELECT id, head AS seq FROM tables WHERE id = ANY ($1) ORDER BY id FOR NO KEY UPDATE),
  followed AS (
    UPDATE tables SET head = offered.seq, at = offered.at, bytes = offered.bytes FROM offered JOIN heads USING (id)
    WHERE tables.id = offered.id AND heads.seq = offered.seq - 1
      AND NOT EXISTS (SELECT FROM rows WHERE table_id = offered.id AND command = offered.command)
    RETURNING tables.id
  ),
  founded AS (
    INSERT INTO tables SELECT id, seq, at, bytes FROM offered WHERE seq = 1 ORDER BY id ON CONFLICT DO NOTHING RETURNING id
  ),
  won AS (SELECT id FROM followed UNION ALL SELECT id FROM founded),
  ${STORED}
  SELECT id, 'stored' AS result, ${announcing('row', '$14')} FROM won
  UNION ALL
  SELECT id, 'gap', NULL FROM offered LEFT JOIN heads USING (id) WHERE offered.seq - 1 > coalesce(heads.seq, 0)`;

type AppendResult = 'stored' | 'taken' | 'gap';
type Job = { row: SerializedRow; settle(result: AppendResult): void; fail(error: unknown): void };

function answerFor({ seq, bytes }: SerializedRow, result: AppendResult): LogPosition | 'taken' {
  if (result === 'gap') throw new Error('The row before this one is not stored. Its table may have been deleted.');
  return result === 'stored' ? { seq, bytes } : result;
}

/** Rows that arrive while one commit is under way share the next. If that fails, each is tried again alone. */
export function appending(database: Database, origin: string) {
  let waiting: Job[] = [];
  let running: Promise<void> | null = null;

  async function offer(query: Query, rows: SerializedRow[]): Promise<(row: SerializedRow) => AppendResult> {
    const found = await query<{ id: string; result: AppendResult }>(APPEND, ...columnsOf(rows), origin);
    const results = new Map(found.map(({ id, result }) => [id, result]));
    return ({ table }) => results.get(table) ?? 'taken';
  }

  async function commit(jobs: Job[]): Promise<void> {
    try {
      const fateOf = await offer(
        database.query,
        jobs.map(({ row }) => row),
      );
      for (const { row, settle } of jobs) settle(fateOf(row));
    } catch (error) {
      if (jobs.length === 1 || error instanceof StoreUnavailable) for (const { fail } of jobs) fail(error);
      else await Promise.all(jobs.map((job) => commit([job])));
    }
  }

  async function run(): Promise<void> {
    while (waiting.length) {
      await new Promise(setImmediate);
      const [batch, later] = [new Map<string, Job>(), [] as Job[]];
      for (const job of waiting) {
        if (batch.has(job.row.table) || batch.size === MOST_IN_A_BATCH) later.push(job);
        else batch.set(job.row.table, job);
      }
      waiting = later;
      await commit([...batch.values()]);
    }
    running = null;
  }

  function alone(plain: SerializedRow, asked: Append): Promise<LogPosition | 'taken'> {
    const { pictures = new Map() } = asked;
    return database.transaction(async (query) => {
      // Pictures change only with a row, so if this row wins, these sizes were still true.
      const sizes =
        'SELECT coalesce(sum(length(content)), 0)::float8 AS size FROM pictures WHERE table_id = $1 AND id = ANY ($2)';
      const [replaced] = await query<{ size: number }>(sizes, plain.table, [...pictures.keys()]);
      const added = [...pictures.values()].reduce((sum, content) => sum + (content?.length ?? 0), 0);
      const row = { ...plain, bytes: plain.bytes + added - (replaced?.size ?? 0) };
      const result = (await offer(query, [row]))(row);
      if (result !== 'stored') return answerFor(row, result);
      for (const [id, content] of pictures) await writePicture(query, row.table, id, content);
      for (const statement of alongside(asked)) await query(...statement);
      return answerFor(row, result);
    });
  }

  async function append(asked: Append): Promise<LogPosition | 'taken'> {
    const row = serializeRow(asked);
    if (asked.pictures?.size || asked.redaction || asked.jobs || row.bytes - asked.after.bytes > LARGE_BYTES)
      return alone(row, asked);
    const result = await new Promise<AppendResult>((settle, fail) => {
      waiting.push({ row, settle, fail });
      running ??= run();
    });
    return answerFor(row, result);
  }

  return { append, settled: async () => void (await running) };
}
