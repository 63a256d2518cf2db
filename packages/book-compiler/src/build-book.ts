import { BookFiles } from './sources/book-files.ts';
import { digestOf } from './cache/digest.ts';
import type { EmbeddableGame } from './resolve/games.ts';
import { causeOf, collectWarnings, Fault, type Message } from './fault.ts';
import type { BookRecord } from './cache/build-record.ts';
import type { LibrarySettings } from './emit/library-settings.ts';
import { openBook, type OpenBook } from './sources/open-book.ts';
import { OutputFolder, type Output } from './cache/output.ts';
import type { Rendering } from './resolve/resize.ts';
import type { FoundBook } from './sources/shelves.ts';

export interface BookReport {
  /** From the library's folder. */
  path: string;
  title: string;
  /** The file that was taken for the manuscript, the first if there are several, or `null` if none could be. */
  manuscript: string | null;
  /** A broken book is `kept` if the site still has its last good build. */
  status: 'built' | 'unchanged' | 'kept' | 'broken';
  /** Why it is broken. */
  error: Message | null;
  warnings: Message[];
  chapters: number;
  pictures: number;
  /** Each enemy's picture and chapter. */
  enemies: string[];
  /** What was left out on purpose, such as a running header or comments. */
  omitted?: string[];
  /** For a book with story lines: its endings, and how far its paths were checked. */
  story?: string;
}

export interface Building {
  library: string;
  site: Output;
  games: readonly EmbeddableGame[];
  /** Changes with the compiler and the games. */
  toolKey: string;
  settings: LibrarySettings;
  renderings: Map<string, Rendering>;
}

/** Builds a book unless nothing that it was made from has changed. Its faults are its own. */
export async function buildBook(
  found: FoundBook,
  { library, site, games, toolKey, settings, renderings }: Building,
  onProgress: (done: number, total: number) => void,
): Promise<{ report: BookReport; record: BookRecord | undefined }> {
  const earlier = site.earlier.books.get(found.path);
  const out = new OutputFolder(site, `books/${found.path}/`);
  const opening = collectWarnings();
  let open: OpenBook | undefined;
  const finish = (
    status: BookReport['status'],
    record?: BookRecord,
    error: Message | null = null,
  ): { report: BookReport; record: BookRecord | undefined } => ({
    record,
    report: {
      path: found.path,
      title: record?.node.meta.title ?? found.name,
      manuscript: open?.manuscripts[0].name ?? null,
      status,
      error,
      warnings: [...opening.list(), ...((!error && record?.warnings) || [])],
      omitted: [],
      ...(record?.summary ?? { chapters: 0, pictures: 0, enemies: [] }),
    },
  });

  try {
    open = await openBook(found, library, opening.warn);
    const files = new BookFiles(open.files, earlier?.digests);
    const key = digestOf(
      toolKey,
      settings,
      open.manuscripts.map(({ name }) => name),
      files.listing(),
    );
    if (earlier?.key === key && (await files.areUnchanged()) && site.keep(earlier.files)) {
      return finish('unchanged', { ...earlier, digests: files.used });
    }
    // The parsers take longer to load than an unchanged library takes to check.
    const { compileBook } = await import('./compile-book.ts');
    const { warn, list } = collectWarnings();
    const work = {
      files,
      out,
      warn,
      manuscript: open.manuscripts[0].name,
      known: renderings,
      onProgress,
    };
    const compiled = await compileBook(found, open.manuscripts, games, work, settings);
    return finish('built', {
      ...compiled,
      key,
      digests: files.used,
      files: [...out.files],
      warnings: list(),
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC') {
      throw error;
    }
    site.forget(out.files);
    const message =
      error instanceof Fault
        ? { file: error.file, text: error.message }
        : { file: open?.manuscripts[0].name ?? '', text: `It cannot be read: ${causeOf(error)}.` };
    const isKept = earlier && site.keep(earlier.files);
    return isKept ? finish('kept', earlier, message) : finish('broken', undefined, message);
  } finally {
    open?.close();
  }
}
