import { startsChapter, type Block, type Item } from '../../model.ts';
import {
  attribute,
  childrenOf,
  classesOf,
  isElement,
  textIn,
  wholeNumber,
  type Element,
} from '../tree.ts';
import { pixels } from './cascade.ts';
import { INDENT, type Look } from './look.ts';
import type { Reader, ReadInner } from './reader.ts';

const DEEPEST_LIST = 12;

/** With its styles inline, an export may tell a list's depth only by its items' margin. */
function depthByIndent({ cascade }: Reader, list: Element): number {
  const [first] = childrenOf(list);
  const margin = pixels(first && cascade.of(first)['margin-left']) ?? 0;
  return Math.max(0, Math.round(margin / INDENT) - 1);
}

export function readList(
  reader: Reader,
  element: Element,
  look: Look,
  listDepth: number,
  readInner: ReadInner,
): Block[] {
  const read: Block[] = [];
  const classes = classesOf(element);
  const [listClass = '', id, level] =
    classes.map((name) => /^lst-kix_(.+)-(\d+)$/.exec(name)).find(Boolean) ?? [];
  const list = id ?? `plain ${reader.counters.size}`;
  const depth = Math.min(
    level ? Number(level) : listDepth || depthByIndent(reader, element),
    DEEPEST_LIST,
  );
  const counts = reader.counters.get(list) ?? [];
  reader.counters.set(list, counts);
  let next =
    wholeNumber(attribute(element, 'start')) ?? (classes.includes('start') ? 1 : undefined);
  const typed = (['a', 'A', 'i', 'I'] as const).find((type) => type === attribute(element, 'type'));

  for (const child of element.childNodes.filter((each) =>
    isElement(each) ? !reader.parts.skipped.has(each) : textIn(each).trim(),
  )) {
    const blocks = readInner([child], { ...look, indent: 0 }, depth + 1);
    const isItem = isElement(child) && child.tagName === 'li';
    const count =
      wholeNumber(isItem ? attribute(child, 'value') : '') ?? next ?? (counts[depth] ?? 0) + 1;
    const end = blocks.findIndex(
      (block) => !isItem || block.type === 'item' || startsChapter(block),
    );
    const own = blocks.splice(0, end < 0 ? blocks.length : end);
    const number = element.tagName === 'ol' ? count : null;
    const numerals = typed ?? reader.cascade.numerals(listClass);
    const item: Item = { type: 'item', list, depth, number, numerals, blocks: own };
    read.push(...(own.some(({ type }) => type !== 'anchor') ? [item] : own), ...blocks);
    if (isItem) {
      counts.length = depth;
      counts[depth] = count;
      next = undefined;
    }
  }
  return read;
}
