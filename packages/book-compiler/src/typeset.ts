import { encodePath, type Picture } from '@parlour/book';
import type { ElementContent } from 'hast';
import type { Chapter, PictureRun } from './blocks.ts';
import type { Foe } from './enemies.ts';
import { quote } from './fault.ts';
import { findAnchors, resolveLink } from './links.ts';
import { element, plainText, text, toSafeHtml } from './markup.ts';
import { writePicture } from './picture-markup.ts';
import type { Published } from './pictures.ts';
import { prune, type Materials } from './prune.ts';
import { writeChapter } from './write-chapter.ts';
import type { RunWriter } from './write-runs.ts';

export interface Typeset {
  chapters: { title: string; html: string; blocks: string[] }[];
  pictures: Picture[];
  /** Each picture, sound and film, in order. */
  media: { type: 'img' | 'audio' | 'video'; src: string }[];
  /** Says where each enemy is. */
  enemies: string[];
}

/** Turns chapters into HTML, and lists what they show. */
export function typeset(
  read: Chapter[],
  materials: Materials,
  foes: Map<PictureRun, Foe>,
): Typeset {
  const chapters = read.map((chapter) => prune(chapter, materials));
  const anchors = findAnchors(chapters);
  const result: Typeset = { chapters: [], pictures: [], media: [], enemies: [] };

  function showPicture(run: PictureRun, chapter: number, hasWords: boolean): ElementContent {
    const published = materials.published.get(run) as Published;
    const { width = 1, height = 1 } = published.sizes.at(-1) ?? {};
    const sizes = published.sizes.map((size, place) => ({
      href: published.hrefs[place] ?? '',
      width: size.width,
    }));
    const foe = foes.get(run);
    const enemy = foe && { id: foe.id, stats: foe.stats };
    if (foe) {
      result.enemies.push(
        `${foe.stats.name}: ${published.exported}, in ${quote(chapters[chapter]?.title ?? '')}`,
      );
    }
    result.media.push({ type: 'img', src: published.path });
    result.pictures.push({ chapter, alt: run.alt, width, height, sizes, enemy });
    return writePicture(run, published, result.pictures.length - 1, hasWords);
  }

  const writerFor = ({ title, notes }: Chapter, chapter: number): RunWriter => {
    const numbers = new Map(notes.map(({ id, number }) => [id, number]));
    return {
      link(typed, words) {
        const href = resolveLink(typed, anchors);
        if (!href) {
          materials.warn(
            `In ${quote(title)}, the link ${quote(words)} is dead: ${quote(typed)} leads to no heading, bookmark or web page. Its words are kept.`,
          );
        }
        return href;
      },
      other(run, hasWords) {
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
        const src = materials.media.get(run) ?? '';
        result.media.push({ type: run.type, src });
        return element(run.type, {
          src: encodePath(src),
          controls: true,
          preload: 'none',
          playsInline: true,
        });
      },
    };
  };

  result.chapters = chapters.map((chapter, index) => {
    const parts = writeChapter(chapter, writerFor(chapter, index));
    return { title: chapter.title, html: toSafeHtml(parts), blocks: parts.map(plainText) };
  });
  return result;
}
