import type { BookRecord } from './cache/build-record.ts';
import { emitBook } from './emit/emit-book.ts';
import type { LibrarySettings } from './emit/library-settings.ts';
import { publishStyles } from './emit/look.ts';
import { Account } from './import/account.ts';
import { importManuscript } from './import/import-manuscript.ts';
import { audit } from './resolve/audit.ts';
import type { EmbeddableGame } from './resolve/games.ts';
import type { BookWork } from './resolve/pictures.ts';
import { resolveBook } from './resolve/resolve-book.ts';
import type { FoundBook } from './sources/shelves.ts';
import type { SourceFile } from './sources/source-file.ts';

/** Import, resolve, emit: writes every file of one book but its page. */
export async function compileBook(
  { name, path }: FoundBook,
  sources: SourceFile[],
  games: readonly EmbeddableGame[],
  work: BookWork,
  settings: LibrarySettings,
): Promise<Pick<BookRecord, 'node' | 'version' | 'summary' | 'renderings'>> {
  const account = new Account();
  const manuscript = await importManuscript(sources, work.files, account, work.warn);
  const book = await resolveBook(manuscript, name, games, work);
  audit(account, manuscript, book.chapters, (text) => work.warn(work.manuscript, text));
  await publishStyles(work.files, work.out, work.warn);
  const { version, summary } = await emitBook(book, work.out, path, settings);
  const { cover, meta, renderings } = book;
  return {
    node: { type: 'book', name, path, cover, meta },
    version,
    summary: { ...summary, omitted: account.lines() },
    renderings,
  };
}
