import type { Row } from '@wine-dark-sea/host';
import { isDiskFull } from '@wine-dark-sea/host';
import {
  type Address,
  addressOf,
  apply,
  EMPTY_TABLE,
  type Entry,
  recordsOf,
  type Table,
  tableOf,
  VISIBILITY,
} from '@wine-dark-sea/rules/core';
import type { Since } from '@wine-dark-sea/rules/game';
import { fromJson, reads } from '../../storage/sql/reads';
import type { Sql } from '../../storage/sqlite/database';
import { sqliteQuery } from '../../storage/sqlite/store';

// Erasing rewrites old rows in place. So the replaced database's copy of the rows that a backup has is that backup, less
// whatever has been erased since.

/** `sql` is the backup's working copy, and has the replaced database attached as `old`. `old` is that alone. */
export type Pair = { sql: Sql; old: Sql; table: string };

const AT_A_TIME = 200;

const keyOf = ({ kind, id }: Address) => `${kind} ${id}`;

async function* rowsOf({ old, table }: Pair, after: number): AsyncGenerator<Row> {
  const { rowsAfter } = reads(sqliteQuery(old));
  for (let seq = after, full = true; full; seq += AT_A_TIME) {
    const rows = await rowsAfter(table, seq, seq + AT_A_TIME);
    yield* rows;
    full = rows.length === AT_A_TIME;
  }
}

function numberOf(sql: Sql, query: string, table: string): number {
  return sql.all<{ found: number | null }>(`SELECT (${query}) AS found`, table)[0]?.found ?? 0;
}

/** The last row that both have. Ids are random, so no later one agrees by chance. */
function lastShared({ sql, table }: Pair): number {
  const query = `SELECT max(seq) FROM main.rows JOIN old.rows USING (table_id, seq, command, at) WHERE table_id = ?`;
  return numberOf(sql, query, table);
}

/** A prepared island is removed as the ship lands there, which is no withdrawal: the restored GM has yet to land. */
function changedBy({ changes, entries }: Row): string[] {
  const lands = entries.some(({ kind, erased }) => kind === 'landfall' && !erased);
  return changes.map(addressOf).flatMap((address) => (lands && address.kind === 'omen' ? [] : keyOf(address)));
}

function copyRows({ sql, table }: Pair, upTo: number): void {
  for (const part of ['rows', 'entries']) {
    sql.run(`DELETE FROM main.${part} WHERE table_id = ?`, table);
    sql.run(`INSERT INTO main.${part} SELECT * FROM old.${part} WHERE table_id = ? AND seq <= ?`, table, upTo);
  }
}

/** For a table that was played on from the backup's last row, `head`, and all of whose rows can be read. */
async function carryAll(pair: Pair, head: number): Promise<Since> {
  const { sql, table } = pair;
  const checkpoints = sql.all<{ seq: number }>('DELETE FROM main.checkpoints WHERE table_id = ? RETURNING seq', table);
  const checkpoint = (seq: number, state: Table) =>
    sql.run('INSERT OR REPLACE INTO main.checkpoints VALUES (?, ?, ?)', table, seq, JSON.stringify(recordsOf(state)));

  let [latest, seq, movedOn] = [EMPTY_TABLE, 0, false];
  let end = { seq: head, state: latest };
  const [changed, backedUp] = [new Set<string>(), new Set<string>()];
  /** The passages and deaths that the backup tells of. */
  const told = new Set<string>();
  const rewordings = new Map<string, Since['rewordings'][number]>();
  // From the first row, since a checkpoint may be what is damaged.
  for await (const row of rowsOf(pair, 0)) {
    if (row.seq !== ++seq) throw new Error(`Row ${seq} is missing.`);
    latest = apply(latest, row.changes);
    if (checkpoints.some((one) => one.seq === seq)) checkpoint(seq, latest);
    if (seq > head) for (const key of changedBy(row)) changed.add(key);
    // Undone rows lose their changes to the story. So if the first that has any is an undoing, it may have reached back
    // into the backup, whose story is then right only as that row leaves it.
    const movesOn: boolean =
      seq > head && !movedOn && row.changes.some((one) => VISIBILITY[addressOf(one).kind] === 'story');
    // An undoing of nothing but words changes no record, and is known by what it strikes.
    const reachesBack = (entry: Entry) => entry.kind === 'undoing' && (movesOn || backedUp.has(entry.from ?? ''));
    if (seq === head || (seq > head && !movedOn && row.entries.some(reachesBack))) end = { seq, state: latest };
    movedOn ||= movesOn;
    if (seq <= head) for (const { id } of row.entries) backedUp.add(id);

    for (const entry of row.entries) {
      const subject = entry.kind === 'invocation' ? entry.death : entry.kind === 'mending' ? entry.entry : entry.id;
      if (!movedOn) told.add(subject);
      if (entry.kind === 'mending' || (entry.kind === 'invocation' && !entry.erased)) rewordings.set(subject, entry);
    }
  }

  copyRows(pair, end.seq);
  checkpoint(end.seq, end.state);
  for (const picture of end.state.picture.keys())
    sql.run(
      'INSERT OR IGNORE INTO main.pictures SELECT * FROM old.pictures WHERE table_id = ? AND id = ?',
      table,
      picture,
    );
  const has = (id: string) => sql.all('SELECT 1 FROM main.entries WHERE id = ? AND table_id = ?', id, table).length > 0;
  return {
    latest,
    changed: (address) => changed.has(keyOf(address)),
    rewordings: [...rewordings.values()].filter(
      (entry) => !has(entry.id) && (entry.kind === 'mending' ? has(entry.entry) : told.has(entry.death)),
    ),
    whole: true,
  };
}

/** For a table that has gone another way since row `shared`, or is partly damaged: its state, and the entries that have gone whole. */
async function carrySome(pair: Pair, shared: number, forked: boolean): Promise<Since> {
  const { sql, old, table } = pair;
  const start = (await reads(sqliteQuery(old)).checkpoint(table)) ?? { seq: 0, records: [] };
  let latest = tableOf(start.records);
  const changes = 'SELECT changes FROM rows WHERE table_id = ? AND seq > ? ORDER BY seq';
  for (const row of old.all<{ changes: string }>(changes, table, start.seq))
    latest = apply(latest, fromJson(row.changes));
  if (latest.links.size === 0) throw new Error('The table has no links.');

  const changed = new Set<string>();
  if (forked) for await (const row of rowsOf(pair, shared)) for (const key of changedBy(row)) changed.add(key);
  const erased = `SELECT entry FROM entries WHERE table_id = ? AND iif(json_valid(entry), entry ->> 'erased', 0)`;
  for (const { entry } of old.all<{ entry: string }>(erased, table)) {
    const { id } = fromJson<Entry>(entry);
    sql.run('UPDATE main.entries SET entry = ? WHERE id = ? AND table_id = ?', entry, id, table);
  }
  return { latest, changed: (address) => !forked || changed.has(keyOf(address)), rewordings: [], whole: false };
}

/** Null if it fails for any fault but the disk's, and then it has changed nothing. */
async function attempt(sql: Sql, carry: () => Promise<Since>): Promise<Since | null> {
  sql.begin();
  try {
    const since = await carry();
    sql.run('COMMIT');
    return since;
  } catch (error) {
    if (sql.inTransaction()) sql.script('ROLLBACK');
    if (isDiskFull(error)) throw error;
    return null;
  }
}

/** Erases from the backup's rows what has been erased since, and says what else has changed. Null if that cannot be read. */
export async function carryErasures(pair: Pair): Promise<Since | null> {
  const { sql, table } = pair;
  const head = numberOf(sql, 'SELECT max(seq) FROM main.rows WHERE table_id = ?', table);
  const all = await attempt(sql, async () => {
    if (lastShared(pair) < head) throw new Error('It was not played on from the backup.');
    return carryAll(pair, head);
  });
  return (
    all ??
    attempt(sql, async () => {
      const shared = lastShared(pair);
      return carrySome(pair, shared, shared < head);
    })
  );
}
