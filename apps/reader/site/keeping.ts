import { decodeLeniently, encodePath } from '@parlour/book';
import pLimit from 'p-limit';

/** A copy is one cache, named `parlour-book:1 <the book's folder> <its edition>`. */
const KIND = 'parlour-book:1';
/** Stored last, so that a copy which has it is whole. */
const SEAL = 'offline.json';
/** The edition of an empty cache that only says a copy was asked for, should the page be left at once. */
const WANTED = 'wanted';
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

const copiesOf = async (folder: string): Promise<Copy[]> =>
  (await copies()).filter((copy) => copy.folder === keyOf(folder));

/** A copy holds the reader too, so it is out of date when either has changed. */
function editionOf(version: string): string {
  const reader = document.querySelector<HTMLScriptElement>('script[type="module"]')?.src ?? '';
  return `${version}-${reader.split('/').at(-1)}`;
}

/** The paths of this library's books that are kept, and of those whose saving was cut short. */
export async function keptBooks(root: string): Promise<{ kept: string[]; unfinished: string[] }> {
  const shelves = decodeLeniently(keyOf(`${root}books/`));
  const pathsOf = (some: Copy[]): string[] =>
    [...new Set(some.map(({ folder }) => decodeLeniently(folder)))]
      .filter((folder) => folder.startsWith(shelves))
      .map((folder) => folder.slice(shelves.length, -1));
  const all = await copies();
  const kept = pathsOf(all.filter(({ isWhole }) => isWhole));
  return { kept, unfinished: pathsOf(all).filter((path) => !kept.includes(path)) };
}

export async function stateOfCopy(
  folder: string,
  version: string,
): Promise<'none' | 'unfinished' | 'outdated' | 'current'> {
  const own = await copiesOf(folder);
  const whole = own.filter(({ isWhole }) => isWhole);
  if (whole.length === 0) {
    return own.length === 0 ? 'none' : 'unfinished';
  }
  return whole.some(({ edition }) => edition === editionOf(version)) ? 'current' : 'outdated';
}

/** Removes a book's copies, but for those spared. */
export async function forget(folder: string, isSpared?: (copy: Copy) => boolean): Promise<void> {
  const own = await copiesOf(folder);
  await Promise.all(own.map((copy) => isSpared?.(copy) || caches.delete(copy.name)));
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

async function copy(
  root: string,
  folder: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<string> {
  const json = async <T>(url: string): Promise<T> => (await fetchAfresh(url, signal)).json();
  const [{ version }, { files }, assets] = await Promise.all([
    json<{ version: string }>(`${folder}book.json`),
    json<{ files: string[] }>(folder + SEAL),
    json<string[]>(`${root}assets.json`),
    navigator.serviceWorker.register(`${root}sw.js`).then(() => navigator.serviceWorker.ready),
  ]);
  const urls = [
    ...files.map((file) => folder + file),
    ...[...assets, 'index.html', 'books/manifest.json'].map((file) => root + file),
  ];
  signal.throwIfAborted();
  const edition = editionOf(version);
  const cache = await caches.open(`${KIND} ${keyOf(folder)} ${edition}`);
  let done = 0;
  await pLimit(AT_ONCE).map(urls, async (url) => {
    if (!(await cache.match(keyOf(url), { ignoreVary: true }))) {
      await cache.put(keyOf(url), await fetchAfresh(url, signal));
    }
    signal.throwIfAborted();
    onProgress((done += 1) / urls.length);
  });
  await cache.put(keyOf(folder) + SEAL, new Response());
  return edition;
}

/**
 * Copies a book to the device, with the reader and the hub, or carries on a copy that was cut short.
 * An earlier edition goes only when the new one is whole.
 */
export async function keep(
  root: string,
  folder: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  await caches.open(`${KIND} ${keyOf(folder)} ${WANTED}`);
  const failed = new AbortController();
  try {
    const newest = await copy(root, folder, AbortSignal.any([signal, failed.signal]), onProgress);
    await forget(folder, ({ edition }) => edition === newest);
  } catch (error) {
    failed.abort();
    // A fetch fails with a TypeError when the line is cut or the page is left. That can be resumed.
    if (!(error instanceof TypeError) && !signal.aborted) {
      await forget(folder, ({ isWhole }) => isWhole);
    }
    throw error;
  }
}
