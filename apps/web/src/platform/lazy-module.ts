import { create } from 'zustand';
import { importWithRetry } from './import-with-retry';

type Delivery<Code> = { code: Code | null; failed: boolean };

const ahead: (() => Promise<void>)[] = [];
const missed = new Set<() => Promise<void>>();

/**
 * Code that is not on the first screen. With `early`, it is fetched in an idle moment, wanted or not. Every browser
 * does that alike, so it tells the server nothing about its player.
 */
export function lazyModule<Code>(load: () => Promise<Code>, early = false) {
  const useDelivery = create<Delivery<Code>>(() => ({ code: null, failed: false }));
  let coming: Promise<void> | null = null;
  function fetch(): Promise<void> {
    missed.delete(fetch);
    coming ??= importWithRetry(load).then(
      (code) => useDelivery.setState({ code, failed: false }),
      () => {
        coming = null;
        missed.add(fetch);
        useDelivery.setState({ failed: true });
      },
    );
    return coming;
  }
  if (early) ahead.push(fetch);
  return { useDelivery, fetch };
}

/** Asks again for everything that failed to arrive. */
export function fetchMissed(): void {
  for (const fetch of [...missed]) void fetch();
}

function idle(): Promise<unknown> {
  // Safari has no idle callbacks.
  return new Promise((resolve) =>
    typeof requestIdleCallback === 'function'
      ? requestIdleCallback(resolve, { timeout: 1000 })
      : setTimeout(resolve, 50),
  );
}

/** One module at a time, so that a move never queues behind them all. */
export async function fetchAhead(): Promise<void> {
  for (let fetch = ahead.shift(); fetch; fetch = ahead.shift()) {
    await idle();
    await fetch();
  }
}
