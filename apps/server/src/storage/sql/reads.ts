import { FOUNDING, type Row, type SharedStore } from '@wine-dark-sea/host';
import { STRANDS } from '@wine-dark-sea/rules/core';

/** Values are numbered from `$1`. `Shape` is what the query selects, and is not checked. */
export type Query = <Shape>(text: string, ...values: (string | number | Buffer | null)[]) => Promise<Shape[]>;

const LAST_ROW = 2 ** 31 - 1;

/** SQLite indexes entries by strand first, so a query that wants them all still names each. */
const ANY_STRAND = STRANDS.map((strand) => `'${strand}'`).join();

/** For a query on `tables`. */
export const IS_FOUNDED = `EXISTS (SELECT 1 FROM rows WHERE table_id = tables.id AND command = '${FOUNDING}')`;

// PostgreSQL's driver gives a bigint as text, and a float as a number.
const BYTES = 'CAST(bytes AS float8) AS bytes';
const AT = 'CAST(rows.at AS float8) AS at';

/** Something that is stored cannot be read. */
export class Damaged extends Error {}

/** `T` is what was stored, and is not checked. */
export function fromJson<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message quotes the text, and would put a secret in the log.
    throw new Damaged('A stored row is not JSON. Restore the database from a backup.');
  }
}

type Reads = Omit<
  SharedStore,
  'append' | 'picture' | 'erase' | 'discard' | 'size' | 'heads' | 'close' | 'wake' | 'values' | 'setValue'
>;

/** The part of a store that is the same SQL in SQLite and in PostgreSQL. */
export function reads(query: Query): Reads {
  /** A page of one strand or of both, next to the entry `from`. `$2` is its size, and `$3` its last row. */
  async function page(
    strands: readonly string[],
    order: 'ASC' | 'DESC',
    from: string | null,
    ...values: (string | number)[]
  ) {
    const cursor = `AND (seq, part) ${order === 'ASC' ? '>' : '<'} (SELECT seq, part FROM entries WHERE table_id = $1 AND id = $4)`;
    const runs = strands.map(
      (strand) =>
        `SELECT seq, part, entry FROM entries WHERE table_id = $1 AND strand = '${strand}' AND +seq <= $3 ${from === null ? '' : cursor}`,
    );
    const text = `${runs.join(' UNION ALL ')} ORDER BY seq ${order}, part ${order} LIMIT $2`;
    const found = await query<{ entry: string }>(text, ...values, ...(from === null ? [] : [from]));
    return found.map(({ entry }): Row['entries'][number] => fromJson(entry));
  }

  function tablesWhere(condition: string) {
    const last = `SELECT ${AT} FROM rows WHERE table_id = tables.id ORDER BY seq DESC LIMIT 1`;
    return query<{ id: string; at: number }>(
      `SELECT id, (${last}) AS at FROM tables WHERE ${condition} ORDER BY 2 DESC`,
    );
  }

  return {
    async hasCommand(table, command) {
      return (await query('SELECT 1 FROM rows WHERE table_id = $1 AND command = $2', table, command)).length > 0;
    },

    commands(table, seq, upTo) {
      const text = `SELECT command, ${AT} FROM rows WHERE table_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`;
      return query(text, table, seq, upTo);
    },

    async checkpoint(table, upTo = LAST_ROW) {
      const text = `
        SELECT seq, ${BYTES}, records FROM checkpoints JOIN rows USING (table_id, seq)
        WHERE table_id = $1 AND seq <= $2 ORDER BY seq DESC LIMIT 1`;
      const [found] = await query<{ seq: number; bytes: number; records: string }>(text, table, upTo);
      return found ? { seq: found.seq, bytes: found.bytes, records: fromJson(found.records) } : null;
    },

    async rowsAfter(table, seq, upTo = LAST_ROW) {
      const text = `
        SELECT rows.seq, ${BYTES}, CASE WHEN coalesce(part, 0) = 0 THEN changes END AS changes, entry FROM rows
        LEFT JOIN entries ON entries.table_id = rows.table_id AND strand IN (${ANY_STRAND}) AND entries.seq = rows.seq
        WHERE rows.table_id = $1 AND rows.seq > $2 AND rows.seq <= $3 ORDER BY rows.seq, part`;
      type Found = { seq: number; bytes: number; changes: string | null; entry: string | null };
      const rows: Row[] = [];
      for (const { changes, entry, ...mark } of await query<Found>(text, table, seq, upTo)) {
        if (changes !== null) rows.push({ ...mark, changes: fromJson(changes), entries: [] });
        if (entry !== null) rows.at(-1)?.entries.push(fromJson(entry));
      }
      return rows;
    },

    async changesAfter(table, seq, upTo) {
      const text = `
        SELECT seq, changes FROM rows WHERE table_id = $1 AND seq > $2 AND seq <= $3 AND changes <> '[]' ORDER BY seq DESC`;
      const found = await query<{ seq: number; changes: string }>(text, table, seq, upTo);
      return found.map(({ seq, changes }) => ({ seq, changes: fromJson(changes) }));
    },

    entries: (table, strand, before, limit, upTo = LAST_ROW) =>
      page(strand === 'all' ? STRANDS : [strand], 'DESC', before, table, limit, upTo),

    entriesAfter: (table, after, limit) => page(STRANDS, 'ASC', after, table, limit, LAST_ROW),

    async entry(table, id) {
      const [found] = await query<{ entry: string }>(
        'SELECT entry FROM entries WHERE table_id = $1 AND id = $2',
        table,
        id,
      );
      return found ? fromJson(found.entry) : null;
    },

    async pictureIds(table) {
      const found = await query<{ id: string }>('SELECT id FROM pictures WHERE table_id = $1 ORDER BY id', table);
      return found.map(({ id }) => id);
    },

    tables: () => tablesWhere(IS_FOUNDED),
    unfounded: () => tablesWhere(`NOT ${IS_FOUNDED}`),
  };
}
