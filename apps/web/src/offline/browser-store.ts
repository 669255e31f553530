import { type Append, FOUNDING, type LogPosition, type Store } from '@wine-dark-sea/host';
import { type Change, type Entry, strandOf, type TableRecord } from '@wine-dark-sea/rules/core';
import { type DBSchema, type IDBPTransaction, openDB } from 'idb';

type Place = { table: string; seq: number };

// Every key begins with its table's id. Words are kept as JSON, so that they come back just as a server's would.
interface Schema extends DBSchema {
  tables: { key: string; value: LogPosition & { id: string; at: number; founded: boolean } };
  rows: {
    key: [string, number];
    value: Place & { bytes: number; command: string; at: number; changes: string };
    indexes: { command: [string, string] };
  };
  checkpoints: { key: [string, number]; value: Place & { records: string } };
  entries: {
    key: [string, number, number];
    value: Place & { part: number; id: string; strand: string; entry: string };
    indexes: { id: [string, string] };
  };
  pictures: { key: [string, string]; value: { table: string; id: string; bytes: Uint8Array | null } };
  values: { key: [string, string]; value: { table: string; name: string; value: object } };
}

const PARTS = ['rows', 'checkpoints', 'entries', 'pictures', 'values'] as const;
type Writing = IDBPTransaction<Schema, ['tables', ...typeof PARTS], 'readwrite'>;

/** An array sorts after every number and string. */
const everythingOf = (table: string) => IDBKeyRange.bound([table], [table, []]);
const between = (table: string, after: number, upTo: number) =>
  IDBKeyRange.bound([table, after + 1], [table, Math.max(after + 1, upTo + 1)], false, true);
const sizeOf = (text: string) => new TextEncoder().encode(text).length;

async function redact(tx: Writing, { table, redaction }: Append): Promise<void> {
  const [rows, entries, checkpoints] = [
    tx.objectStore('rows'),
    tx.objectStore('entries'),
    tx.objectStore('checkpoints'),
  ];
  for (const [seq, changes] of redaction?.changes ?? []) {
    const row = await rows.get([table, seq]);
    if (row) await rows.put({ ...row, changes: JSON.stringify(changes) });
  }
  for (const entry of redaction?.entries ?? []) {
    const stored = await entries.index('id').get([table, entry.id]);
    if (stored) await entries.put({ ...stored, entry: JSON.stringify(entry) });
  }
  for (const [seq, records] of redaction?.checkpoints ?? [])
    await (records
      ? checkpoints.put({ table, seq, records: JSON.stringify(records) })
      : checkpoints.delete([table, seq]));
}

/** The head is read and moved in one transaction, so two tabs are as safe as two servers. */
async function append(tx: Writing, row: Append): Promise<LogPosition | 'taken'> {
  const { table, after, command, at } = row;
  const [head, seq] = [await tx.objectStore('tables').get(table), after.seq + 1];
  if (after.seq > (head?.seq ?? 0))
    throw new Error('The row before this one is not stored. Its table may have been deleted.');
  if (after.seq < (head?.seq ?? 0) || (await tx.objectStore('rows').index('command').count([table, command])))
    return 'taken';

  let { bytes } = after;
  function counted(value: unknown): string {
    const text = JSON.stringify(value);
    bytes += sizeOf(text);
    return text;
  }
  for (const [part, entry] of row.entries.entries())
    await tx
      .objectStore('entries')
      .add({ table, seq, part, id: entry.id, strand: strandOf(entry), entry: counted(entry) });
  if (row.records) await tx.objectStore('checkpoints').add({ table, seq, records: counted(row.records) });
  for (const [id, content] of row.pictures ?? []) {
    bytes += (content?.length ?? 0) - ((await tx.objectStore('pictures').get([table, id]))?.bytes?.length ?? 0);
    await tx.objectStore('pictures').put({ table, id, bytes: content });
  }
  await redact(tx, row);
  const changes = counted(row.changes);
  await tx.objectStore('rows').add({ table, seq, bytes, command, at, changes });
  await tx.objectStore('tables').put({ id: table, seq, bytes, at, founded: head?.founded || command === FOUNDING });
  return { seq, bytes };
}

async function erase(tx: Writing, table: string): Promise<void> {
  await tx.objectStore('tables').delete(table);
  for (const part of PARTS) await tx.objectStore(part).delete(everythingOf(table));
}

/** A store in the browser's IndexedDB. */
export async function browserStore(name: string): Promise<Store> {
  const db = await openDB<Schema>(name, 1, {
    upgrade(db) {
      db.createObjectStore('tables', { keyPath: 'id' });
      db.createObjectStore('rows', { keyPath: ['table', 'seq'] }).createIndex('command', ['table', 'command']);
      db.createObjectStore('checkpoints', { keyPath: ['table', 'seq'] });
      db.createObjectStore('entries', { keyPath: ['table', 'seq', 'part'] }).createIndex('id', ['table', 'id'], {
        unique: true,
      });
      db.createObjectStore('pictures', { keyPath: ['table', 'id'] });
      db.createObjectStore('values', { keyPath: ['table', 'name'] });
    },
  });

  /** Resolves once all of `work` is on disk, and otherwise leaves none of it. */
  async function write<T>(work: (tx: Writing) => Promise<T>): Promise<T> {
    const tx: Writing = db.transaction(['tables', ...PARTS], 'readwrite', { durability: 'strict' });
    const working = work(tx).catch((error) => {
      // A request that fails has aborted it already.
      if (!tx.error) tx.abort();
      throw error;
    });
    return (await Promise.all([working, tx.done]))[0];
  }

  async function page(table: string, strand: string, from: string | null, direction: 'next' | 'prev', limit: number) {
    const { store } = db.transaction('entries');
    const start = from === null ? null : await store.index('id').getKey([table, from]);
    if (start === undefined) return [];
    const [first, last] = direction === 'next' ? [start, null] : [null, start];
    const range = IDBKeyRange.bound(first ?? [table], last ?? [table, []], true, true);
    const found: Entry[] = [];
    for (let at = await store.openCursor(range, direction); at && found.length < limit; at = await at.continue())
      if (strand === 'all' || at.value.strand === strand) found.push(JSON.parse(at.value.entry));
    return found;
  }

  const rowsOf = (table: string, after: number, upTo: number) =>
    upTo > after ? db.getAll('rows', between(table, after, upTo)) : Promise.resolve([]);
  const listed = async (founded: boolean) =>
    (await db.getAll('tables'))
      .flatMap((table) => (table.founded === founded ? { id: table.id, at: table.at } : []))
      .sort((a, b) => b.at - a.at);

  return {
    append: (row) => write((tx) => append(tx, row)),
    hasCommand: async (table, command) => (await db.countFromIndex('rows', 'command', [table, command])) > 0,
    commands: async (table, seq, upTo) => (await rowsOf(table, seq, upTo)).map(({ command, at }) => ({ command, at })),

    async checkpoint(table, upTo = Infinity) {
      const tx = db.transaction(['checkpoints', 'rows']);
      const found = (await tx.objectStore('checkpoints').openCursor(IDBKeyRange.bound([table], [table, upTo]), 'prev'))
        ?.value;
      const row = found && (await tx.objectStore('rows').get([table, found.seq]));
      if (!found || !row) return null;
      const records: TableRecord[] = JSON.parse(found.records);
      return { seq: row.seq, bytes: row.bytes, records };
    },

    async rowsAfter(table, after, upTo = Infinity) {
      const rows = await rowsOf(table, after, upTo);
      const entries = rows.length ? await db.getAll('entries', between(table, after, after + rows.length)) : [];
      return rows.map(({ seq, bytes, changes }) => ({
        seq,
        bytes,
        changes: JSON.parse(changes),
        entries: entries.flatMap((stored): Entry | [] => (stored.seq === seq ? JSON.parse(stored.entry) : [])),
      }));
    },

    changesAfter: async (table, after, upTo) =>
      (await rowsOf(table, after, upTo))
        .map(({ seq, changes }): { seq: number; changes: Change[] } => ({ seq, changes: JSON.parse(changes) }))
        .filter(({ changes }) => changes.length > 0)
        .reverse(),
    entries: (table, strand, before, limit) => page(table, strand, before, 'prev', limit),
    entriesAfter: (table, after, limit) => page(table, 'all', after, 'next', limit),
    entry: async (table, id) => JSON.parse((await db.getFromIndex('entries', 'id', [table, id]))?.entry ?? 'null'),

    async picture(table, id) {
      const found = await db.get('pictures', [table, id]);
      return found ? { bytes: found.bytes } : null;
    },

    pictureIds: async (table) => (await db.getAllKeys('pictures', everythingOf(table))).map(([, id]) => id),
    values: async (table) =>
      new Map((await db.getAll('values', everythingOf(table))).map(({ name, value }) => [name, value])),

    setValue: (table, name, value) =>
      write(async (tx) => {
        if (!value) await tx.objectStore('values').delete([table, name]);
        else if (await tx.objectStore('tables').count(table))
          await tx.objectStore('values').put({ table, name, value });
      }),

    erase: (table) => write((tx) => erase(tx, table)),
    discard: (table) =>
      write(async (tx) => void ((await tx.objectStore('tables').get(table))?.founded || (await erase(tx, table)))),
    tables: () => listed(true),
    unfounded: () => listed(false),
    size: async () => (await db.getAll('tables')).reduce((sum, { bytes }) => sum + bytes, 0),
    // Another tab may have, and looking costs one read.
    changedElsewhere: async () => true,
    close: async () => db.close(),
  };
}
