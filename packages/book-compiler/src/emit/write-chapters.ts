import { encodePath, type Picture } from '@parlour/book';
import type { Element, ElementContent } from 'hast';
import { quote } from '../fault.ts';
import type { Chapter, PictureRun } from '../model.ts';
import type { Published } from '../resolve/pictures.ts';
import type { ResolvedBook } from '../resolve/resolve-book.ts';
import { element, plainText, serialise, text, toSafe } from './markup.ts';
import { wordsIn } from './words.ts';
import { writeChapter } from './write-blocks.ts';
import { writePicture } from './write-picture.ts';
import type { RunWriter } from './write-runs.ts';

export interface WrittenChapters {
  chapters: { title: string; body: Element[]; html: string; blocks: string[] }[];
  pictures: Picture[];
  /** Equations, which are shown as pictures and counted apart from them. */
  symbols: Picture[];
  /** Each picture, sound and film, in order. */
  media: { type: 'img' | 'audio' | 'video'; src: string }[];
  /** Says where each enemy is. */
  enemies: string[];
}

const picturesIn = ({ properties, children }: Element): number[] =>
  properties.dataPicture === undefined
    ? children.flatMap((child) => (child.type === 'element' ? picturesIn(child) : []))
    : [Number(properties.dataPicture)];

/** Turns chapters into HTML, and lists what they show. */
export function writeChapters(book: ResolvedBook): WrittenChapters {
  const { chapters } = book;
  const result: WrittenChapters = {
    chapters: [],
    pictures: [],
    symbols: [],
    media: [],
    enemies: [],
  };

  function showPicture(run: PictureRun, chapter: number, hasWords: boolean): ElementContent {
    const published = book.pictures.get(run) as Published;
    const { width = 1, height = 1 } = published.sizes.at(-1) ?? {};
    const sizes = published.sizes.map((size, place) => ({
      href: published.hrefs[place] ?? '',
      width: size.width,
    }));
    if (run.isSymbol) {
      const number = result.symbols.push({ chapter, alt: run.alt, width, height, sizes }) - 1;
      return writePicture(run, published, number, hasWords);
    }
    const bound = book.enemies.get(run);
    const enemy = bound && { id: bound.id, stats: bound.stats };
    if (bound) {
      result.enemies.push(
        `${bound.stats.name}: ${published.exported}, in ${quote(chapters[chapter]?.title ?? '')}`,
      );
    }
    result.media.push({ type: 'img', src: published.path });
    result.pictures.push({ chapter, alt: run.alt, width, height, sizes, enemy });
    return writePicture(run, published, result.pictures.length - 1, hasWords);
  }

  const writerFor = ({ notes }: Chapter, chapter: number): RunWriter => {
    const numbers = new Map(notes.map(({ id, number }) => [id, number]));
    return (run, hasWords) => {
      if (run.type === 'picture') {
        return showPicture(run, chapter, hasWords);
      }
      if (run.type === 'break') {
        return element('br');
      }
      if (run.type === 'note') {
        const number = String(numbers.get(run.id));
        const properties = { href: `#note-${number}`, role: 'doc-noteref', dataNote: number };
        return element('sup', {}, [element('a', properties, [text(number)])]);
      }
      const src = book.media.get(run) ?? '';
      result.media.push({ type: run.type, src });
      return element(run.type, {
        src: encodePath(src),
        controls: true,
        preload: 'none',
        playsInline: true,
      });
    };
  };

  const titles = chapters.map(({ title }) => title);
  const t = wordsIn(book.lang);
  // A story's lines hold its answers, and are not the author's text.
  const searchable = (block: Element): string =>
    block.properties.dataLine ? '' : plainText(block);
  result.chapters = chapters.map((chapter, index) => {
    const body = toSafe(writeChapter(chapter, writerFor(chapter, index), titles, t));
    if (book.story) {
      // The reader must know which pictures lie in a part that is held back.
      body.forEach((block, at) =>
        picturesIn(block).forEach((picture) =>
          Object.assign(result.pictures[picture] ?? {}, { at }),
        ),
      );
    }
    return { title: chapter.title, body, html: serialise(body), blocks: body.map(searchable) };
  });
  return result;
}
