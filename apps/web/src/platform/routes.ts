import { useSyncExternalStore } from 'react';

const PAGES = ['join', 'watch', 'overlay', 'tv', 'book', 'seat', 'table', 'replay'] as const;
export type Page = (typeof PAGES)[number];

/** `token` is the link's secret, except on `table`, where it is the id of a seat that this browser holds. */
export type Route =
  { page: 'front' } | { page: 'broken' } | { page: Page; table: string; token: string; extra?: string };

// Everything is in the fragment, which no server or proxy ever sees.
export function fragmentFor(page: Page, table: string, token: string): string {
  return `#/${page}/${table}/${token}`;
}

/** Where this page is served from, ending in a slash. It may be a sub-path behind a proxy. */
export function home(): URL {
  return new URL(document.querySelector('meta[name="home"]')?.getAttribute('content') ?? '.', location.href);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useRoute(): Route {
  return routeOf(useSyncExternalStore(subscribe, () => location.hash));
}

export function routeOf(hash: string): Route {
  if (hash.length <= 2) return { page: 'front' };
  // A chat program may leave punctuation on the end of a link.
  const [, name, table, token, extra] = /^#\/(\w+)\/([\w-]+)\/([\w-]+)(?:\/([\w-]+))?/.exec(hash) ?? [];
  const page = PAGES.find((page) => page === name);
  return page && table && token ? { page, table, token, extra } : { page: 'broken' };
}
