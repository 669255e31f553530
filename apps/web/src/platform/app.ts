import { LANGUAGE } from './language';
import { home } from './routes';

/** The server that sent this page writes its build into it. */
export const BUILD = document.querySelector('meta[name="build"]')?.getAttribute('content');

/** False on a static site, where every voyage is a lone one in the browser. */
export const HAS_SERVER = import.meta.env.DEV || BUILD !== 'unbuilt';

let installing: Promise<ServiceWorkerRegistration | undefined> | undefined;

/** Keeps the game in the browser, to open at once and with no network. Plain http has no service workers, and does without. */
export function installApp(): Promise<ServiceWorkerRegistration | undefined> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return Promise.resolve(undefined);
  installing ??= navigator.serviceWorker.register(new URL(`service-worker.js?language=${LANGUAGE}`, home())).then(
    (registration) => {
      // An installed app may go for weeks without loading its page.
      document.addEventListener('visibilitychange', () => registration?.update().catch(() => {}));
      return registration;
    },
    () => undefined,
  );
  return installing;
}

/** Loads the server's present page, and not the one that the service worker has kept. Drafts are in lasting storage. */
export async function loadLatest(): Promise<void> {
  try {
    for (const name of await caches.keys()) await (await caches.open(name)).delete(home(), { ignoreVary: true });
  } catch {
    // Where there are no caches, nothing has been kept.
  }
  location.reload();
}
