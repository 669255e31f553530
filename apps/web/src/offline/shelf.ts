import { type Pack, pack } from '@wine-dark-sea/rules/core';
import { type DBSchema, openDB } from 'idb';

// The packs that this browser holds. The page writes them, and both it and the worker read them.

interface Schema extends DBSchema {
  /** Those that its player has written or opened, by id. */
  packs: { key: string; value: unknown };
  /** By language, the last that the server gave for lone voyages. */
  served: { key: string; value: unknown[] };
}

function shelf() {
  return openDB<Schema>('wine-dark-sea-packs', 1, {
    upgrade(db) {
      db.createObjectStore('packs');
      db.createObjectStore('served');
    },
  });
}

/** One that this version cannot read stays on the shelf, for a version that can. */
function readable(stored: readonly unknown[] = []): Pack[] {
  return stored.flatMap((value) => pack.safeParse(value).data ?? []);
}

export async function shelvedPacks(): Promise<Pack[]> {
  return readable(await (await shelf()).getAll('packs'));
}

/** Reads and writes in one transaction, so that two tabs cannot write over each other. With null, the pack is removed. */
export async function changePack(id: string, change: (old: Pack | undefined) => Pack | null): Promise<void> {
  const { store, done } = (await shelf()).transaction('packs', 'readwrite');
  const next = change(readable([await store.get(id)])[0]);
  await Promise.all([next ? store.put(next, id) : store.delete(id), done]);
}

export async function servedPacks(language: string): Promise<Pack[]> {
  return readable(await (await shelf()).get('served', language));
}

/** Waits for the network only while this browser has no copy. Without one, lone voyages get rolled islands. */
export async function fetchServedPacks(folder: string, language: string): Promise<void> {
  const db = await shelf();
  const fetching = fetch(`${folder}${language}.json`, { signal: AbortSignal.timeout(20_000) })
    .then((response) => response.json())
    .then(async (packs) => Array.isArray(packs) && db.put('served', packs, language))
    .catch(() => {});
  if (!(await db.count('served', language))) await fetching;
}
