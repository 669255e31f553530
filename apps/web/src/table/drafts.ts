import { create } from 'zustand';
import { browserShelf } from '../arrival/shelf';
import { useTableStore } from './store';

// What a player is typing or arranging. It lives in the browser's storage, so it outlasts a reload.
const useDrafts = create<Record<string, unknown>>(() => ({}));

function prefix(): string {
  const { id, seat } = useTableStore.getState();
  return `draft:${id}:${seat}:`;
}

// Two tabs of one browser show one arrangement of the dice, so that neither locks in something that the other hides.
addEventListener('storage', ({ key }) => {
  const shared = `${prefix()}placement`;
  if (key?.endsWith(shared)) useDrafts.setState({ placement: browserShelf.read(shared) });
});

export function loadDrafts(): void {
  const start = prefix();
  const stored = browserShelf.keys(start).map((key) => [key.slice(start.length), browserShelf.read(key)]);
  useDrafts.setState(Object.fromEntries(stored), true);
}

export function allDrafts(): Record<string, unknown> {
  return useDrafts.getState();
}

export function writeDraft(key: string, value: unknown): void {
  useDrafts.setState({ [key]: value });
  if (value === null || value === '') browserShelf.remove(prefix() + key);
  else browserShelf.write(prefix() + key, value);
}

export function draftsUnder(keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => [key, useDrafts.getState()[key] ?? null]));
}

/** Clears what was sent, unless it has been changed since. */
export function spendDrafts(sent: Record<string, unknown>): void {
  for (const [key, was] of Object.entries(sent)) {
    const now = useDrafts.getState()[key] ?? null;
    if (JSON.stringify(now) === JSON.stringify(was)) writeDraft(key, null);
  }
}

/** Like `useState`. A key is only ever used with one type. */
export function useDraft<T>(key: string, blank: T): [T, (value: T | null) => void] {
  const value = useDrafts((drafts) => drafts[key]) as T | null | undefined;
  return [value ?? blank, (next) => writeDraft(key, next)];
}
