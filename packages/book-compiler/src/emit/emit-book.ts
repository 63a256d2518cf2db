import { authorOf, encodePath, FORMAT, type Book } from '@parlour/book';
import type { BookText } from '@parlour/book/search';
import type { BookRecord } from '../cache/build-record.ts';
import { compilerDigest } from '../cache/code-digest.ts';
import { digestOf } from '../cache/digest.ts';
import type { OutputFolder } from '../cache/output.ts';
import { isWorkingFile } from '../resolve/attachments.ts';
import type { ResolvedBook } from '../resolve/resolve-book.ts';
import { textOf } from '../model.ts';
import type { Edition } from './editions/edition.ts';
import { PRINT_PAGE, printEdition } from './editions/print.ts';
import { pageNames, slugOf } from './file-names.ts';
import type { LibrarySettings } from './library-settings.ts';
import { lookOf, STYLESHEET } from './look.ts';
import { wordsIn } from './words.ts';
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
      !name.startsWith('pictures/') &&
      !isWorkingFile(name) &&
      (book.contents.length > 0 || !onlyForOwnGames.test(name)),
  );
  const pages = book.chapters.flatMap(({ page }) => page ?? []);
  return [
    ...new Set([
      'index.html',
      'book.json',
      ...pages,
      ...others.map(encodePath).sort(),
      ...pictures,
    ]),
  ];
}

function repeatsTitle({ chapters, meta }: ResolvedBook): boolean {
  const fold = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const runs = (chapters[0]?.blocks ?? []).flatMap((block) =>
    block.type === 'paragraph' && block.role === 'title' ? block.runs : [],
  );
  return (
    runs.length > 0 &&
    runs.every(({ type }) => type === 'text' || type === 'break') &&
    fold(textOf(runs)) === fold(meta.title)
  );
}

/** Writes the files that the reader loads, the print edition and the EPUB. Pages come later, with the library's. */
export async function emitBook(
  resolved: ResolvedBook,
  out: OutputFolder,
  path: string,
  library: LibrarySettings,
): Promise<Pick<BookRecord, 'version' | 'summary'>> {
  const { meta, lang, poem, song, contents, story } = resolved;
  const written = writeChapters(resolved);
  const { chapters, pictures, symbols, enemies } = written;
  const fileOf = (chapter: number): string => `chapter-${chapter + 1}.html`;
  const pages = pageNames(chapters.map(({ title }) => title));
  const hasEpub = !out.site.isDraft && library.defaults.epub !== false && meta.epub !== false;
  const epub = `${slugOf(meta.title) || 'book'}.epub`;
  const book: Omit<Book, 'version'> = {
    format: FORMAT,
    title: meta.title,
    author: authorOf(meta),
    lang,
    chapters: resolved.chapters.map((chapter, index) => ({
      title: chapter.title,
      href: fileOf(index),
      page: encodePath(pages[index] ?? ''),
      depth: chapter.depth || undefined,
      lang: chapter.lang,
      dir: chapter.dir,
    })),
    pictures,
    poem: poem && 'poem.html',
    song,
    contents,
    path,
    dir: resolved.dir === 'rtl' ? 'rtl' : undefined,
    cover: resolved.cover ?? undefined,
    repeatsTitle: repeatsTitle(resolved) || undefined,
    look: lookOf({ ...library.defaults, ...meta }),
    epub: hasEpub ? encodePath(epub) : undefined,
    print: PRINT_PAGE,
    story: story?.rules,
  };
  const searchable: BookText = {
    format: FORMAT,
    chapters: chapters.map(({ title, blocks }) => ({ title, blocks })),
    isStory: story ? true : undefined,
  };
  const files = {
    ...Object.fromEntries(chapters.map(({ html }, index) => [fileOf(index), html])),
    ...(poem && { 'poem.html': toSafeHtml(writeRuns(poem, () => text('\n'))) }),
    ...extractsOf(written, resolved),
    ...(story && out.site.isDraft && { 'story-map.json': JSON.stringify(story) }),
    'search.json': JSON.stringify(searchable),
  };
  for (const [name, content] of Object.entries(files)) {
    await out.write(name, content);
  }

  const made = [...out.files].sort();
  const stamps = made.map((file) => out.site.stampOf(file));
  const version = digestOf(book, stamps, library.styles);
  const shared = Object.keys(library.styles).map(
    (name) => '../'.repeat(path.split('/').length) + name,
  );
  const names = [...shared, ...made.map((file) => file.slice(out.prefix.length))];
  await out.write(
    'offline.json',
    JSON.stringify({
      format: FORMAT,
      files: offlineFiles(names, { ...book, pictures: [...pictures, ...symbols] }),
    }),
  );
  await out.write('book.json', JSON.stringify({ ...book, version }));

  const edition: Edition = {
    book,
    blurb: meta.blurb,
    tags: meta.tags,
    bodies: chapters.map(({ body }) => body),
    hasIntro: resolved.hasIntro,
    symbols,
    url: library.url && `${library.url}books/${encodePath(path)}/`,
    t: wordsIn(lang),
  };
  const styles = names.filter((name) => name.replace(/^(\.\.\/)+/, '') === STYLESHEET);
  for (const [name, content] of Object.entries(printEdition(edition, styles))) {
    await out.write(name, content);
  }
  if (hasEpub) {
    const stamp = digestOf(compilerDigest(), version, meta, edition.url);
    await out.put(epub, stamp, async () =>
      (await import('./editions/epub.ts')).epubEdition(edition, out),
    );
  }
  return {
    version,
    summary: {
      chapters: chapters.length,
      pictures: pictures.length,
      enemies,
      story: story?.summary,
    },
  };
}
