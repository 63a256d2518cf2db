import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes } from 'parse5';
import { Fault } from '../../fault.ts';
import { checkSize, LIMITS } from '../../limits.ts';

export type Element = DefaultTreeAdapterTypes.Element;
export type Node = DefaultTreeAdapterTypes.ChildNode;

export const isElement = (node: Node): node is Element => 'tagName' in node;

export const attribute = (element: Element, name: string): string | undefined =>
  element.attrs.find((each) => each.name === name)?.value;

export const classesOf = (element: Element): string[] =>
  attribute(element, 'class')?.split(/\s+/) ?? [];

export const childrenOf = (element: Element): Element[] => element.childNodes.filter(isElement);

/** The elements within one that pass a test, in document order. */
export function findAll(
  root: Element,
  test: (element: Element) => boolean,
  found: Element[] = [],
): Element[] {
  for (const node of root.childNodes) {
    if (isElement(node)) {
      if (test(node)) {
        found.push(node);
      }
      findAll(node, test, found);
    }
  }
  return found;
}

export const holdsPicture = (element: Element): boolean =>
  element.tagName === 'img' || childrenOf(element).some(holdsPicture);

export function textIn(node: Node): string {
  if (isElement(node)) {
    return node.childNodes.map(textIn).join('');
  }
  return defaultTreeAdapter.isTextNode(node) ? node.value : '';
}

/** Parses as a browser would. The parser slows with size and nesting, so limits stop it. */
export function parseHtml(name: string, html: string): { body: Element | undefined; css: string } {
  checkSize({ name, size: html.length }, LIMITS.markupBytes);
  let depth = 0;
  let count = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(tagName, namespace, attrs) {
      if ((count += 1) > LIMITS.elements) {
        throw new Fault(name, `It has more elements than the limit of ${LIMITS.elements}.`);
      }
      return defaultTreeAdapter.createElement(tagName, namespace, attrs);
    },
    onItemPush() {
      if ((depth += 1) > LIMITS.elementDepth) {
        throw new Fault(name, `Its elements nest deeper than the limit of ${LIMITS.elementDepth}.`);
      }
    },
    onItemPop: () => void (depth -= 1),
  };
  const root = parse(html, { treeAdapter }).childNodes.find(isElement) as Element;
  const sheets = findAll(root, ({ tagName }) => tagName === 'style').filter(
    (sheet) => attribute(sheet, 'media') !== 'print',
  );
  return {
    body: childrenOf(root).find(({ tagName }) => tagName === 'body'),
    css: sheets.map(textIn).join('\n'),
  };
}
