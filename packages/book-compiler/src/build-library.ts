import path from 'node:path';
import { decodeLeniently, FORMAT } from '@parlour/book';
import { buildBook, type BookReport, type Building } from './build-book.ts';
import { compilerDigest } from './cache/code-digest.ts';
import { digestOf } from './cache/digest.ts';
import type { EmbeddableGame } from './resolve/games.ts';
import { causeOf, collectWarnings, Fault, type Message, type Warn } from './fault.ts';
import type { BuildRecord } from './cache/build-record.ts';
import { readLibrarySettings } from './emit/library-settings.ts';
import { describeShelf } from './emit/manifest.ts';
import { checkOutFolder, realLocation } from './cache/out-folder.ts';
import { Output } from './cache/output.ts';
import { writePages } from './emit/pages.ts';
import { MANUSCRIPT_REMEDY } from './import/formats.ts';
import { booksFoundOn, findShelves } from './sources/shelves.ts';

export interface BuildOptions {
  /** The library's folder, or one book's folder or zip. It is only read. */
  books: string;
  /** A new or empty folder, or one that an earlier build wrote. */
  out: string;
  /** The games that a `[[game: …]]` line may name. */
  games?: readonly EmbeddableGame[];
  /** A built reader to copy in. Without one the site has data only, for `<Book>` and `<Library>`. */
  reader?: string;
  /** Where the site will be served. Every page works anywhere; this adds a `404.html`. */
  base?: string;
  /** For a quick preview: it has no EPUB, and its server calls `makeDraftPicture` for each picture. */
  draft?: boolean;
  /** The site's whole address. It adds canonical links and `sitemap.xml`, and lets an EPUB link back. */
  url?: string;
  onProgress?: (progress: BuildProgress) => void;
}

export interface BuildProgress {
  /** The book in hand. */
  path: string;
  books: { done: number; total: number };
  pictures: { done: number; total: number };
}

export interface BuildReport {
  /** Whether every book was built. */
  ok: boolean;
  /** Why the site was left as it was. */
  error: Message | null;
  books: BookReport[];
  /** About shelves and stray files, with paths from the library's folder. */
  warnings: Message[];
}

function basePath(base: string): string {
  const pathname = /^https?:\/\//.test(base) && URL.canParse(base) ? new URL(base).pathname : base;
  if (/[?#\\:]|(^|\/)\.\.(\/|$)/.test(pathname)) {
    throw new Fault(
      base,
      '--base takes the path that the site is served under, such as /library/.',
    );
  }
  return encodeURI(decodeLeniently(path.posix.join('/', pathname, '/')));
}

async function build(options: BuildOptions, report: BuildReport, warn: Warn): Promise<void> {
  const { games = [], reader, onProgress } = options;
  const base = options.base === undefined ? undefined : basePath(options.base);
  const shelves = await findShelves(path.resolve(options.books), warn);
  const found = booksFoundOn(shelves);
  const library = realLocation(path.resolve(options.books));
  const out = realLocation(path.resolve(options.out));
  checkOutFolder(out, [library, ...found.map(({ entry }) => realLocation(entry.location))]);
  if (found.length === 0) {
    throw new Fault(options.books, `It holds no books. ${MANUSCRIPT_REMEDY} Put one here.`);
  }

  const site = await Output.open(out, options.draft ?? false);
  try {
    const toolKey = digestOf(
      compilerDigest(),
      site.isDraft,
      games.map(({ id, version }) => [id, version]),
    );
    const renderings = new Map(
      [...site.earlier.books.values()].flatMap((book) => Object.entries(book.renderings)),
    );
    const settings = await readLibrarySettings(shelves, options.url, site, warn);
    const building: Building = { library, site, games, toolKey, settings, renderings };
    const records: BuildRecord['books'] = new Map();
    for (const [place, book] of found.entries()) {
      const tell = (done: number, total: number): void =>
        onProgress?.({
          path: book.path,
          books: { done: place, total: found.length },
          pictures: { done, total },
        });
      tell(0, 0);
      const built = await buildBook(book, building, tell);
      report.books.push(built.report);
      if (built.record) {
        records.set(book.path, built.record);
      }
    }
    const manifest = await describeShelf(shelves, records, site, warn);
    if (!manifest) {
      throw new Fault(options.books, 'No book could be built.');
    }
    await site.write('books/manifest.json', JSON.stringify({ format: FORMAT, ...manifest }));
    if (reader) {
      await writePages({ reader, base, url: settings.url, library: manifest, out: site, toolKey });
    }
    site.commit(records);
  } finally {
    site.close();
  }
}

/** Builds a library into a static site. What an author can mend is reported, and never thrown. */
export async function buildLibrary(options: BuildOptions): Promise<BuildReport> {
  const { warn, list } = collectWarnings();
  const report: BuildReport = { ok: false, error: null, books: [], warnings: [] };
  try {
    await build(options, report, warn);
  } catch (error) {
    const { syscall, path: file = options.out } = error as NodeJS.ErrnoException;
    if (!(error instanceof Fault) && !syscall) {
      throw error;
    }
    report.error =
      error instanceof Fault
        ? { file: error.file, text: error.message }
        : { file, text: `It cannot be read or written: ${causeOf(error)}.` };
  }
  return {
    ...report,
    ok: !report.error && report.books.every(({ error }) => !error),
    warnings: list(),
  };
}
