import { runsOf, textOf, type Block } from './blocks.ts';
import { orderedJson } from './json-file.ts';
import type { Manuscript } from './manuscript.ts';
import type { Typeset } from './typeset.ts';

function paragraphsIn(block: Block): string[] {
  if (block.type === 'table') {
    return block.rows.flat().flatMap(({ blocks }) => blocks.flatMap(paragraphsIn));
  }
  const isProse = block.type === 'paragraph' && !block.role.startsWith('h');
  return isProse ? [textOf(runsOf(block))].filter(Boolean) : [];
}

/** The text of each paragraph, in the export's order: the notes come last. */
export const paragraphsOf = ({ chapters }: Manuscript): string[] =>
  [
    ...chapters.flatMap(({ blocks }) => blocks),
    ...chapters.flatMap(({ notes }) => notes.flatMap(({ blocks }) => blocks)),
  ].flatMap(paragraphsIn);

/** A repeated title gets a number, so that no chapter is lost. */
function byTitle(chapters: Typeset['chapters']): [string, string][] {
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
  { chapters, media }: Typeset,
  hasIntro: boolean,
  paragraphs: string[],
  words: [string, number][],
): Record<string, string> => ({
  'interactive_book_media.json': JSON.stringify(media),
  'interactive_book_images.json': JSON.stringify(
    media.filter(({ type }) => type === 'img').map(({ src }) => src),
  ),
  'interactive_book_word_count.json': orderedJson(words),
  'interactive_book_parapragh_texts.json': JSON.stringify(paragraphs),
  'story_by_chapters.json': orderedJson(byTitle(chapters.slice(hasIntro ? 1 : 0))),
});
