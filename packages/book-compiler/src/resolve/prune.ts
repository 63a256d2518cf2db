import { type Block, type Chapter, type MediaRun, type PictureRun, type Run } from '../model.ts';
import type { embedReader } from './games.ts';
import { findStrayDirective, formatDirective } from '../directives.ts';
import { quote } from '../fault.ts';
import type { Published } from './pictures.ts';

interface Materials {
  published: Map<PictureRun, Published>;
  media: Map<MediaRun, string>;
  readEmbed: ReturnType<typeof embedReader>;
  warn(text: string): void;
}

/** Takes out what will not be shown, so that links count only the blocks that are. */
export function prune(chapter: Chapter, materials: Materials): Chapter {
  const { published, media, readEmbed, warn } = materials;
  const notes = new Set(chapter.notes.map(({ id }) => id));
  const where = `In ${quote(chapter.title)},`;
  function isShown(run: Run): boolean {
    if (run.type === 'note' && !notes.has(run.id)) {
      warn(`${where} a footnote’s marker has no note, so it is left out.`);
      return false;
    }
    return run.type === 'picture' ? published.has(run) : !('sources' in run) || media.has(run);
  }
  function keep(block: Block): Block | [] {
    switch (block.type) {
      case 'paragraph': {
        const runs = block.runs.filter(isShown);
        const stray = block.role !== 'code' && findStrayDirective(runs);
        if (stray) {
          warn(`${where} ${quote(stray.typed)} is shown as text. ${stray.remedy}`);
        }
        return runs.some(({ type }) => type !== 'break') ? { ...block, runs } : [];
      }
      case 'item':
      case 'group':
        return { ...block, blocks: block.blocks.flatMap(keep) };
      case 'table':
        return {
          ...block,
          rows: block.rows.map((row) =>
            row.map((cell) => ({ ...cell, blocks: cell.blocks.flatMap(keep) })),
          ),
        };
      case 'directive': {
        if (block.kind !== 'game') {
          // What is left is the story's.
          return block.kind === 'enemy' && block.gives === undefined ? [] : block;
        }
        const embed = readEmbed(block.argument);
        if (typeof embed === 'string') {
          warn(`${where} ${quote(formatDirective('game', block.argument))} is left out. ${embed}`);
        }
        return typeof embed === 'string' ? [] : { type: 'game', embed, gives: block.gives };
      }
      default:
        return block;
    }
  }
  return {
    ...chapter,
    blocks: chapter.blocks.flatMap(keep),
    notes: chapter.notes.map((note) => ({ ...note, blocks: note.blocks.flatMap(keep) })),
  };
}
