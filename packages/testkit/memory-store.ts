import type { Redaction, Row, Store } from '@wine-dark-sea/host';
import { FOUNDING } from '@wine-dark-sea/host';
import type { TableRecord } from '@wine-dark-sea/rules/core';
import { strandOf } from '@wine-dark-sea/rules/core';

type StoredRow = Row & { command: string; at: number; records: TableRecord[] | null };
type StoredTable = { rows: StoredRow[]; pictures: Map<string, Uint8Array | null>; values: Map<string, unknown> };

function sizeOf(stored: unknown): number {
  return new TextEncoder().encode(JSON.stringify(stored)).length;
}

function redact(rows: readonly StoredRow[], { changes, checkpoints, entries }: Redaction): StoredRow[] {
  const left = new Map(entries.map((entry) => [entry.id, entry]));
  return rows.map((row) => ({
    ...row,
    changes: changes.get(row.seq) ?? row.changes,
    records: checkpoints.has(row.seq) ? (checkpoints.get(row.seq) ?? null) : row.records,
    entries: row.entries.map((entry) => left.get(entry.id) ?? entry),
  }));
}

/** A store that lasts as long as the program does. */
export function memoryStore(): Store {
  const tables = new Map<string, StoredTable>();
  const rowsOf = (table: string, after = 0, upTo = Infinity) =>
    tables.get(table)?.rows.slice(Math.max(0, after), upTo) ?? [];
  const entriesOf = (table: string) => rowsOf(table).flatMap(({ entries }) => entries);
  const hasCommand = (table: string, id: string) => rowsOf(table).some(({ command }) => command === id);
  const listed = (founded: boolean) =>
    [...tables]
      .flatMap(([id, { rows }]) => (hasCommand(id, FOUNDING) === founded ? { id, at: rows.at(-1)?.at ?? 0 } : []))
      .sort((a, b) => b.at - a.at);

  return {
    async append({ table: id, after, changes, entries, records, command, at, pictures = new Map(), redaction }) {
      const table: StoredTable = tables.get(id) ?? { rows: [], pictures: new Map(), values: new Map() };
      if (after.seq > table.rows.length) throw new Error('The row before this one is not stored.');
      if (after.seq < table.rows.length || hasCommand(id, command)) return 'taken';
      const ids = [...entriesOf(id), ...entries].map((entry) => entry.id);
      if (new Set(ids).size < ids.length) throw new Error('An entry’s id is used twice.');
      let bytes = [changes, ...entries, ...(records ? [records] : [])].reduce(
        (sum, part) => sum + sizeOf(part),
        after.bytes,
      );
      for (const [picture, content] of pictures) {
        bytes += (content?.length ?? 0) - (table.pictures.get(picture)?.length ?? 0);
        table.pictures.set(picture, content);
      }
      if (redaction) table.rows = redact(table.rows, redaction);
      const seq = table.rows.push({ seq: after.seq + 1, bytes, changes, entries, records, command, at });
      tables.set(id, table);
      return { seq, bytes };
    },
    hasCommand: async (table, command) => hasCommand(table, command),
    commands: async (table, seq, upTo) => rowsOf(table, seq, upTo).map(({ command, at }) => ({ command, at })),
    async checkpoint(table, upTo) {
      const row = rowsOf(table, 0, upTo).findLast(({ records }) => records);
      return row?.records ? { seq: row.seq, bytes: row.bytes, records: row.records } : null;
    },
    rowsAfter: async (table, after, upTo) =>
      rowsOf(table, after, upTo).map(({ seq, bytes, changes, entries }) => ({ seq, bytes, changes, entries })),
    changesAfter: async (table, after, upTo) =>
      rowsOf(table, after, upTo)
        .flatMap(({ seq, changes }) => (changes.length ? { seq, changes } : []))
        .reverse(),
    async entries(table, strand, before, limit) {
      const all = entriesOf(table);
      const earlier =
        before === null
          ? all
          : all.slice(
              0,
              Math.max(
                0,
                all.findIndex(({ id }) => id === before),
              ),
            );
      return earlier
        .filter((entry) => strand === 'all' || strandOf(entry) === strand)
        .reverse()
        .slice(0, limit);
    },
    async entriesAfter(table, after, limit) {
      const all = entriesOf(table);
      const from = all.findIndex(({ id }) => id === after) + 1;
      return after !== null && from === 0 ? [] : all.slice(from, from + limit);
    },
    entry: async (table, entry) => entriesOf(table).find(({ id }) => id === entry) ?? null,
    async picture(table, id) {
      const bytes = tables.get(table)?.pictures.get(id);
      return bytes === undefined ? null : { bytes };
    },
    pictureIds: async (table) => [...(tables.get(table)?.pictures.keys() ?? [])].sort(),
    values: async (table) => new Map(tables.get(table)?.values),
    async setValue(table, name, value) {
      if (value) tables.get(table)?.values.set(name, value);
      else tables.get(table)?.values.delete(name);
    },
    erase: async (table) => void tables.delete(table),
    discard: async (table) => void (hasCommand(table, FOUNDING) || tables.delete(table)),
    tables: async () => listed(true),
    unfounded: async () => listed(false),
    size: async () => [...tables.values()].reduce((sum, { rows }) => sum + (rows.at(-1)?.bytes ?? 0), 0),
    close: async () => {},
  };
}
