import { writeSavedFile } from '@wine-dark-sea/protocol/files/write';
import { recordsOf, type Table } from '@wine-dark-sea/rules/core';
import { belongsInFile, readerOf } from '@wine-dark-sea/rules/game';
import type { Ledger } from '../ledger/ledger';
import { yieldToEventLoop } from '../lib/next-turn';
import type { Store } from '../store/store';

const AT_A_TIME = 100;

/** Words or a picture were erased while the file was on its way, so its end would not agree with its start. */
export class ErasedDuringSave extends Error {}

/**
 * The text of a saved file, as the table stands now. Call it in the ledger's turn. The text is read from the store only
 * as fast as it is wanted, and play goes on meanwhile.
 */
export async function savedFile(
  store: Store,
  ledger: Ledger,
  table: Table,
  owner: string | null,
  toBase64: (picture: Uint8Array) => string,
) {
  const { id, redactions } = ledger;
  const [last] = await store.entries(id, 'all', null, 1);
  const everything = recordsOf(table);
  const reader = readerOf({ records: everything, owner });

  function* records() {
    const kept = everything.filter((record) => belongsInFile(record, reader));
    for (let at = 0; at < kept.length; at += AT_A_TIME) yield kept.slice(at, at + AT_A_TIME);
  }

  async function* entries() {
    for (let after: string | null = null; after !== last?.id; ) {
      const page = await store.entriesAfter(id, after, AT_A_TIME);
      const run = page.slice(0, page.findIndex((entry) => entry.id === last?.id) + 1 || AT_A_TIME);
      if (run.length === 0) throw new ErasedDuringSave();
      after = run.at(-1)?.id ?? null;
      yield run.filter((entry) => belongsInFile(entry, reader));
    }
  }

  async function* pictures() {
    for (const picture of table.picture.keys()) {
      const bytes = (await store.picture(id, picture))?.bytes;
      if (!bytes) throw new ErasedDuringSave();
      yield [{ id: picture, base64: toBase64(bytes) }];
    }
  }

  return (async function* () {
    for await (const text of writeSavedFile({ owner, records: records(), entries: entries(), pictures: pictures() })) {
      // Caught up first, since another server may have erased what has just been read.
      if (await ledger.read(() => ledger.redactions !== redactions)) throw new ErasedDuringSave();
      yield text;
      await yieldToEventLoop();
    }
  })();
}
