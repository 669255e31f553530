import { PAGE_SIZE, type Page } from '@wine-dark-sea/protocol/socket';
import { canSee, type Entry, type Strand, type Viewer } from '@wine-dark-sea/rules/core';
import type { Store } from '../store/store';

type Asked = { strand: Strand | 'all'; before: string | null; size?: number };

/** The latest entries before `before` that this viewer may see. Hidden ones change neither its length nor `more`. */
export async function readPage(
  store: Store,
  table: string,
  viewer: Viewer,
  { strand, before, size = PAGE_SIZE }: Asked,
): Promise<Page> {
  // No spectator may read any of the chat, so it is not searched for them.
  if (strand === 'chat' && viewer.holder === null) return { entries: [], more: false };
  const visible: Entry[] = [];
  for (let cursor = before; visible.length <= size; ) {
    const batch = await store.entries(table, strand, cursor, size + 1);
    visible.push(...batch.filter((entry) => canSee(viewer, entry)));
    const oldest = batch[size];
    if (!oldest) break;
    cursor = oldest.id;
  }
  return { entries: visible.slice(0, size).reverse(), more: visible.length > size };
}
