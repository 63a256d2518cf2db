import { quote } from '../../fault.ts';
import { startsChapter, type Block, type Group, type Run } from '../../model.ts';
import { mergeLines } from '../grouping.ts';
import { toBlocks } from '../paragraphs.ts';
import {
  attribute,
  childrenOf,
  classesOf,
  holdsPicture,
  isElement,
  textIn,
  type Element,
  type Node,
} from '../tree.ts';
import type { Declared } from './cascade.ts';
import { readPicture } from './framing.ts';
import { isBlock, lookOf, type Look } from './look.ts';
import { idOf } from './page.ts';
import { readList } from './read-list.ts';
import { readTable } from './read-table.ts';
import type { Reader, ReadInner } from './reader.ts';
import { readWordItem } from './word-lists.ts';

interface Flow {
  blocks: Block[];
  runs: Run[];
  /** The depth that a list opened here has, unless its class says otherwise. */
  listDepth: number;
}

const UNSEEN =
  /^(style|noscript|template|head|title|meta|link|base|source|track|noembed|noframes|rp)$/;
const UNCARRIED = /^(script|iframe|object|embed|svg|math|canvas|input|button|select|textarea)$/;
const GROUPS = new Map<string, Group['kind']>([
  ['blockquote', 'quote'],
  ['figure', 'figure'],
  ['details', 'details'],
]);
/** Google Docs sets U+EC03 before a block of code, and U+EC02 after it. */
const CODE_MARKS = /[\uec02\uec03]/g;

function closeParagraph(reader: Reader, flow: Flow, look: Look): void {
  if (flow.runs.length > 0) {
    const { align, indent, backdrop, lang, dir } = look;
    const role = reader.isInCode && look.role === 'p' ? 'code' : look.role;
    const paragraph = {
      type: 'paragraph',
      role,
      align,
      indent,
      backdrop,
      lang,
      dir,
      runs: flow.runs,
    } as const;
    flow.blocks.push(...(reader.isPoem ? [paragraph] : toBlocks(paragraph)));
    flow.runs = [];
  }
}

/**
 * An export writes a space at the edge of a span, or beside another space, as a no-break space.
 * One between two words of a span is the author's own, and several at its start may be an indent.
 */
const settleSpaces = (text: string): string =>
  text
    .replace(/[ \p{Cc}\u00a0]{2,}|\p{Cc}|^\u00a0|\u00a0$/gu, (spaces, at) => {
      const typed = at === 0 ? spaces.replace(/^[^\u00a0]+/, '') : '';
      return typed.length > 1 ? '\u00a0'.repeat(typed.length) : ' ';
    })
    .replace(/\ufeff/g, '');

function readText(reader: Reader, flow: Flow, typed: string, look: Look): void {
  const { marks, keepsLines } = look;
  const text = typed.replace(CODE_MARKS, (mark) => {
    reader.isInCode = mark === '\uec03';
    return '';
  });
  const isCode = look.role === 'code' || reader.isInCode;
  // After a `br`, the line end in the file is only the file's.
  const fresh =
    keepsLines && look.role !== 'code' && flow.runs.at(-1)?.type === 'break'
      ? text.replace(/^[ \t]*\n/, '')
      : text;
  (keepsLines ? fresh.split('\n') : [fresh]).forEach((line, number) => {
    flow.runs.push(...(number > 0 ? [{ type: 'break' } as const] : []), {
      type: 'text',
      text: isCode ? line.replace(/[^\P{Cc}\t]/gu, ' ') : settleSpaces(line),
      marks,
    });
  });
}

const isOwnImage = ({ tagName, attrs }: Element): boolean =>
  tagName === 'image' &&
  !attrs.some(({ name, value }) => /href$/.test(name) && value.includes('//'));

/** Reads an element that has no content of ours within it, and says whether it was one. */
function readLeaf(reader: Reader, flow: Flow, element: Element, around: Declared): boolean {
  const { tagName } = element;
  const { parts } = reader;
  const note = parts.markers.get(element);
  // An EPUB wraps a picture in a drawing to fit it to the screen.
  const drawn = tagName === 'svg' && !textIn(element).trim() ? childrenOf(element) : [];
  const wrapped = drawn.length === 1 ? drawn.find(isOwnImage) : undefined;
  if (note) {
    flow.runs.push({ type: 'note', id: note });
  } else if (tagName === 'br') {
    flow.runs.push({ type: 'break' });
  } else if (tagName === 'img' || wrapped) {
    const img = wrapped ?? element;
    flow.runs.push(readPicture(img, reader.cascade.of(img), around, reader.isExport));
  } else if (tagName === 'audio' || tagName === 'video') {
    const holders = [element, ...childrenOf(element).filter((child) => child.tagName === 'source')];
    flow.runs.push({
      type: tagName,
      sources: holders.flatMap((each) => attribute(each, 'src') ?? []),
    });
    parts.leaveOut('what a browser shows if it cannot play a file', element);
  } else if (UNCARRIED.test(tagName)) {
    reader.warn(`A book cannot hold <${tagName}>, so it is left out.`);
    parts.skipped.add(element);
  } else if (tagName === 'noscript') {
    parts.leaveOut('what a browser shows without scripts', element);
  } else if (UNSEEN.test(tagName)) {
    parts.skipped.add(element);
  } else {
    return false;
  }
  return true;
}

/** A chapter cannot begin within a group. One that is shut keeps its headings; any other gives way. */
function toGroup(kind: Group['kind'], blocks: Block[]): Block[] {
  if (kind === 'details') {
    blocks.filter(startsChapter).forEach((heading) => Object.assign(heading, { role: 'h3' }));
  }
  const isOnlyAnchors = blocks.every(({ type }) => type === 'anchor');
  return isOnlyAnchors || blocks.some(startsChapter) ? blocks : [{ type: 'group', kind, blocks }];
}

/** The blocks of an element that is more than a box round its content, or else `null`. */
function readStructure(reader: Reader, flow: Flow, element: Element, look: Look): Block[] | null {
  const { tagName, childNodes } = element;
  const declared = reader.cascade.of(element);
  const readInner: ReadInner = (nodes, inner, depth) => readBlocks(reader, nodes, inner, depth);
  if (tagName === 'hr') {
    return declared['page-break-before'] === 'always' ? [] : [{ type: 'rule' }];
  }
  if (tagName === 'ul' || tagName === 'ol') {
    return readList(reader, element, look, flow.listDepth, readInner);
  }
  if (tagName === 'table') {
    return readTable(reader, element, look, readInner);
  }
  const classes = classesOf(element);
  const kind = classes.some((name) => /^Mso(Intense)?Quote$/.test(name))
    ? 'quote'
    : GROUPS.get(tagName);
  if (kind) {
    return toGroup(kind, readInner(childNodes, look));
  }
  if (look.role === 'verse' && classes.some((name) => /^(stanza|line-?group)$/i.test(name))) {
    return mergeLines(readInner(childNodes, look), 'verse');
  }
  const listed = tagName === 'p' && readWordItem(element, declared, reader.counters);
  if (listed) {
    listed.marker.forEach((node) => reader.parts.skipped.add(node));
    return [{ ...listed.item, blocks: readInner(childNodes, { ...look, indent: 0 }) }];
  }
  return null;
}

function readNode(reader: Reader, flow: Flow, node: Node, outer: Look, around: Declared): void {
  const { parts } = reader;
  if (parts.skipped.has(node)) {
    return;
  }
  if (!isElement(node)) {
    readText(reader, flow, textIn(node), outer);
    return;
  }
  const declared = reader.cascade.of(node);
  if (declared.display === 'none' || attribute(node, 'hidden') !== undefined) {
    if (parts.hasContent(node)) {
      parts.account.withhold('hidden passage');
    }
    parts.skipped.add(node);
    return;
  }
  if (readLeaf(reader, flow, node, around)) {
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
    reader.isInCode &&= !/^h\d$/.test(node.tagName);
  }
  const id = idOf(node);
  if (id) {
    flow.blocks.push({ type: 'anchor', id });
  }
  const structure = isApart && readStructure(reader, flow, node, look);
  if (structure) {
    structure.forEach((block) => flow.blocks.push(block));
    return;
  }
  if (node.tagName === 'p') {
    readText(reader, flow, '', look);
  }
  const frame = declared.overflow === 'hidden' && !isApart ? declared : isApart ? {} : around;
  node.childNodes.forEach((child) => readNode(reader, flow, child, look, frame));
  if (isApart) {
    closeParagraph(reader, flow, look);
  }
}

export function readBlocks(reader: Reader, nodes: Node[], look: Look, listDepth = 0): Block[] {
  const flow: Flow = { blocks: [], runs: [], listDepth };
  nodes.forEach((node) => readNode(reader, flow, node, look, {}));
  closeParagraph(reader, flow, look);
  return flow.blocks;
}
