import { defaultTreeAdapter, parse } from 'parse5';
import { checkSize, LIMITS } from '../../limits.ts';
import {
  attribute,
  childrenOf,
  classesOf,
  findAll,
  isElement,
  named,
  textIn,
  treeLimits,
  type Element,
} from '../tree.ts';

/** One HTML document. */
export interface Page {
  name: string;
  body: Element;
  css: string;
  /** Whether it is Google Docs' Web Page download. */
  isExport: boolean;
}

/** Parses as a browser would, and gives the `html` element. */
export function parseHtml(name: string, html: string): Element {
  checkSize({ name, size: html.length }, LIMITS.markupBytes);
  const limits = treeLimits(name, LIMITS.elements);
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(tagName, namespace, attrs) {
      limits.add();
      return defaultTreeAdapter.createElement(tagName, namespace, attrs);
    },
    onItemPush: limits.enter,
    onItemPop: limits.leave,
  };
  return parse(html, { treeAdapter }).childNodes.find(isElement) as Element;
}

/** Older exports, and those of the API, have no class to say so. Their headings' ids do. */
const isExport = (body: Element): boolean =>
  classesOf(body).includes('doc-content') ||
  findAll(body, (element) => /^h\.[a-z0-9]{6,13}$/.test(attribute(element, 'id') ?? '')).length > 0;

/** `null` for a document with no body, such as a frameset. */
export function toPage(name: string, root: Element): Page | null {
  const body = childrenOf(root).find(({ tagName }) => tagName === 'body');
  const sheets = named(root, 'style').filter((sheet) => attribute(sheet, 'media') !== 'print');
  return body ? { name, body, css: sheets.map(textIn).join('\n'), isExport: isExport(body) } : null;
}

export const idOf = (element: Element): string | undefined =>
  attribute(element, 'id') ?? (element.tagName === 'a' ? attribute(element, 'name') : undefined);

/** What an element says that it is, in EPUB's words or in ARIA's. */
export const meaningOf = (element: Element): string =>
  `${attribute(element, 'epub:type') ?? ''} ${attribute(element, 'role') ?? ''}`;
