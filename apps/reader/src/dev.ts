import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import path from 'node:path';
import { encodePath } from '@parlour/book';
import { watch } from 'chokidar';
import pLimit from 'p-limit';
import { build } from './build.ts';
import { printable } from './printable.ts';
import { serve } from './serve.ts';

/** Long enough for an editor's save, or a burst of copied pictures, to count as one change. */
const QUIET_MS = 150;

/** The same folder each time, so that pictures are made once. It is this user's alone. */
function siteFor(library: string): string {
  const user = process.getuid?.();
  const name = createHash('sha256').update(`${user}:${library}`).digest('hex').slice(0, 16);
  const folder = path.join(tmpdir(), `parlour-books-${name}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const isOwn = user === undefined || lstatSync(folder).uid === user;
  return isOwn ? folder : mkdtempSync(`${folder}-`);
}

function addressesOf(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') {
    return [host.includes(':') ? `[${host}]` : host];
  }
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}

/** Serves a library, and builds it again whenever one of its files changes. */
export async function dev(options: { books: string; host: string; port: number }): Promise<void> {
  const { books, host, port } = options;
  if (!existsSync(books)) {
    throw new Error(`${books} does not exist. Give your library’s folder, or run init first.`);
  }
  const library = realpathSync.native(books);
  const out = siteFor(library);
  const preview = await serve(out, host, port);
  const urls = addressesOf(host).map((address) => `http://${address}:${preview.port}/`);
  const complain = (error: unknown): void =>
    console.error(`error: ${printable((error as Error).message)}`);

  let isRebuild = false;
  async function buildAndReload(): Promise<void> {
    const { error, books: built } = await build({ books, out }, { isServed: true, isRebuild });
    for (const book of built.filter(
      ({ story, status }) => story && (!isRebuild || status === 'built'),
    )) {
      console.log(`Story map: ${urls[0]}books/${encodePath(book.path)}/story-map.html`);
    }
    isRebuild = true;
    if (!error) {
      preview.reload();
    }
  }
  const inTurn = pLimit(1);
  /** Builds take turns, and at most one waits. */
  async function rebuild(): Promise<void> {
    if (inTurn.pendingCount === 0) {
      await inTurn(buildAndReload).catch(complain);
    }
  }

  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(library, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (location) => /(^|[/\\])(\.|node_modules)/.test(path.relative(library, location)),
  })
    .on('error', complain)
    .on('all', () => {
      clearTimeout(timer);
      timer = setTimeout(rebuild, QUIET_MS);
    });
  await once(watcher, 'ready').catch(() => {});
  await rebuild();
  console.log(`\nReading at ${urls.join(' and ')}\nWatching for changes. Press Ctrl+C to stop.`);
}
