import { decodeLeniently, formatAddress, type Address } from '@parlour/book';
import { quote } from '../fault.ts';
import {
  blocksOf,
  groupByLink,
  hrefOf,
  runsOf,
  setHref,
  textOf,
  type Chapter,
  type Run,
} from '../model.ts';
import { toParts } from '../parts.ts';

/** Where each anchor is. */
function findAnchors(chapters: Chapter[]): Map<string, Address> {
  const anchors = new Map<string, Address>();
  chapters.forEach(({ blocks }, chapter) =>
    toParts(blocks, (id, at) =>
      anchors.set(id, anchors.get(id) ?? { chapter, at: at || undefined }),
    ),
  );
  return anchors;
}

/** Where a link leads in the published book, or `null` if it is dead or is not a link to a page. */
function resolveLink(typed: string, anchors: Map<string, Address>): string | null {
  // Browsers ignore these characters in an address, so they must not hide its scheme.
  const href = typed.replace(/[\t\n\r]/g, '').trim();
  const id = /^#(.*)/.exec(href)?.[1];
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

/** Points each link at where it leads. A dead one loses its link and keeps its words. */
export function resolveLinksIn(
  runs: Run[],
  anchors = new Map<string, Address>(),
  onDead?: (typed: string, words: string) => void,
): void {
  for (const group of groupByLink(runs)) {
    const typed = hrefOf(group[0]);
    if (typed !== null) {
      const words = textOf(group);
      const href = words ? resolveLink(typed, anchors) : null;
      if (words && !href) {
        onDead?.(typed, words);
      }
      group.forEach((run) => setHref(run, href));
    }
  }
}

export function resolveLinks(chapters: Chapter[], warn: (text: string) => void): void {
  const anchors = findAnchors(chapters);
  for (const chapter of chapters) {
    const onDead = (typed: string, words: string): void =>
      warn(
        `In ${quote(chapter.title)}, the link ${quote(words)} is dead: ${quote(typed)} leads to no heading, bookmark or web page. Its words are kept.`,
      );
    blocksOf(chapter).forEach((block) => resolveLinksIn(runsOf(block), anchors, onDead));
  }
}
