/** A keyboard takes at least this much of the screen, and a browser's own bars never do. */
const KEYBOARD_PX = 140;

/**
 * Keeps `--screen` at the height that is really in view, and marks the page while a keyboard is up. Safari does not
 * shrink a page for its keyboard, but slides it away.
 */
export function fitAboveKeyboard(): void {
  const { documentElement: page } = document;
  let tallest = { width: 0, height: 0 };
  function measure(): void {
    if (!visualViewport || visualViewport.scale > 1.01) return;
    const { height } = visualViewport;
    if (innerWidth !== tallest.width || height > tallest.height) tallest = { width: innerWidth, height };
    const typing = document.activeElement?.matches('textarea, input') && tallest.height - height > KEYBOARD_PX;
    page.toggleAttribute('data-keyboard', Boolean(typing));
    page.style.setProperty('--screen', typing ? `${height}px` : null);
    if (typing && document.querySelector('[data-fills-screen]')) scrollTo(0, 0);
  }
  visualViewport?.addEventListener('resize', measure);
  measure();
}

/** Nobody has touched the screen or moved the story for this long, so the phone has been put down. */
const AWAKE_MS = 10 * 60_000;

let lock: Promise<WakeLockSentinel | null> | null = null;
let sleep: number | undefined;

/** Stops a phone from dimming while the others talk. A browser lets go by itself whenever the page is hidden. */
export function stayAwake(): void {
  if (document.hidden || !('wakeLock' in navigator) || !matchMedia('(pointer: coarse)').matches) return;
  lock ??= navigator.wakeLock.request('screen').then(
    (held) => {
      held.onrelease = () => {
        lock = null;
      };
      return held;
    },
    () => null,
  );
  clearTimeout(sleep);
  sleep = window.setTimeout(letSleep, AWAKE_MS);
}

export function letSleep(): void {
  void lock?.then((held) => held?.release());
  lock = null;
}
