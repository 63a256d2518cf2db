import type { Block } from '../../model.ts';
import type { Draft, Importing } from '../draft.ts';
import { allBlocks } from '../join.ts';
import { groupFigures, mergeLines } from '../grouping.ts';
import { parentOf, type Element, type Node } from '../tree.ts';
import { readCascade, type Cascade } from './cascade.ts';
import { unwrapLinks } from './links.ts';
import { lookOf, PLAIN, scriptOf } from './look.ts';
import { skipMargins } from './margins.ts';
import { findNotes } from './notes.ts';
import { PageParts } from './page-parts.ts';
import type { Page } from './page.ts';
import { skipPrivateParts } from './private-parts.ts';
import { readBlocks } from './read-blocks.ts';
import type { Reader } from './reader.ts';

function bodyRound(node: Node): Node {
  const parent = parentOf(node);
  return node.nodeName === 'body' || !parent ? node : bodyRound(parent);
}

/** Reads pages that may cite one another's notes, and enters their words in the account. */
export function readPages(pages: Page[], { warn, account }: Importing): Draft[] {
  const parts = new PageParts(account);
  pages.forEach(({ body }) => skipPrivateParts(body, parts));
  findNotes(pages, parts);
  const notesOf = new Map<Node, [string, Element][]>(pages.map(({ body }) => [body, []]));
  parts.notes.forEach((note, id) => notesOf.get(bodyRound(note))?.push([id, note]));
  // The pages of an EPUB share their stylesheets.
  const cascades = new Map<string, Cascade>();

  return pages.map((page) => {
    const { name, body, css, isExport } = page;
    const cascade = cascades.get(css) ?? readCascade(css);
    cascades.set(css, cascade);
    const reader: Reader = {
      cascade,
      parts,
      isExport,
      warn: (text) => warn(name, text),
      counters: new Map(),
    };
    skipMargins(page, parts, reader.warn);
    const [inner, outer] = [body, parentOf(body) ?? body].map((each) =>
      scriptOf(each, cascade.of(each)),
    );
    const dir = inner?.dir ?? outer?.dir;
    const { marks } = lookOf(body, cascade.of(body), PLAIN);
    const look = {
      ...PLAIN,
      dir,
      marks: { ...marks, highlight: null, lang: undefined, dir: undefined },
    };
    function read(element: Element): Block[] {
      const blocks = readBlocks(reader, element.childNodes, look);
      account.hold(parts.textOf(element));
      return groupFigures(isExport ? mergeLines(blocks, 'code') : blocks);
    }
    const blocks = read(body);
    const notes = new Map(notesOf.get(body)?.map(([id, note]) => [id, read(note)]));
    unwrapLinks(allBlocks({ blocks, notes }));
    return { name, blocks, notes, dir, lang: outer?.lang ?? inner?.lang };
  });
}
