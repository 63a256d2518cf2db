import {
  cleanupOutdatedCaches,
  matchPrecache,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { ROUTE } from './routes.ts';

declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

const root = new URL(self.registration.scope).pathname;
const ownRoute = new RegExp(`^(${ROUTE})/?$`);

cleanupOutdatedCaches();
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// Any other address belongs to the server, or to another site on it.
registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' && ownRoute.test(url.pathname.slice(root.length)),
  async ({ url, request }) =>
    (await matchPrecache(`${url.pathname.replace(/\/$/, '')}/index.html`)) ??
    (await matchPrecache('index.html')) ??
    fetch(request),
);

self.addEventListener('activate', () => void self.clients.claim());

// A new version waits until it is asked for, since open pages still need the old one's files.
self.addEventListener('message', (event) => {
  if ((event as MessageEvent).data === 'take-over') {
    void self.skipWaiting();
  }
});
