import { base } from './base.ts';

/** On a network this slow, the refresh goes ahead with the version at hand. */
const LONGEST_UPDATE_MS = 15_000;

/** Service workers exist only on HTTPS and on localhost. */
const workers = (): ServiceWorkerContainer | undefined => navigator.serviceWorker;

let isWaiting = false;
const watchers = new Set<() => void>();

export const isUpdateWaiting = (): boolean => isWaiting;

export function watchForUpdate(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function follow(registration: ServiceWorkerRegistration): void {
  function look(): void {
    // A first version too waits for a moment, with none before it.
    isWaiting ||= Boolean(registration.waiting && registration.active);
    watchers.forEach((watcher) => watcher());
    registration.installing?.addEventListener('statechange', look, { once: true });
  }
  look();
  registration.addEventListener('updatefound', look);
  // A Home Screen copy may stay open for weeks, and a browser looks only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) {
      registration.update().catch(() => {});
    }
  });
}

export function keepForOffline(): void {
  // The site works without one, as in a private window.
  workers()
    ?.register(`${base}/sw.js`)
    .then(follow)
    .catch(() => {});
}

async function update(): Promise<void> {
  const registration = await workers()?.getRegistration(`${base}/`);
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
    worker.postMessage('take-over');
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
}

/** Reloads into the newest version, past the service worker and the browser's cache. */
export async function refresh(): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_UPDATE_MS));
  // Offline, the update fails and the page reloads as it is.
  await Promise.race([update().catch(() => {}), patience]);
  const address = new URL(location.href);
  address.searchParams.set('v', String(Date.now()));
  location.replace(address);
}
