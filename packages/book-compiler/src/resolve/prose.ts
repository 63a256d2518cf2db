import { runsOf, textOf, type Block, type Manuscript } from '../model.ts';

function paragraphsIn(block: Block): string[] {
  if (block.type === 'table') {
    return block.rows.flat().flatMap(({ blocks }) => blocks.flatMap(paragraphsIn));
  }
  if (block.type === 'group') {
    // What the author has shut away is no matter for a game.
    return block.kind === 'details' ? [] : block.blocks.flatMap(paragraphsIn);
  }
  const isProse = block.type === 'paragraph' && !/^(h\d|code)$/.test(block.role);
  return isProse ? [textOf(runsOf(block))].filter(Boolean) : [];
}

/** The text of each paragraph, with those of the notes last. */
export const paragraphsOf = ({ chapters }: Manuscript): string[] =>
  [
    ...chapters.flatMap(({ blocks }) => blocks),
    ...chapters.flatMap(({ notes }) => notes.flatMap(({ blocks }) => blocks)),
  ].flatMap(paragraphsIn);
