// Running headers and footers, and printed tables of contents that say what they are.
import { quote } from '../../fault.ts';
import { attribute, childrenOf, isElement, type Element, type Node } from '../tree.ts';
import { CONTENTS } from '../printed-contents.ts';
import type { PageParts } from './page-parts.ts';
import { meaningOf, type Page } from './page.ts';

const MARGIN = 'a running header or footer';
const LONGEST_MARGIN_TEXT = 300;

const isRule = (node: Node): boolean =>
  node.nodeName === 'hr' && !attribute(node as Element, 'style')?.includes('page-break');

/** A page that was saved again may have gained a wrapper round its whole body. */
function unwrapped(body: Element, parts: PageParts): Element {
  const [only, ...others] = body.childNodes.filter(
    (node) => node.nodeName !== 'script' && node.nodeName !== 'style' && parts.hasContent(node),
  );
  const isWrapper =
    only && others.length === 0 && /^(div|main|article|section)$/.test(only.nodeName);
  return isWrapper ? unwrapped(only as Element, parts) : body;
}

/** Skips the rule above the footnotes and, in an export, the `div`s at either end of the body. */
function skipEnds(page: Page, parts: PageParts, warn: (text: string) => void): void {
  const { skipped, hasContent } = parts;
  const notes = new Set<Node>(parts.notes.values());
  const nodes = unwrapped(page.body, parts).childNodes.filter(
    (node) => isRule(node) || skipped.has(node) || hasContent(node),
  );
  // An export's story is never in a div, so there even a header that is styled as a heading goes.
  const holdsStory = (node: Node): boolean =>
    !isElement(node) ||
    node.tagName !== 'div' ||
    node.childNodes.some(
      (child) => !/^(p|table|[uo]l|h\d)$/.test(child.nodeName) && hasContent(child),
    );
  // Where there is nothing but divs, they are the story.
  const hasMargins = page.isExport && nodes.filter(hasContent).some(holdsStory);

  for (const inwards of [nodes, [...nodes].reverse()]) {
    let isUnderRule = false;
    for (const node of inwards) {
      if (node.nodeName === 'hr' && isUnderRule) {
        isUnderRule = false;
        skipped.add(node);
      } else if (skipped.has(node)) {
        isUnderRule ||= notes.has(node);
      } else if (!hasMargins || holdsStory(node)) {
        break;
      } else {
        const text = parts.textOf(node);
        if (text.trim().length > LONGEST_MARGIN_TEXT) {
          warn(`${quote(text)} was taken for a page header or footer, and is left out.`);
        }
        parts.leaveOut(MARGIN, node);
      }
    }
  }
}

function furnitureIn(element: Element): string | null {
  const said = (name: string): string => attribute(element, name) ?? '';
  if (
    /(^|[\s-])(toc|landmarks|page-?list)(\s|$)/.test(meaningOf(element)) ||
    /^(TOC|Table of Contents\d+)$/.test(said('id')) ||
    /^MsoToc/.test(said('class'))
  ) {
    return CONTENTS;
  }
  if (/pagebreak/.test(meaningOf(element)) && !/^(p|div|h\d)$/.test(element.tagName)) {
    return 'a printed page number';
  }
  const isMargin =
    (element.tagName === 'div' && /^(header|footer)$/.test(said('title'))) ||
    /mso-element:\s*(header|footer)/.test(said('style'));
  return isMargin ? MARGIN : null;
}

function skipFurniture(within: Element, parts: PageParts): void {
  for (const element of childrenOf(within).filter((each) => !parts.skipped.has(each))) {
    const what = element.attrs.length > 0 && furnitureIn(element);
    if (what) {
      parts.leaveOut(what, element);
    } else {
      skipFurniture(element, parts);
    }
  }
}

export function skipMargins(page: Page, parts: PageParts, warn: (text: string) => void): void {
  skipFurniture(page.body, parts);
  skipEnds(page, parts, warn);
}
