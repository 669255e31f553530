import { migrationFrom } from '@wine-dark-sea/protocol/migrations/index';
import type { Json, Migration } from '@wine-dark-sea/protocol/migrations/migration';
import { replay, type State } from '@wine-dark-sea/protocol/migrations/replay';
import { Damaged, fromJson, type Query } from './reads';

const AT_A_TIME = 200;

type Stored = { seq: number; part: number; entry: string };

async function* entriesOf(query: Query, table: string): AsyncGenerator<Stored> {
  const run = (strand: string) =>
    `SELECT seq, part, entry FROM entries WHERE table_id = $1 AND strand = '${strand}' AND (seq, part) > ($2, $3)`;
  const text = `${run('story')} UNION ALL ${run('chat')} ORDER BY seq, part LIMIT ${AT_A_TIME}`;
  for (let after: Omit<Stored, 'entry'> | undefined = { seq: 0, part: 0 }; after; ) {
    const page: Stored[] = await query<Stored>(text, table, after.seq, after.part);
    yield* page;
    after = page[AT_A_TIME - 1];
  }
}

async function changesOf(query: Query, table: string): Promise<Json[][]> {
  const rows: Json[][] = [];
  const text = `SELECT changes FROM rows WHERE table_id = $1 AND seq > $2 ORDER BY seq LIMIT ${AT_A_TIME}`;
  for (;;) {
    const page = await query<{ changes: string }>(text, table, rows.length);
    for (const { changes } of page) rows.push(fromJson(changes));
    if (page.length < AT_A_TIME) return rows;
  }
}

/** Everything is read before anything is written, so a table that cannot be read is left as it was. */
async function migrateTable(query: Query, table: string, migration: Migration): Promise<void> {
  const stored = await changesOf(query, table);
  /** The row of the latest landfall, which a rewind goes back to. */
  let landfall = 1;
  for await (const { seq, entry } of entriesOf(query, table)) {
    const found = fromJson<Json>(entry);
    migration.survey(found, seq);
    if (found.kind === 'landfall') landfall = seq;
  }
  let bytes = 0;
  function counted(value: unknown): string {
    const text = JSON.stringify(value);
    bytes += Buffer.byteLength(text);
    return text;
  }

  const migrate = migration.entries([...replay(new Map(), stored.flat()).values()]);
  for await (const { entry } of entriesOf(query, table)) {
    const now = migrate(fromJson(entry));
    const text = counted(now);
    if (text !== entry)
      await query('UPDATE entries SET entry = $3 WHERE table_id = $1 AND id = $2', table, String(now.id), text);
  }

  await query('DELETE FROM checkpoints WHERE table_id = $1', table);
  const state: State = new Map();
  for (const [index, changes] of migration.rows(stored).entries()) {
    const [seq, text] = [index + 1, counted(changes)];
    if (text !== JSON.stringify(stored[index]))
      await query('UPDATE rows SET changes = $3 WHERE table_id = $1 AND seq = $2', table, seq, text);
    replay(state, changes);
    if (seq === landfall - 1 || seq === stored.length)
      await query('INSERT INTO checkpoints VALUES ($1, $2, $3)', table, seq, counted([...state.values()]));
  }
  const pictures = 'SELECT coalesce(sum(length(content)), 0) FROM pictures WHERE table_id = $1';
  await query(
    `UPDATE rows SET bytes = $3 + (${pictures}) WHERE table_id = $1 AND seq = $2`,
    table,
    stored.length,
    bytes,
  );
}

/** Brings every table's rows and entries from `format` to the current one, in either database. Call it in a transaction. */
export async function migrateTables(query: Query, format: number): Promise<void> {
  for (const { id } of await query<{ id: string }>('SELECT id FROM tables')) {
    const migration = migrationFrom(format);
    if (!migration) throw new Error(`There has never been a format ${format}.`);
    await migrateTable(query, id, migration).catch((error) => {
      // It could not be opened before either, and must not keep the others from being played.
      if (!(error instanceof Damaged)) throw error;
    });
  }
}
