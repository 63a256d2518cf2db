// Word saves a list as paragraphs, each with its bullet or number typed out before a gap.
import type { Item } from '../../model.ts';
import { attribute, isElement, textIn, type Element, type Node } from '../tree.ts';
import { pixels, type Declared } from './cascade.ts';
import { INDENT } from './look.ts';

const LONGEST_MARKER = 10;
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 };

const textNodes = (node: Node): Node[] =>
  isElement(node) ? node.childNodes.flatMap(textNodes) : [node];

const fromRoman = (numeral: string): number =>
  [...numeral]
    .map((letter) => ROMAN[letter] ?? 0)
    .reduce((sum, value, place, all) => sum + (value < (all[place + 1] ?? 0) ? -value : value), 0);

/** `last` is the number before it, which tells the letter i from the numeral. */
function countOf(marker: string, last: number): Pick<Item, 'number' | 'numerals'> {
  const typed = /(\d+|[a-z]+)[.)]$/i.exec(marker)?.[1] ?? /\d+$/.exec(marker)?.[0];
  if (!typed || /\d/.test(typed)) {
    return { number: typed ? Number(typed) : null, numerals: '1' };
  }
  const lower = typed.toLowerCase();
  const letter = lower.charCodeAt(0) - 96;
  return /^[ivxl]+$/.test(lower) && (lower.length > 1 || letter !== last + 1)
    ? { number: fromRoman(lower), numerals: typed === lower ? 'i' : 'I' }
    : { number: letter, numerals: typed === lower ? 'a' : 'A' };
}

/** If a paragraph is such an item: its place in the list, and the nodes of its marker. */
export function readWordItem(
  paragraph: Element,
  declared: Declared,
  counters: Map<string, number[]>,
): { item: Omit<Item, 'blocks'>; marker: Node[] } | null {
  const level = /level(\d)/.exec(declared['mso-list'] ?? '')?.[1];
  if (!level && !/^MsoList/.test(attribute(paragraph, 'class') ?? '')) {
    return null;
  }
  const nodes = textNodes(paragraph);
  let typed = '';
  const gap = nodes.findIndex((node) => {
    typed += textIn(node);
    return typed.trim() && /^\s*\u00a0\s*$/.test(textIn(node));
  });
  if (gap < 0 || typed.trim().length > LONGEST_MARKER) {
    return null;
  }
  const byMargin = Math.round((pixels(declared['margin-left']) ?? 0) / INDENT);
  const depth = Math.min(Math.max(Number(level ?? byMargin) - 1, 0), 8);
  const counts = counters.get('word') ?? [];
  const count = countOf(typed.trim(), counts[depth] ?? 0);
  counts[depth] = count.number ?? 0;
  counters.set('word', counts);
  return { item: { type: 'item', list: 'word', depth, ...count }, marker: nodes.slice(0, gap + 1) };
}
