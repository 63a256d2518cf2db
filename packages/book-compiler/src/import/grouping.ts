// Gathers neighbouring blocks into the larger ones that they stand for.
import { runsOf, startsChapter, textOf, type Block, type Cell } from '../model.ts';
import { hasRole } from './paragraphs.ts';

/** Makes one paragraph of each run of lines that were typed as a paragraph each. */
export function mergeLines(blocks: Block[], role: 'code' | 'verse'): Block[] {
  const merged: Block[] = [];
  for (const block of blocks) {
    const last = merged.at(-1);
    if (hasRole(last, role) && hasRole(block, role)) {
      last.runs.push({ type: 'break' }, ...block.runs);
    } else {
      merged.push(block);
    }
  }
  return merged;
}

const isIllustration = (block: Block | undefined): boolean =>
  block?.type === 'table' ||
  (block?.type === 'paragraph' &&
    runsOf(block).some(({ type }) => type === 'picture') &&
    !textOf(block.runs));

/** Puts each loose caption in a figure with the picture or table above it, or else below it. */
export function groupFigures(blocks: Block[]): Block[] {
  const grouped: Block[] = [];
  for (const block of blocks) {
    let start = grouped.length - 1;
    while (grouped[start]?.type === 'anchor') {
      start -= 1;
    }
    const last = grouped[start];
    const isPair =
      (hasRole(block, 'caption') && isIllustration(last)) ||
      (isIllustration(block) && hasRole(last, 'caption'));
    grouped.push(
      isPair ? { type: 'group', kind: 'figure', blocks: [...grouped.splice(start), block] } : block,
    );
  }
  return grouped;
}

/** A table, or several: a row that holds a chapter's heading is a frame for it, and no part of a grid. */
export function toTables(rows: Cell[][]): Block[] {
  const blocks: Block[] = [];
  let grid: Cell[][] = [];
  for (const cells of rows) {
    if (cells.some((cell) => cell.blocks.some(startsChapter))) {
      grid = [];
      cells.forEach((cell) => cell.blocks.forEach((block) => blocks.push(block)));
    } else if (grid.push(cells) === 1) {
      blocks.push({ type: 'table', rows: grid });
    }
  }
  return blocks;
}
