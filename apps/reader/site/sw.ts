// A classic script, so it shares no module with the page.
import { createPartialResponse } from 'workbox-range-requests';

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const self: EventTarget & {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

/** On a connection this slow, a kept file is better than a fresh one. */
const PATIENCE_MS = 2500;

function keyOf(url: string): string {
  const pathname = new URL(url).pathname.replace(/\/$/, '/index.html');
  try {
    return decodeURIComponent(pathname).split('/').map(encodeURIComponent).join('/');
  } catch {
    return pathname;
  }
}

/** A copy holds one size of each picture, which stands in for the others. */
async function otherSize(key: string): Promise<Response | undefined> {
  const [, folder, stem] = /^(.*\/)(pictures\/.+-)\d+\.\w+$/.exec(key) ?? [];
  const names = (await caches.keys()).filter((name) => stem && name.split(' ')[1] === folder);
  for (const name of names) {
    const cache = await caches.open(name);
    const kept = (await cache.keys()).find(({ url }) => keyOf(url).startsWith(`${folder}${stem}`));
    if (kept) {
      return cache.match(kept);
    }
  }
}

async function fromCopy(request: Request): Promise<Response | undefined> {
  const key = keyOf(request.url);
  const kept = (await caches.match(key, { ignoreVary: true })) ?? (await otherSize(key));
  // iOS plays sound only from a server that answers ranges.
  return kept && request.headers.has('range') ? createPartialResponse(request, kept) : kept;
}

/** The hub says what has happened, in its reader's language, and shows which books are kept. */
async function notKept(request: Request): Promise<Response> {
  const hub = self.registration.scope;
  return request.mode === 'navigate' && (await caches.match(keyOf(hub), { ignoreVary: true }))
    ? Response.redirect(`${hub}?offline`)
    : Response.error();
}

let slowUntil = 0;

async function answer(request: Request): Promise<Response> {
  const fresh = fetch(request).catch(() => undefined);
  const kept = await fromCopy(request);
  if (!kept) {
    return (await fresh) ?? notKept(request);
  }
  // One wait is enough to know, or each file of a page would add its own.
  const patience = Date.now() < slowUntil ? 0 : PATIENCE_MS;
  const late = new Promise<'late'>((resolve) => setTimeout(resolve, patience, 'late'));
  const first = await Promise.race([fresh, late]);
  if (first === 'late' && patience > 0) {
    slowUntil = Date.now() + 60_000;
  }
  return first && first !== 'late' && first.status < 400 ? first : kept;
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', () => void self.clients.claim());
self.addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  const isCopying = request.cache === 'reload' && request.mode !== 'navigate';
  if (request.method === 'GET' && request.url.startsWith(self.registration.scope) && !isCopying) {
    (event as FetchEvent).respondWith(answer(request));
  }
});
