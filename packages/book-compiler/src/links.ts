import { decodeLeniently, formatAddress, type Address } from '@parlour/book';
import { everyBlock, type Block, type Chapter, type Item } from './blocks.ts';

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

/** Where each anchor is. */
export function findAnchors(chapters: Chapter[]): Map<string, Address> {
  const anchors = new Map<string, Address>();
  chapters.forEach(({ blocks }, chapter) =>
    toParts(blocks, (id, at) =>
      anchors.set(id, anchors.get(id) ?? { chapter, at: at || undefined }),
    ),
  );
  return anchors;
}

function unwrapRedirect(href: string): string {
  const target = /^https?:\/\/(?:www\.)?google\.com\/url\?(?:[^#]*?&)??q=([^&#]+)/i.exec(href)?.[1];
  return target ? decodeLeniently(target) : href;
}

/** Where a link leads in the published book, or `null` if it is dead or is not a link to a page. */
export function resolveLink(typed: string, anchors: Map<string, Address>): string | null {
  // Browsers ignore these characters in an address, so they must not hide its scheme.
  const href = unwrapRedirect(typed.trim())
    .replace(/[\t\n\r]/g, '')
    .trim();
  const inDocs = /^https:\/\/docs\.google\.com\/document\/.*#(?:heading|bookmark)=([\w.]+)/.exec(
    href,
  );
  const id = inDocs?.[1] ?? /^#(?:(?:heading|bookmark)=)?(.*)/.exec(href)?.[1];
  const address = id === undefined ? undefined : anchors.get(decodeLeniently(id));
  if (address) {
    return formatAddress(address);
  }
  if (/^(https?:\/\/|mailto:|tel:)/i.test(href)) {
    return href.replace(/^\w+/, (scheme) => scheme.toLowerCase());
  }
  if (/^(\/\/|www\.)/.test(href)) {
    return `https://${href.replace(/^\/\//, '')}`;
  }
  // Another book of the library, or one of the author's own games.
  return /^(\.\.\/|contents\/)[^:\\]*$/.test(href) ? href : null;
}
