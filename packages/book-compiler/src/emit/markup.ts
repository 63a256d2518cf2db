import type { Element, ElementContent, Properties, Root } from 'hast';
import { sanitize, type Schema } from 'hast-util-sanitize';
import { toHtml } from 'hast-util-to-html';

export const element = (
  tagName: string,
  properties: Properties = {},
  children: ElementContent[] = [],
): Element => ({ type: 'element', tagName, properties, children });

export const text = (value: string): ElementContent => ({ type: 'text', value });

const COLOUR = String.raw`(#[0-9a-f]{6,8}|light-dark\(#[0-9a-f]{6},#[0-9a-f]{6}\))`;
const STYLE = new RegExp(
  `^(((background-)?color:${COLOUR}|text-align:[a-z]+|(width|aspect-ratio):[0-9/px%]+);?)+$`,
);
const OWN_FILE = /^[\w%!'()*~-][^:\\]*$/;

/** Chapters are written afresh from their meaning. This is a second guard, on what they may hold. */
const ALLOWED: Schema = {
  tagNames: `p h3 h4 h5 h6 hr br div aside span a strong em u s sub sup mark ul ol li
    table thead tbody tr td th img audio video
    blockquote figure figcaption details summary pre code`.split(/\s+/),
  attributes: {
    '*': [
      ['className', /^parlour-book-[a-z-]+$/],
      ['style', STYLE],
      'role',
      'lang',
      'dir',
      'data*',
    ],
    a: ['href', 'rel'],
    aside: [['id', /^note-\d+$/]],
    ol: ['start', 'type'],
    li: ['value'],
    td: ['colSpan', 'rowSpan'],
    th: ['colSpan', 'rowSpan'],
    div: ['tabIndex'],
    pre: ['tabIndex'],
    img: [
      ['src', OWN_FILE],
      ['srcSet', OWN_FILE],
      'sizes',
      'alt',
      'width',
      'height',
      'loading',
      'decoding',
    ],
    audio: [['src', OWN_FILE], 'controls', 'preload'],
    video: [['src', OWN_FILE], 'controls', 'preload', 'playsInline'],
  },
  protocols: { href: ['http', 'https', 'mailto', 'tel'] },
  ancestors: {},
  required: {},
  clobber: [],
  strip: ['script'],
};

export const toSafe = <Node extends ElementContent>(children: Node[]): Node[] =>
  (sanitize({ type: 'root', children }, ALLOWED) as Root).children as Node[];

export const serialise = (children: ElementContent[]): string =>
  toHtml(children, { characterReferences: { useNamedReferences: true } });

export const toSafeHtml = (children: ElementContent[]): string => serialise(toSafe(children));

const APART = /^(p|h\d|br|li|td|th|img|pre|figcaption|summary)$/;

function rawText(node: ElementContent): string {
  if (node.type !== 'element') {
    return node.value;
  }
  const inner = node.properties.role === 'doc-noteref' ? '' : node.children.map(rawText).join('');
  return APART.test(node.tagName) ? ` ${inner} ` : inner;
}

/** What a reader would search for in an element. */
export const plainText = (node: ElementContent): string =>
  rawText(node)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
