import { BadFile } from '@wine-dark-sea/protocol/files/faults';
import type { SavedFile } from '@wine-dark-sea/protocol/files/read';
import type { PackedPicture } from '@wine-dark-sea/protocol/files/write';
import { type Entry, type Env, msg, need, type Picture, tableOf } from '@wine-dark-sea/rules/core';
import type { Append, Checkpoint, LogPosition, Store } from '../store/store';

// Each row is written, and later read, in one go. Waking a table reads its records 200 rows at a time.
const ENTRY_ROW_CHARACTERS = 256 * 1024;
const RECORD_ROW_CHARACTERS = 32 * 1024;

type Tools = { store: Store; env: Env; unpack(packed: PackedPicture, claimed: Picture): Uint8Array };

/** Gathers items, and hands them on whenever they come to `characters`. */
function gathering<T>(characters: number, store: (items: T[]) => Promise<void>) {
  let [items, size]: [T[], number] = [[], 0];
  async function flush(): Promise<void> {
    if (items.length) await store(items);
    [items, size] = [[], 0];
  }
  async function add(item: T): Promise<void> {
    items.push(item);
    size += JSON.stringify(item).length;
    if (size >= characters) await flush();
  }
  return { add, flush };
}

/**
 * Stores a file in many small rows, so that other tables are served in between, and returns the table that they make. It
 * has no links until it is founded, and until then nobody can open or list it.
 */
export async function stage(id: string, file: SavedFile, { store, env, unpack }: Tools): Promise<Checkpoint> {
  const table = tableOf(file.records);
  const attempt = env.newSecret();
  let after: LogPosition = { seq: 0, bytes: 0 };
  async function append(row: Partial<Append>): Promise<void> {
    const command = `file:${attempt}:${after.seq}`;
    const blank = { changes: [], entries: [], records: null };
    const stored = await store.append({ ...blank, ...row, table: id, after, command, at: env.now() });
    if (stored === 'taken')
      throw new BadFile(
        msg('file-already-being', 'A file is already being opened with this secret. Try again shortly.'),
      );
    after = stored;
  }

  const entries = gathering<Entry>(ENTRY_ROW_CHARACTERS, (entries) => {
    // The chronicle still names the handouts that were removed, so their ids stay spent.
    const spent = entries.flatMap((one) =>
      one.kind === 'handout' && !table.picture.has(one.picture) ? one.picture : [],
    );
    return append({ entries, pictures: new Map(spent.map((picture) => [picture, null])) });
  });
  for await (const run of file.rest()) {
    for (const entry of run.entries) await entries.add(entry);
    for (const packed of run.pictures)
      await append({
        pictures: new Map([[packed.id, unpack(packed, need(table, 'picture', packed.id))]]),
      });
  }
  await entries.flush();

  // Waking the table starts from here, and so passes over the chronicle.
  await append({ records: [] });
  const records = gathering<Append['changes'][number]>(RECORD_ROW_CHARACTERS, (changes) => append({ changes }));
  for (const put of file.records) await records.add({ put });
  await records.flush();
  return { ...after, records: file.records };
}
