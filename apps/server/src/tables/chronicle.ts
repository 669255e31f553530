import type { Page } from '@wine-dark-sea/protocol/socket';
import type { Entry } from '@wine-dark-sea/rules/chronicle/entries';
import { canSee, type Viewer } from '@wine-dark-sea/rules/table/audience';
import type { Store } from '../store/store';

const PAGE_SIZE = 60;

/** The latest entries before `before` that this viewer may see. Hidden ones change neither its length nor `more`. */
export async function readPage(
  store: Store,
  table: string,
  viewer: Viewer,
  before: string | null,
  size = PAGE_SIZE,
): Promise<Page> {
  const visible: Entry[] = [];
  for (let cursor = before; visible.length <= size; ) {
    const batch = await store.entries(table, cursor, size + 1);
    visible.push(...batch.filter((entry) => canSee(viewer, entry)));
    const oldest = batch[size];
    if (!oldest) break;
    cursor = oldest.id;
  }
  return { entries: visible.slice(0, size).reverse(), more: visible.length > size };
}
