import { vi } from 'vitest';

export function storage(): Storage {
  const methods = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => void Object.assign(items, { [key]: value }),
    removeItem: (key: string) => void delete items[key],
  };
  const items = Object.create(methods);
  return items;
}

/** One browser. Each of its pages loads the modules afresh, and `use` makes it the one whose storage they see. */
export function browser() {
  const lasting = storage();
  vi.stubGlobal('localStorage', lasting);
  vi.stubGlobal('document', { querySelector: () => null });
  const pages: { use(): unknown; events: EventTarget }[] = [];

  async function page(own = storage()) {
    vi.resetModules();
    const events = new EventTarget();
    const leaving = new AbortController();
    const tab = {
      ...(await import('../src/session/drafts')),
      ...(await import('../src/session/outbox')),
      ...(await import('../src/features/unsent/unsent')),
      ...(await import('../src/features/undo/taken-back')),
      own,
      events,
      use() {
        vi.stubGlobal('sessionStorage', own);
        vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
        return tab;
      },
      crash: () => void pages.splice(pages.indexOf(tab), 1),
      close() {
        leaving.abort();
        tab.crash();
      },
      reload() {
        tab.close();
        return page(own);
      },
    };
    tab.use().openDrafts('table', 'North', leaving.signal);
    for (const other of pages) other.events.dispatchEvent(Object.assign(new Event('storage'), { key: ':ping' }));
    pages.push(tab);
    return tab;
  }
  return { lasting, storage, page };
}
