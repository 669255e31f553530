import { useSyncExternalStore } from 'react';

/** What follows the secret in the fragment, as `story` does in `#/overlay/TABLE/SECRET/story`. */
export function furtherPart(): string | null {
  return /^#(?:\/[\w-]+){3}\/([\w-]+)/.exec(location.hash)?.[1] ?? null;
}

function subscribe(listener: () => void): () => void {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** Reads something from the address or its entry in the history, and again whenever either changes. */
export function useAddress(read: () => string | null): string | null {
  return useSyncExternalStore(subscribe, read);
}
