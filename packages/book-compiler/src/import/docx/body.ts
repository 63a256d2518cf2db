import { textOf, type Block, type Cell, type Paragraph, type Run } from '../../model.ts';
import { groupFigures, mergeLines, toTables } from '../grouping.ts';
import { toBlocks } from '../paragraphs.ts';
import { CONTENTS } from '../printed-contents.ts';
import { attribute, childrenOf, named, wholeNumber, type Element } from '../tree.ts';
import { child } from '../xml.ts';
import type { Reader } from './reader.ts';
import { runsOn, textOfPart } from './revisions.ts';
import { readContent, shadeOf, type Content } from './runs.ts';
import { isOn, purposeByOutline, valueOf, withOwn, type Properties } from './styles.ts';

/** Half an inch, in twentieths of a point. */
const INDENT = 720;
const DEEPEST_INDENT = 4;
const ALIGNMENTS = new Map<string | undefined, Paragraph['align']>([
  ['center', 'center'],
  ['right', 'right'],
  ['end', 'right'],
  ['both', 'justify'],
]);

function indentOf(properties: Properties): number {
  const indent = properties.get('ind');
  const margin = Number(attribute(indent, 'left') ?? attribute(indent, 'start')) || 0;
  return Math.max(0, Math.min(Math.round(margin / INDENT), DEEPEST_INDENT));
}

/** Spaces and tabs that open a line are its indent. Elsewhere, several are one. */
const settleSpaces = (runs: Run[]): Run[] =>
  runs.map((run, place) => {
    if (run.type !== 'text') {
      return run;
    }
    const last = runs[place - 1];
    const mayIndent = !last || last.type === 'break' || (last.type === 'text' && !last.text.trim());
    const text = run.text.replace(/[ \t]{2,}|\t/g, (spaces, at) =>
      mayIndent && at === 0 ? spaces.replaceAll('\t', '    ').replaceAll(' ', '\u00a0') : ' ',
    );
    return { ...run, text };
  });

const emptyContent = (): Content => ({ runs: [], bookmarks: [], boxes: [], hasRule: false });

/** The blocks read so far, and what a paragraph whose end was deleted has left for the next. */
interface Flow {
  blocks: Block[];
  content: Content;
  /** The shading of the cell that they are in. */
  backdrop: string | null;
}

function readParagraph(reader: Reader, element: Element, flow: Flow, isLast: boolean): void {
  const { blocks, content } = flow;
  const own = child(element, 'pPr');
  const style = reader.styles.of(valueOf(child(own, 'pStyle')));
  const properties = withOwn(style.paragraph, own);
  const purpose = style.purpose ?? purposeByOutline(child(own, 'outlineLvl')) ?? 'p';
  const backdrop = purpose === 'code' ? null : shadeOf(properties.get('shd'));
  const around = {
    // A heading, a quotation and the like get the reader's own look.
    properties: purpose === 'p' ? style.run : new Map(),
    backdrop: backdrop ?? flow.backdrop,
    isCode: purpose === 'code',
    href: null,
  };
  readContent(reader, element, around, content);
  if (runsOn(element) && !isLast) {
    return;
  }
  flow.content = emptyContent();
  if (purpose === 'contents') {
    reader.account.leaveOut(CONTENTS, textOfPart(element));
    return;
  }
  if (purpose === 'author') {
    reader.authors.push(textOf(content.runs));
  }
  const role = purpose === 'quote' ? 'p' : purpose === 'author' ? 'subtitle' : purpose;
  const item = /^h\d$/.test(role) ? null : reader.numbering(properties.get('numPr'));
  const paragraph: Paragraph = {
    type: 'paragraph',
    role,
    runs: role === 'code' ? content.runs : settleSpaces(content.runs),
    align: ALIGNMENTS.get(valueOf(properties.get('jc'))) ?? null,
    indent: item || purpose !== 'p' ? 0 : indentOf(properties),
    backdrop,
    dir: isOn(properties.get('bidi')) ? 'rtl' : undefined,
  };
  const read = toBlocks(paragraph);
  const last = blocks.at(-1);
  const anchors = content.bookmarks.map((id): Block => ({ type: 'anchor', id }));
  const hasBorder =
    isOn(child(properties.get('pBdr'), 'bottom')) &&
    valueOf(child(properties.get('pBdr'), 'bottom')) !== 'nil';
  if (read.length === 0) {
    blocks.push(...anchors, ...(content.hasRule || hasBorder ? [{ type: 'rule' } as const] : []));
  } else if (item && item !== 'continues') {
    blocks.push({ ...item, blocks: [...anchors, ...read] });
  } else if ((item && last?.type === 'item') || (purpose === 'quote' && last?.type === 'group')) {
    last.blocks.push(...anchors, ...read);
  } else {
    blocks.push(
      ...anchors,
      ...(purpose === 'quote' ? [{ type: 'group', kind: 'quote', blocks: read } as const] : read),
    );
  }
  content.boxes.forEach((box) => blocks.push(...readBody(reader, box)));
}

/** The children of some names, through whatever wraps them, such as a content control. */
const unwrapped = (parent: Element, names: RegExp): Element[] =>
  childrenOf(parent).flatMap((element) => {
    if (names.test(element.tagName)) {
      return [element];
    }
    return element.tagName.endsWith('Pr') ? [] : unwrapped(element, names);
  });

function readTable(reader: Reader, table: Element): Block[] {
  /** By column, the cell that one below may be merged into. */
  const above = new Map<number, Cell>();
  const rows = unwrapped(table, /^tr$/).map((row) => {
    let column = 0;
    return unwrapped(row, /^tc$/).flatMap((element) => {
      const properties = child(element, 'tcPr');
      const backdrop = shadeOf(child(properties, 'shd'));
      const cell: Cell = {
        isHeader: isOn(child(child(row, 'trPr'), 'tblHeader')),
        colSpan: wholeNumber(valueOf(child(properties, 'gridSpan'))) ?? 1,
        rowSpan: 1,
        backdrop,
        blocks: readBody(reader, element, backdrop),
      };
      const merge = child(properties, 'vMerge');
      const merged = merge && valueOf(merge) !== 'restart' ? above.get(column) : undefined;
      above.set(column, merged ?? cell);
      column += cell.colSpan;
      if (merged) {
        merged.rowSpan += 1;
        merged.blocks.push(...cell.blocks);
      }
      return merged ? [] : cell;
    });
  });
  return toTables(rows);
}

const isContents = (control: Element): boolean =>
  named(child(control, 'sdtPr'), 'docPartGallery').some(
    (gallery) => valueOf(gallery) === 'Table of Contents',
  );

/** Reads the document's body, a note, a cell or a text box. */
export function readBody(reader: Reader, parent: Element, backdrop: string | null = null): Block[] {
  const flow: Flow = { blocks: [], content: emptyContent(), backdrop };
  const elements = unwrapped(parent, /^(p|tbl|sdt|bookmarkStart|altChunk)$/);
  elements.forEach((element, place) => {
    if (element.tagName === 'p') {
      readParagraph(
        reader,
        element,
        flow,
        !/^(p|bookmarkStart)$/.test(elements[place + 1]?.tagName ?? ''),
      );
    } else if (element.tagName === 'bookmarkStart') {
      flow.blocks.push({ type: 'anchor', id: attribute(element, 'name') ?? '' });
    } else if (element.tagName === 'altChunk') {
      reader.warn(
        'It holds another document, which is left out. Open it in Word and save it again.',
      );
    } else if (isContents(element)) {
      reader.account.leaveOut(CONTENTS, textOfPart(element));
    } else {
      const read =
        element.tagName === 'tbl'
          ? readTable(reader, element)
          : readBody(reader, element, backdrop);
      read.forEach((block) => flow.blocks.push(block));
    }
  });
  return groupFigures(mergeLines(flow.blocks, 'code'));
}
