import type { PushMessage } from '@wine-dark-sea/protocol/http';

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in: a hash of the page, and all that it takes to play with no network. */
declare const BUILD: { id: string; files: string[]; languages: Record<string, string[]> };

const HOME = self.registration.scope;
/** One origin may hold several copies of the game, under different paths. */
const PREFIX = `wine-dark-sea ${HOME} `;
const CACHE = PREFIX + BUILD.id;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const words = BUILD.languages[new URLSearchParams(self.location.search).get('language') ?? ''] ?? [];
  await cache.addAll([new Request(HOME, { cache: 'no-cache' }), ...BUILD.files, ...words]);
  await self.skipWaiting();
}

/** The build before this one is kept, since a page of it may still be open and want its scripts. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** An asset is named for its contents, so any build's copy will do. The page is this build's alone. */
async function answer(request: Request, isPage: boolean): Promise<Response> {
  const key = isPage ? HOME : request;
  const kept = await caches.match(key, { ignoreVary: true, ...(isPage && { cacheName: CACHE }) });
  // A browser refuses a page that was reached by a redirect, such as a proxy's to its own sign-in.
  if (kept && !kept.redirected) return kept;
  const response = await fetch(request);
  const copy = response.status === 200 && response.clone();
  if (copy) void caches.open(CACHE).then((cache) => cache.put(key, copy));
  return response;
}

async function openSeat({ table, path }: PushMessage): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: 'window' });
  const there = windows.find(({ url }) => url.includes(`/${table}/`) && url.includes('#/table/'));
  return there ? there.focus() : self.clients.openWindow(HOME + path);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address = ''] = request.url.split(/[?#]/);
  const isPage = request.mode === 'navigate' && address === HOME;
  if (request.method === 'GET' && (isPage || address.startsWith(`${HOME}assets/`)))
    event.respondWith(answer(request, isPage));
});

self.addEventListener('push', (event) => {
  const message: PushMessage = event.data?.json();
  // A voyage's latest alert takes the place of its last, and still makes itself heard.
  const options = { body: message.body, tag: message.table, renotify: true, icon: 'icon-192.png', data: message };
  event.waitUntil(self.registration.showNotification(message.title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openSeat(event.notification.data));
});
