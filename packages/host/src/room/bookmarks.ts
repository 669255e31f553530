import type { Bookmark } from '@wine-dark-sea/protocol/socket';
import type { Store } from '../store/store';

export async function bookmarkOf(store: Store, table: string, seat: string | null): Promise<Bookmark | null> {
  if (seat === null) return null;
  // Only `setBookmark` writes a value of this name.
  return ((await store.values(table)).get(`bookmark:${seat}`) as Bookmark | undefined) ?? null;
}

export function setBookmark(store: Store, table: string, seat: string, bookmark: Bookmark): Promise<void> {
  return store.setValue(table, `bookmark:${seat}`, bookmark);
}
