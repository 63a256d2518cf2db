// An EPUB's chapters are those of its table of contents, however their headings are marked.
import { startsChapter, textOf, type Block, type Paragraph } from '../../model.ts';
import type { Account } from '../account.ts';
import { meaningOf } from '../html/page.ts';
import { anchorAt, locate } from '../join.ts';
import { plainParagraph } from '../paragraphs.ts';
import { attribute, named, type Element } from '../tree.ts';
import { child, childrenNamed } from '../xml.ts';
import { lineOf } from './publication.ts';

interface Entry {
  label: string;
  depth: number;
}

/** By the anchor that each leads to. Of two that lead to one place, the inner counts. */
export type Contents = Map<string, Entry>;

export function readNav(name: string, body: Element): Contents {
  const contents: Contents = new Map();
  function visit(parent: Element | undefined, depth: number): void {
    for (const item of childrenNamed(child(parent, 'ol'), 'li')) {
      const link = child(item, 'a');
      if (link) {
        contents.set(anchorAt(...locate(name, attribute(link, 'href') ?? '')), {
          label: lineOf(link),
          depth,
        });
      }
      visit(item, depth + 1);
    }
  }
  visit(
    named(body, 'nav').find((nav) => /toc/.test(meaningOf(nav))),
    0,
  );
  return contents;
}

export function readNcx(name: string, root: Element | undefined): Contents {
  const contents: Contents = new Map();
  function visit(parent: Element | undefined, depth: number): void {
    for (const point of childrenNamed(parent, 'navPoint')) {
      const target = anchorAt(...locate(name, attribute(child(point, 'content'), 'src') ?? ''));
      contents.set(target, { label: lineOf(child(point, 'navLabel')), depth });
      visit(point, depth + 1);
    }
  }
  visit(child(root, 'navMap'), 0);
  return contents;
}

const fold = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const isHeading = (block: Block | undefined): block is Paragraph & { role: `h${number}` } =>
  block?.type === 'paragraph' && /^h\d$/.test(block.role);

/** What Parlour and LibreOffice call the text before the first heading. */
const FRONT = /^(Intro|Section 1)$/;

/** Puts a heading after the anchors that the blocks begin with. */
function headedBy(heading: Block, blocks: Block[]): Block[] {
  const start = blocks.findIndex(({ type }) => type !== 'anchor');
  const end = start < 0 ? blocks.length : start;
  return [...blocks.slice(0, end), heading, ...blocks.slice(end)];
}

/** A heading may stand below a picture or a number. */
const HEADING_WITHIN = 3;

/** Gives each entry a chapter's heading: the one that is there, or else one made of its label. */
export function applyContents(blocks: Block[], contents: Contents, account: Account): Block[] {
  const spans: { entry?: Entry; opensFile?: boolean; blocks: Block[] }[] = [{ blocks: [] }];
  let opensFile = false;
  for (const block of blocks) {
    opensFile = block.type === 'anchor' && (opensFile || block.id.endsWith('#'));
    const entry = block.type === 'anchor' && contents.get(block.id);
    if (entry && (entry.depth < 2 || opensFile)) {
      spans.push({ entry, opensFile, blocks: [] });
    }
    spans.at(-1)?.blocks.push(block);
  }

  let hasBegun = false;
  return spans.flatMap(({ entry, opensFile: isAtTop, blocks: own }) => {
    const shown = own.filter(({ type }) => type !== 'anchor');
    const isIntro = !hasBegun && FRONT.test(entry?.label ?? '');
    hasBegun ||= shown.length > 0;
    if (!entry || !entry.label || shown.length === 0 || isIntro) {
      return own;
    }
    const label = fold(entry.label);
    const role = entry.depth === 0 ? 'h1' : 'h2';
    const heading = shown
      .slice(0, HEADING_WITHIN)
      .find(
        (block): block is Paragraph =>
          isHeading(block) || (block.type === 'paragraph' && fold(textOf(block.runs)) === label),
      );
    if (entry.depth > 0 && !isAtTop && !(heading && startsChapter(heading))) {
      return own;
    }
    if (!heading) {
      account.hold(entry.label);
      return headedBy(plainParagraph(role, entry.label), own);
    }
    heading.role = role;
    // "Chapter 1" and "The Wood" may be two headings with one entry.
    const second = shown[shown.indexOf(heading) + 1];
    const isHalf = isHeading(second) && label === fold(textOf([...heading.runs, ...second.runs]));
    if (isHalf) {
      heading.runs.push({ type: 'break' }, ...second.runs);
    }
    const rest = own.filter((block) => block !== heading && !(isHalf && block === second));
    return headedBy(heading, rest);
  });
}
