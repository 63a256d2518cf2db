// HTML and XML are both read into parse5's kind of tree.
import type { DefaultTreeAdapterTypes } from 'parse5';
import { Fault } from '../fault.ts';
import { LIMITS } from '../limits.ts';

export type Element = DefaultTreeAdapterTypes.Element;
export type Node = DefaultTreeAdapterTypes.ChildNode;

export const isElement = (node: Node): node is Element => 'tagName' in node;

export const attribute = (element: Element | undefined, name: string): string | undefined =>
  element?.attrs.find((each) => each.name === name)?.value;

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

export const parentOf = (node: Node): Element | null =>
  node.parentNode && 'tagName' in node.parentNode ? node.parentNode : null;

export const named = (root: Element | undefined, name: string): Element[] =>
  root ? findAll(root, ({ tagName }) => tagName === name) : [];

export const holdsPicture = (element: Element): boolean =>
  /^(img|image)$/.test(element.tagName) || childrenOf(element).some(holdsPicture);

export function textIn(node: Node): string {
  if (isElement(node)) {
    return node.childNodes.map(textIn).join('');
  }
  return 'value' in node ? node.value : '';
}

/** Parsers slow with size and nesting, so these limits stop them as they go. */
export function treeLimits(
  name: string,
  most: number,
): Record<'add' | 'enter' | 'leave', () => void> {
  let depth = 0;
  let count = 0;
  return {
    add() {
      if ((count += 1) > most) {
        throw new Fault(name, `It has more elements than the limit of ${most}.`);
      }
    },
    enter() {
      if ((depth += 1) > LIMITS.elementDepth) {
        throw new Fault(name, `Its elements nest deeper than the limit of ${LIMITS.elementDepth}.`);
      }
    },
    leave: () => void (depth -= 1),
  };
}

export const wholeNumber = (text: string | undefined): number | undefined =>
  text && /^-?\d{1,9}$/.test(text.trim()) ? Number(text) : undefined;
