import { decodeLeniently, encodePath } from '@parlour/book';

/** A copy is one cache, named `parlour-book:1 <the book's folder> <its edition>`. */
const KIND = 'parlour-book:1';
/** Stored last, so that a copy which has it is whole. */
const SEAL = 'offline.json';
const AT_ONCE = 4;

interface Copy {
  name: string;
  folder: string;
  edition: string;
  isWhole: boolean;
}

/** Service workers and their caches exist only on HTTPS and on localhost. */
export const canKeep = (): boolean => 'serviceWorker' in navigator && 'caches' in window;

const at = (url: string): string => new URL(url, location.href).href;
/** The same however an address was escaped. The service worker looks files up in this way too. */
const keyOf = (url: string): string => encodePath(decodeLeniently(new URL(at(url)).pathname));
const thisFolder = (): string => keyOf('.');

async function copies(): Promise<Copy[]> {
  const names = canKeep() ? await caches.keys().catch(() => []) : [];
  return Promise.all(
    names
      .filter((name) => name.startsWith(`${KIND} `))
      .map(async (name) => {
        const [, folder = '', edition = ''] = name.split(' ');
        const seal = await caches.match(folder + SEAL, { cacheName: name });
        return { name, folder, edition, isWhole: seal !== undefined };
      }),
  );
}

/** The paths of this library's books that are kept. */
export async function keptBooks(root: string): Promise<string[]> {
  const shelves = decodeLeniently(new URL(at(`${root}books/`)).pathname);
  return (await copies())
    .filter(({ isWhole }) => isWhole)
    .map(({ folder }) => decodeLeniently(folder))
    .filter((folder) => folder.startsWith(shelves))
    .map((folder) => folder.slice(shelves.length, -1));
}

/** The editions of this page's book that are kept. */
export const keptEditions = async (): Promise<string[]> =>
  (await copies())
    .filter(({ folder, isWhole }) => isWhole && folder === thisFolder())
    .map(({ edition }) => edition);

/** Removes the copies of this page's book, but for one edition's. */
export async function forget(spared?: string): Promise<void> {
  const own = (await copies()).filter(({ folder }) => folder === thisFolder());
  await Promise.all(own.map(({ name, edition }) => edition === spared || caches.delete(name)));
}

async function fetchAfresh(url: string, signal: AbortSignal): Promise<Response> {
  // The service worker leaves such a request alone, so an old copy never fills a new one.
  const response = await fetch(url, { cache: 'reload', signal });
  if (!response.ok) {
    throw new Error(`${url}: ${response.status}`);
  }
  // Safari refuses to open a page from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/** The book's own files, the reader and the hub. */
async function filesToKeep(root: string, signal: AbortSignal): Promise<string[]> {
  const json = async <T>(url: string): Promise<T> => (await fetchAfresh(url, signal)).json();
  const [{ files }, assets] = await Promise.all([
    json<{ files: string[] }>(SEAL),
    json<string[]>(`${root}assets.json`),
  ]);
  return [...files, ...[...assets, 'index.html', 'books/manifest.json'].map((file) => root + file)];
}

/** Copies this page's book to the device. An earlier copy goes only when the new one is whole. */
export async function keep(
  root: string,
  edition: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  await navigator.serviceWorker.register(`${root}sw.js`);
  const waiting = await filesToKeep(root, signal);
  const total = waiting.length;
  const name = `${KIND} ${thisFolder()} ${edition}`;
  const cache = await caches.open(name);
  let done = 0;
  async function work(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      await cache.put(keyOf(file), await fetchAfresh(file, signal));
      onProgress((done += 1) / total);
    }
  }
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    signal.throwIfAborted();
    await cache.put(thisFolder() + SEAL, new Response());
  } catch (error) {
    waiting.length = 0;
    await caches.delete(name);
    throw error;
  }
  await forget(edition);
}
