import { quote } from '../../fault.ts';
import {
  attribute,
  childrenOf,
  classesOf,
  findAll,
  holdsPicture,
  isElement,
  textIn,
  type Element,
  type Node,
} from './html.ts';

/** What an export holds beside the story: comments, footnotes, and the page's header and footer. */
interface PageParts {
  /** Elements that are no part of the text where they stand. */
  skipped: Set<Node>;
  /** Each footnote's `div`, by the id that its marker links to. */
  notes: Map<string, Element>;
}

const idOf = (element: Element): string =>
  attribute(element, 'id') ?? attribute(element, 'name') ?? '';

const parentOf = (node: Node): Element | null =>
  node.parentNode && 'tagName' in node.parentNode ? node.parentNode : null;

const isStory = ({ tagName }: Element): boolean => /^h[1-6]$/.test(tagName);

const hasContent = (node: Node): boolean =>
  textIn(node).trim() !== '' || (isElement(node) && holdsPicture(node));

/** The `div` that an anchor opens or, if it has none of its own, its paragraph. */
function bodyOf(anchor: Element): Element {
  let paragraph = anchor;
  for (let up = parentOf(anchor); up && up.tagName !== 'body'; up = parentOf(up)) {
    if (up.tagName === 'div') {
      return findAll(up, isStory).length === 0 || childrenOf(up)[0] === paragraph ? up : paragraph;
    }
    paragraph = up;
  }
  return paragraph;
}

const isRule = (node: Node): boolean =>
  node.nodeName === 'hr' && !attribute(node as Element, 'style')?.includes('page-break');

export const isExport = (body: Element): boolean => classesOf(body).includes('doc-content');

const LONGEST_MARGIN_TEXT = 300;

/** Skips the `div`s at either end of the body, and the rule above the footnotes. */
function skipMargins(body: Element, found: PageParts, warn: (text: string) => void): void {
  const { skipped, notes } = found;
  const noteBodies = new Set<Node>(notes.values());
  const isDiv = (node: Node): node is Element => isElement(node) && node.tagName === 'div';
  const parts = body.childNodes.filter((node) => isRule(node) || hasContent(node));
  const rest = parts.filter((node) => !skipped.has(node) && node.nodeName !== 'hr');
  // An export's story is never in a div, so there even a header that is styled as a heading goes.
  const inMargin = isExport(body) ? /^(p|table|[uo]l|h\d)$/ : /^(p|table|[uo]l)$/;
  const holdsStory = (node: Node): boolean =>
    !isDiv(node) ||
    node.childNodes.some((child) => !inMargin.test(child.nodeName) && hasContent(child));
  // Where there is nothing but divs, they are the story.
  const hasMargins = rest.some(holdsStory);

  for (const inwards of [parts, [...parts].reverse()]) {
    let isUnderRule = false;
    for (const node of inwards) {
      if (node.nodeName === 'hr' && isUnderRule) {
        isUnderRule = false;
      } else if (skipped.has(node)) {
        isUnderRule ||= noteBodies.has(node);
      } else if (!hasMargins || holdsStory(node)) {
        break;
      } else if (textIn(node).length > LONGEST_MARGIN_TEXT) {
        warn(`${quote(textIn(node))} was taken for a page header or footer, and is left out.`);
      }
      skipped.add(node);
    }
  }
}

/** A page that was saved again may have gained a wrapper round its whole body. */
function unwrapped(body: Element): Element {
  const [only, ...others] = body.childNodes.filter(
    (node) => node.nodeName !== 'script' && node.nodeName !== 'style' && hasContent(node),
  );
  const isWrapper =
    only && others.length === 0 && /^(div|main|article|section)$/.test(only.nodeName);
  return isWrapper ? unwrapped(only as Element) : body;
}

export function findPageParts(
  body: Element,
  warn: (text: string) => void,
  hasPages = true,
): PageParts {
  const found: PageParts = { skipped: new Set(), notes: new Map() };
  for (const anchor of findAll(body, ({ tagName }) => tagName === 'a')) {
    const id = idOf(anchor);
    const href = attribute(anchor, 'href') ?? '';
    if (/^cmnt\d+$/.test(id) || /^#cmnt_ref\d+$/.test(href)) {
      found.skipped.add(bodyOf(anchor));
    } else if (/^cmnt_ref\d+$/.test(id) || /^#cmnt\d+$/.test(href)) {
      found.skipped.add(anchor);
    } else if (/^ftnt\d+$/.test(id)) {
      found.notes.set(id, bodyOf(anchor));
      found.skipped.add(anchor).add(bodyOf(anchor));
    }
  }
  if (hasPages) {
    skipMargins(unwrapped(body), found, warn);
  }
  return found;
}
