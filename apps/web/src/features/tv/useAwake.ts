import { useEffect } from 'react';

const ASK_EVERY_MS = 15_000;

/** A browser lets go whenever the page is hidden, and may refuse for a while. */
function holdLock(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  function ask(): void {
    lock = lock.then((held) =>
      held && !held.released ? held : navigator.wakeLock.request('screen').catch(() => null),
    );
  }
  ask();
  const timer = setInterval(ask, ASK_EVERY_MS);
  return () => {
    clearInterval(timer);
    void lock.then((held) => held?.release());
  };
}

/** Plain http has no wake lock, but most browsers stay awake for a film. This one is blank, and lies behind the page. */
function playBlankFilm(): () => void {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const paint = canvas.getContext('2d');
  const film = Object.assign(document.createElement('video'), { muted: true, playsInline: true, ariaHidden: 'true' });
  film.style.cssText = 'position: fixed; inset: 0; z-index: -1; width: 100%; height: 100%; object-fit: fill';
  film.srcObject = canvas.captureStream?.() ?? null;
  document.body.append(film);
  const timer = setInterval(() => {
    paint?.fillRect(0, 0, 2, 2);
    if (film.paused) film.play().catch(() => {});
  }, 1000);
  return () => {
    clearInterval(timer);
    film.remove();
  };
}

/** Keeps the screen on for as long as the view is open, since nobody touches a TV. */
export function useAwake(): void {
  useEffect(() => ('wakeLock' in navigator ? holdLock() : playBlankFilm()), []);
}
