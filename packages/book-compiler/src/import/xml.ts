import sax from 'sax';
import { LIMITS } from '../limits.ts';
import { childrenOf, treeLimits, type Element, type Node } from './tree.ts';

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/**
 * Reads XML, and throws if it is not well formed. It expands no entity of the document's own, and
 * fetches nothing. Names lose their prefixes, but for attributes with `keepsPrefixes`.
 */
export function parseXml(name: string, xml: string, keepsPrefixes = false): Element {
  const limits = treeLimits(name, LIMITS.xmlElements);
  const top = { childNodes: [] } as unknown as Element;
  let open = top;
  const parser = sax.parser(true);
  parser.onerror = (error) => {
    throw error;
  };
  parser.onopentag = (tag) => {
    limits.add();
    limits.enter();
    const tagName = localName(tag.name);
    const attrs = Object.entries(tag.attributes as Record<string, string>).map(([key, value]) => ({
      name: keepsPrefixes ? key : localName(key),
      value,
    }));
    const element = { nodeName: tagName, tagName, attrs, childNodes: [], parentNode: open };
    open.childNodes.push(element as unknown as Element);
    open = element as unknown as Element;
  };
  parser.onclosetag = () => {
    limits.leave();
    open = open.parentNode as Element;
  };
  parser.ontext = parser.oncdata = (value) =>
    open.childNodes.push({ nodeName: '#text', value: value.normalize(), parentNode: open } as Node);
  parser.write(xml.trimStart()).close();
  const [root] = childrenOf(top);
  if (!root) {
    throw new Error('It is empty');
  }
  return root;
}

/** The first child of that name. */
export const child = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.childNodes.find((node): node is Element => node.nodeName === name);

export const childrenNamed = (parent: Element | undefined, name: string): Element[] =>
  parent?.childNodes.filter((node): node is Element => node.nodeName === name) ?? [];
