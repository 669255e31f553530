import { promisify } from 'node:util';
import { brotliCompress, brotliDecompress, constants } from 'node:zlib';
import { FOUNDING, IDLE, type IdleMark, type ServerState, type Store, yieldToEventLoop } from '@wine-dark-sea/host';
import { MB } from '../../lib/limits';
import { Damaged, fromJson, type Query } from './reads';

// An archive is a run of one table's rows, entries and checkpoints, compressed. They are made from the oldest row on, and
// opened from the newest, each in a transaction. So whenever that stops, the table's state is either right or missing.

export type Statement = [string, ...(string | number | Buffer)[]];

/** Runs `guard`, and if that returns a row then the rest, all in one transaction. Says whether it did. */
export type Guarded = (guard: Statement, rest: Statement[]) => Promise<boolean>;

const MOST_ROWS = 500;
const MOST_BYTES = MB;

const RUN = 'table_id = $1 AND seq > $2 AND seq <= $3';

/** The founding row and the last stay, so that the table is still listed. */
const PARTS = {
  rows: {
    columns: 'seq, command, CAST(at AS float8) AS at, CAST(bytes AS float8) AS bytes, changes',
    which: `${RUN} AND command <> '${FOUNDING}' AND seq < (SELECT max(seq) FROM rows WHERE table_id = $1)`,
  },
  entries: { columns: 'seq, part, id, strand, entry', which: `${RUN} AND strand IN ('story', 'chat')` },
  checkpoints: { columns: 'seq, records', which: RUN },
};

/** Each part's lines, with their columns in the database's order, less the table's id. */
type Archive = Record<string, (string | number)[][]>;

/** For a caller that has a transaction of its own open. */
export function guardedBy(query: (...statement: Statement) => Promise<unknown[]>): Guarded {
  return async (guard, rest) => {
    if ((await query(...guard)).length === 0) return false;
    for (const statement of rest) await query(...statement);
    return true;
  };
}

export function archives(query: Query, guarded: Guarded): Required<Pick<Store, 'wake'>> & Pick<ServerState, 'archive'> {
  const theMark = `table_id = $1 AND name = '${IDLE}'`;
  const markOf = async (table: string) =>
    (await query<{ value: string }>(`SELECT value FROM table_values WHERE ${theMark}`, table))[0]?.value;

  /** Says whether there may be more to do. The mark moves on with each run, so two servers cannot make the same one. */
  async function archiveNext(table: string): Promise<boolean> {
    const stored = await markOf(table);
    if (!stored) return false;
    const mark = fromJson<IdleMark>(stored);
    const next = await query<{ seq: number; bytes: number }>(
      `SELECT seq, CAST(bytes AS float8) AS bytes FROM rows WHERE table_id = $1 AND seq > $2 ORDER BY seq LIMIT ${MOST_ROWS}`,
      table,
      mark.archived,
    );
    const upTo = next.findLast(({ bytes }) => bytes - (next[0]?.bytes ?? 0) < MOST_BYTES)?.seq;
    if (!upTo) return false;
    const run = [table, mark.archived, upTo] as const;
    const archive: Archive = {};
    for (const [part, { columns, which }] of Object.entries(PARTS))
      archive[part] = (await query<object>(`SELECT ${columns} FROM ${part} WHERE ${which}`, ...run)).map(Object.values);
    const json = Buffer.from(JSON.stringify(archive));
    const content = await promisify(brotliCompress)(json, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } });
    const moved = JSON.stringify({ ...mark, archived: upTo });
    return guarded(
      [`UPDATE table_values SET value = $3 WHERE ${theMark} AND value = $2 RETURNING 1`, table, stored, moved],
      [
        ['INSERT INTO archives VALUES ($1, $2, $3, $4)', table, upTo, json.length - content.length, content],
        ...Object.entries(PARTS).map(([part, { which }]): Statement => [`DELETE FROM ${part} WHERE ${which}`, ...run]),
      ],
    );
  }

  /** Says whether there was one. */
  async function openLatest(table: string): Promise<boolean> {
    const latest = 'SELECT seq, content FROM archives WHERE table_id = $1 ORDER BY seq DESC LIMIT 1';
    const [found] = await query<{ seq: number; content: ArrayBuffer }>(latest, table);
    if (!found) return false;
    const json = await promisify(brotliDecompress)(found.content).catch(() => {
      throw new Damaged('An archive cannot be read. Restore the database from a backup.');
    });
    const inserts = Object.entries(fromJson<Archive>(json.toString())).flatMap(([part, lines]) =>
      lines.map((line): Statement => {
        const places = line.map((_, column) => `$${column + 2}`).join();
        return [`INSERT INTO ${part} VALUES ($1, ${places})`, table, ...line];
      }),
    );
    await guarded(['DELETE FROM archives WHERE table_id = $1 AND seq = $2 RETURNING 1', table, found.seq], inserts);
    return true;
  }

  return {
    async archive(table) {
      let runs = 0;
      for (; await archiveNext(table); runs++) await yieldToEventLoop();
      return runs > 0;
    },
    async wake(table) {
      // First, since that stops any server that is archiving it.
      if (await markOf(table)) await guarded([`DELETE FROM table_values WHERE ${theMark} RETURNING 1`, table], []);
      while (await openLatest(table)) await yieldToEventLoop();
    },
  };
}
