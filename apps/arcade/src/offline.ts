import { base } from './base.ts';

/** On a network this slow, the refresh goes ahead with the version at hand. */
const LONGEST_UPDATE_MS = 15_000;

/** Service workers exist only on HTTPS and on localhost. */
const workers = (): ServiceWorkerContainer | undefined => navigator.serviceWorker;

export function keepForOffline(): void {
  // The site works without one, as in a private window.
  workers()
    ?.register(`${base}/sw.js`)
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
