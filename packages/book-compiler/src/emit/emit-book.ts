import { authorOf, encodePath, FORMAT, type Book } from '@parlour/book';
import type { BookText } from '@parlour/book/search';
import type { BookRecord } from '../cache/build-record.ts';
import { digestOf } from '../cache/digest.ts';
import type { OutputFolder } from '../cache/output.ts';
import type { ResolvedBook } from '../resolve/resolve-book.ts';
import { extractsOf } from './extracts.ts';
import { text, toSafeHtml } from './markup.ts';
import { writeChapters } from './write-chapters.ts';
import { writeRuns } from './write-runs.ts';

/** What to keep for offline reading: one size of each picture, and the extracts if games need them. */
function offlineFiles(names: string[], book: Omit<Book, 'version'>): string[] {
  const pictures = book.pictures.map(({ sizes }) => (sizes[1] ?? sizes[0])?.href ?? '');
  const onlyForOwnGames = /^(images\/.*\.(jpe?g|gif|webp)|story_by_chapters\.json)$/i;
  const others = names.filter(
    (name) =>
      !name.startsWith('pictures/') && (book.contents.length > 0 || !onlyForOwnGames.test(name)),
  );
  return [...new Set(['index.html', 'book.json', ...others.map(encodePath).sort(), ...pictures])];
}

/** Writes the files that the reader loads. The book's page is written later, with the library's. */
export async function emitBook(
  resolved: ResolvedBook,
  out: OutputFolder,
): Promise<Pick<BookRecord, 'version' | 'summary'>> {
  const { meta, lang, poem, song, contents } = resolved;
  const written = writeChapters(resolved);
  const { chapters, pictures, enemies } = written;
  const fileOf = (chapter: number): string => `chapter-${chapter + 1}.html`;
  const book: Omit<Book, 'version'> = {
    format: FORMAT,
    title: meta.title,
    author: authorOf(meta),
    lang,
    chapters: chapters.map(({ title }, index) => ({ title, href: fileOf(index) })),
    pictures,
    poem: poem && 'poem.html',
    song,
    contents,
  };
  const searchable: BookText = {
    format: FORMAT,
    chapters: chapters.map(({ title, blocks }) => ({ title, blocks })),
  };
  const files = {
    ...Object.fromEntries(chapters.map(({ html }, index) => [fileOf(index), html])),
    ...(poem && { 'poem.html': toSafeHtml(writeRuns(poem, () => text('\n'))) }),
    ...extractsOf(written, resolved),
    'search.json': JSON.stringify(searchable),
  };
  for (const [name, content] of Object.entries(files)) {
    await out.write(name, content);
  }

  const made = [...out.files].sort();
  const stamps = made.map((file) => out.site.stampOf(file));
  const version = digestOf(book, stamps);
  const names = made.map((file) => file.slice(out.prefix.length));
  await out.write(
    'offline.json',
    JSON.stringify({ format: FORMAT, files: offlineFiles(names, book) }),
  );
  await out.write('book.json', JSON.stringify({ ...book, version }));
  return { version, summary: { chapters: chapters.length, pictures: pictures.length, enemies } };
}
