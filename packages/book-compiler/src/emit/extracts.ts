import type { ResolvedBook } from '../resolve/resolve-book.ts';
import type { WrittenChapters } from './write-chapters.ts';

/** A JSON object with its keys in the given order, which `JSON.stringify` does not keep for "1". */
const orderedJson = (entries: [string, unknown][]): string =>
  `{${entries.map((entry) => entry.map((part) => JSON.stringify(part)).join(':')).join(',')}}`;

/** A repeated title gets a number, so that no chapter is lost. */
function byTitle(chapters: WrittenChapters['chapters']): [string, string][] {
  const titles = new Set(chapters.map(({ title }) => title));
  const copies = new Map<string, number>();
  return chapters.map(({ title, html }) => {
    let copy = (copies.get(title) ?? 0) + 1;
    while (copy > 1 && titles.has(`${title} (${copy})`)) {
      copy += 1;
    }
    copies.set(title, copy);
    return [copy > 1 ? `${title} (${copy})` : title, html];
  });
}

/** The files that a book's games read, by name. Authors' games depend on these spellings. */
export const extractsOf = (
  { chapters, media }: WrittenChapters,
  { hasIntro, paragraphs, words }: ResolvedBook,
): Record<string, string> => ({
  'interactive_book_media.json': JSON.stringify(media),
  'interactive_book_images.json': JSON.stringify(
    media.filter(({ type }) => type === 'img').map(({ src }) => src),
  ),
  'interactive_book_word_count.json': orderedJson(words),
  'interactive_book_parapragh_texts.json': JSON.stringify(paragraphs),
  'story_by_chapters.json': orderedJson(byTitle(chapters.slice(hasIntro ? 1 : 0))),
});
