import { startsChapter, type Block, type Cell, type Item, type Run } from '../../model.ts';
import { pixels, type Cascade, type Declared } from './cascade.ts';
import { quote } from '../../fault.ts';
import { readPicture } from './framing.ts';
import {
  attribute,
  childrenOf,
  classesOf,
  holdsPicture,
  isElement,
  textIn,
  type Element,
  type Node,
} from './html.ts';
import { INDENT, isBlock, lookOf, type Look } from './look.ts';
import { toBlocks } from '../paragraphs.ts';

export interface Reader {
  cascade: Cascade;
  skipped: Set<Node>;
  warn(text: string): void;
  /** The last number given in each list, by depth. */
  counters: Map<string, number[]>;
  /** Leaves paragraphs as they are, blank ones too. */
  isVerse?: boolean;
}

interface Flow {
  blocks: Block[];
  runs: Run[];
  /** The depth that a list opened here has, unless its class says otherwise. */
  listDepth: number;
}

const UNSEEN =
  /^(style|noscript|template|head|title|meta|link|base|source|track|noembed|noframes)$/;
const UNCARRIED = /^(script|iframe|object|embed|svg|math|canvas|input|button|select|textarea)$/;
const DEEPEST_LIST = 12;

function closeParagraph(reader: Reader, flow: Flow, look: Look): void {
  if (flow.runs.length > 0) {
    const { role, align, indent, backdrop } = look;
    const paragraph = {
      type: 'paragraph',
      role,
      align,
      indent,
      backdrop,
      runs: flow.runs,
    } as const;
    flow.blocks.push(...(reader.isVerse ? [paragraph] : toBlocks(paragraph)));
    flow.runs = [];
  }
}

/**
 * An export writes a space at the edge of a span, or beside another space, as a no-break space.
 * One between two words of a span is the author's own.
 */
const settleSpaces = (text: string): string =>
  text.replace(/[ \p{Cc}\u00a0]{2,}|\p{Cc}|^\u00a0|\u00a0$/gu, ' ').replace(/\ufeff/g, '');

function readText(flow: Flow, text: string, { marks, keepsLines }: Look): void {
  // After a `br`, the line end in the file is only the file's.
  const fresh =
    keepsLines && flow.runs.at(-1)?.type === 'break' ? text.replace(/^[ \t]*\n/, '') : text;
  (keepsLines ? fresh.split('\n') : [fresh]).forEach((line, number) => {
    flow.runs.push(...(number > 0 ? [{ type: 'break' } as const] : []), {
      type: 'text',
      text: settleSpaces(line),
      marks,
    });
  });
}

const wholeNumber = (text: string | undefined): number | undefined =>
  text && /^-?\d{1,9}$/.test(text.trim()) ? Number(text) : undefined;

/** With its styles inline, an export may tell a list's depth only by its items' margin. */
function depthByIndent({ cascade }: Reader, list: Element): number {
  const [first] = childrenOf(list);
  const margin = pixels(first && cascade.of(first)['margin-left']) ?? 0;
  return Math.max(0, Math.round(margin / INDENT) - 1);
}

function readList(reader: Reader, flow: Flow, element: Element, look: Look): void {
  const classes = classesOf(element);
  const [listClass = '', id, level] =
    classes.map((name) => /^lst-kix_(.+)-(\d+)$/.exec(name)).find(Boolean) ?? [];
  const list = id ?? `plain ${reader.counters.size}`;
  const depth = Math.min(
    level ? Number(level) : flow.listDepth || depthByIndent(reader, element),
    DEEPEST_LIST,
  );
  const counts = reader.counters.get(list) ?? [];
  reader.counters.set(list, counts);
  let next =
    wholeNumber(attribute(element, 'start')) ?? (classes.includes('start') ? 1 : undefined);
  const typed = (['a', 'A', 'i', 'I'] as const).find((type) => type === attribute(element, 'type'));

  for (const child of childrenOf(element).filter((each) => !reader.skipped.has(each))) {
    const blocks = readBlocks(reader, [child], { ...look, indent: 0 }, depth + 1);
    const count = wholeNumber(attribute(child, 'value')) ?? next ?? (counts[depth] ?? 0) + 1;
    const isItem = child.tagName === 'li';
    const end = blocks.findIndex(
      (block) => !isItem || block.type === 'item' || startsChapter(block),
    );
    const own = blocks.splice(0, end < 0 ? blocks.length : end);
    const number = element.tagName === 'ol' ? count : null;
    const numerals = typed ?? reader.cascade.numerals(listClass);
    const item: Item = { type: 'item', list, depth, number, numerals, blocks: own };
    flow.blocks.push(...(own.some(({ type }) => type !== 'anchor') ? [item] : own), ...blocks);
    if (isItem) {
      counts.length = depth;
      counts[depth] = count;
      next = undefined;
    }
  }
}

function readTable(reader: Reader, flow: Flow, table: Element, look: Look): void {
  const parts = childrenOf(table);
  const captions = parts.filter(({ tagName }) => tagName === 'caption');
  const trs = parts.flatMap(childrenOf).filter(({ tagName }) => tagName === 'tr');
  const hasBody = trs.some((tr) => tr.parentNode?.nodeName !== 'thead');
  flow.blocks.push(...readBlocks(reader, captions, look));
  let rows: Cell[][] = [];
  const closeTable = (): void => {
    flow.blocks.push(...(rows.length > 0 ? [{ type: 'table', rows } as const] : []));
    rows = [];
  };

  for (const tr of trs) {
    const rowLook = lookOf(tr, reader.cascade.of(tr), look);
    const tds = childrenOf(tr).filter(({ tagName }) => tagName === 'td' || tagName === 'th');
    const cells = tds.map((td): Cell => ({
      isHeader: td.tagName === 'th' || (hasBody && tr.parentNode?.nodeName === 'thead'),
      colSpan: wholeNumber(attribute(td, 'colspan')) ?? 1,
      rowSpan: wholeNumber(attribute(td, 'rowspan')) ?? 1,
      backdrop: lookOf(td, reader.cascade.of(td), rowLook).marks.backdrop,
      blocks: readBlocks(reader, [td], rowLook),
    }));
    // A row that holds a chapter's heading is a frame for it, and no part of a grid.
    if (cells.some(({ blocks }) => blocks.some(startsChapter))) {
      closeTable();
      cells.forEach(({ blocks }) => blocks.forEach((block) => flow.blocks.push(block)));
    } else {
      rows.push(cells);
    }
  }
  closeTable();
}

/** Reads an element that has no content of ours within it, and says whether it was one. */
function readLeaf(reader: Reader, flow: Flow, element: Element, around: Declared): boolean {
  const { tagName } = element;
  const note = tagName === 'a' && /^#(ftnt\d+)$/.exec(attribute(element, 'href') ?? '')?.[1];
  if (note) {
    flow.runs.push({ type: 'note', id: note });
  } else if (tagName === 'br') {
    flow.runs.push({ type: 'break' });
  } else if (tagName === 'img') {
    flow.runs.push(readPicture(element, reader.cascade.of(element), around));
  } else if (tagName === 'audio' || tagName === 'video') {
    const holders = [element, ...childrenOf(element).filter((child) => child.tagName === 'source')];
    flow.runs.push({
      type: tagName,
      sources: holders.flatMap((each) => attribute(each, 'src') ?? []),
    });
  } else if (UNCARRIED.test(tagName)) {
    reader.warn(`A book cannot hold <${tagName}>, so it is left out.`);
  } else {
    return UNSEEN.test(tagName);
  }
  return true;
}

function readNode(reader: Reader, flow: Flow, node: Node, outer: Look, around: Declared): void {
  if (!isElement(node)) {
    readText(flow, textIn(node), outer);
    return;
  }
  const declared = reader.cascade.of(node);
  const isHidden = declared.display === 'none' || attribute(node, 'hidden') !== undefined;
  if (isHidden || reader.skipped.has(node) || readLeaf(reader, flow, node, around)) {
    return;
  }
  const look = lookOf(node, declared, outer);
  if (look.marks.href && node.tagName === 'a' && !textIn(node).trim() && holdsPicture(node)) {
    reader.warn(
      `A tap on a picture enlarges it, so its link to ${quote(look.marks.href)} is left out. Link some words instead.`,
    );
  }
  const isApart = isBlock(node) || node.tagName === 'hr';
  if (isApart) {
    // The line ends between two paragraphs are no blank line of a poem.
    flow.runs = flow.runs.some(
      (run) => run.type !== 'break' && (run.type !== 'text' || run.text.trim()),
    )
      ? flow.runs
      : [];
    closeParagraph(reader, flow, outer);
  }
  const id = attribute(node, 'id') ?? (node.tagName === 'a' ? attribute(node, 'name') : undefined);
  if (id) {
    flow.blocks.push({ type: 'anchor', id });
  }
  if (node.tagName === 'hr') {
    const isPageBreak = declared['page-break-before'] === 'always';
    flow.blocks.push(...(isPageBreak ? [] : [{ type: 'rule' } as const]));
  } else if (node.tagName === 'ul' || node.tagName === 'ol') {
    readList(reader, flow, node, look);
  } else if (node.tagName === 'table') {
    readTable(reader, flow, node, look);
  } else {
    if (node.tagName === 'p') {
      readText(flow, '', look);
    }
    const frame = declared.overflow === 'hidden' && !isApart ? declared : isApart ? {} : around;
    node.childNodes.forEach((child) => readNode(reader, flow, child, look, frame));
    if (isApart) {
      closeParagraph(reader, flow, look);
    }
  }
}

export function readBlocks(reader: Reader, nodes: Node[], look: Look, listDepth = 0): Block[] {
  const flow: Flow = { blocks: [], runs: [], listDepth };
  nodes.forEach((node) => readNode(reader, flow, node, look, {}));
  closeParagraph(reader, flow, look);
  return flow.blocks;
}
