import { everyBlock, type Block, type Item } from './model.ts';

/** One of a chapter's top elements: a block, or the items of a list. */
export type Part = Exclude<Block, Item | { type: 'anchor' }> | { type: 'list'; items: Item[] };

/** Gathers neighbouring items into lists. `onAnchor` hears which part each anchor names. */
export function toParts(blocks: Block[], onAnchor?: (id: string, part: number) => void): Part[] {
  const parts: Part[] = [];
  for (const block of blocks) {
    const last = parts.at(-1);
    if (block.type === 'anchor') {
      onAnchor?.(block.id, parts.length);
      continue;
    }
    if (block.type !== 'item') {
      parts.push(block);
    } else if (last?.type === 'list' && (block.depth > 0 || isOneList(last.items[0], block))) {
      last.items.push(block);
    } else {
      parts.push({ type: 'list', items: [block] });
    }
    for (const inner of onAnchor ? everyBlock([block]) : []) {
      if (inner.type === 'anchor') {
        onAnchor?.(inner.id, parts.length - 1);
      }
    }
  }
  return parts;
}

export const isOneList = (a: Item | undefined, b: Item): boolean =>
  a?.list === b.list && a.depth === b.depth && (a.number === null) === (b.number === null);
