import type { Element, ElementContent } from 'hast';
import {
  everyBlock,
  type Block,
  type Cell,
  type Chapter,
  type Group,
  type Item,
  type Paragraph,
} from '../model.ts';
import { shadingStyle } from '../colours.ts';
import { isOneList, toParts, type Part } from '../parts.ts';
import { prizeOf, writeLine } from '../story/gamebook.ts';
import type { Words } from './words.ts';
import { element, text } from './markup.ts';
import { writeRuns, type RunWriter } from './write-runs.ts';

const named = (name: string): string[] => [`parlour-book-${name}`];

function writeParagraph(paragraph: Paragraph, writer: RunWriter): Element {
  const { role, runs, align, indent, backdrop, lang, dir } = paragraph;
  const styles = [align && `text-align:${align}`, backdrop && shadingStyle(backdrop)];
  const properties = {
    className: /^(title|subtitle|verse|caption|code)$/.test(role) ? named(role) : undefined,
    style: styles.filter(Boolean).join(';') || undefined,
    dataIndent: indent || undefined,
    lang,
    dir,
  };
  if (role === 'code') {
    const lines = writeRuns(runs, (run, isInline) =>
      run.type === 'break' ? text('\n') : writer(run, isInline),
    );
    // Long lines scroll, and so it must be able to take focus.
    return element('pre', { ...properties, tabIndex: 0 }, [element('code', {}, lines)]);
  }
  return element(/^h[3-6]$/.test(role) ? role : 'p', properties, writeRuns(runs, writer));
}

const hasRole = (block: Block | undefined, role: Paragraph['role']): boolean =>
  block?.type === 'paragraph' && block.role === role;

function writeGroup({ kind, blocks }: Group, writer: RunWriter): Element {
  const written = writeBlocks(blocks, writer);
  const shown = blocks.filter(({ type }) => type !== 'anchor');
  const [first, last] = [written[0], written.at(-1)];
  if (kind === 'details' && first && hasRole(shown[0], 'summary')) {
    first.tagName = 'summary';
  } else if (kind === 'figure' && last && hasRole(shown.at(-1), 'caption')) {
    last.tagName = 'figcaption';
  } else if (kind === 'figure' && first && hasRole(shown[0], 'caption')) {
    first.tagName = 'figcaption';
  }
  return element(kind === 'quote' ? 'blockquote' : kind, {}, written);
}

/** A lone plain paragraph needs no element of its own in an item or a cell. */
function writeInner(blocks: Block[], writer: RunWriter): ElementContent[] {
  const written = writeBlocks(blocks, writer);
  const [only] = written;
  const isPlain = only?.tagName === 'p' && Object.values(only.properties).every((value) => !value);
  return written.length === 1 && isPlain ? only.children : written;
}

function writeList(items: Item[], writer: RunWriter): Element {
  const root = element('div');
  /** The list that is open at each depth, with its last item. */
  const open: { list: Element; last?: Item }[] = [];
  const holder = (depth: number): Element => {
    const above = open[depth - 1];
    return (above?.last ? (above.list.children.at(-1) as Element) : above?.list) ?? root;
  };
  for (const item of items) {
    const { depth, number, numerals } = item;
    open.length = Math.min(open.length, isOneList(open[depth]?.last, item) ? depth + 1 : depth);
    while (open.length <= depth) {
      const start = number === 1 ? undefined : (number ?? undefined);
      const numbered = { start, type: numerals === '1' ? undefined : numerals };
      // A list may begin deeper than the one above it, as after an interruption.
      const list =
        open.length < depth
          ? element('ul', { role: 'none' })
          : element(number === null ? 'ul' : 'ol', number === null ? {} : numbered);
      holder(open.length).children.push(list);
      open.push({ list });
    }
    const level = open[depth] as (typeof open)[number];
    const follows = !level.last || number === null || number === (level.last.number ?? 0) + 1;
    const value = follows ? undefined : String(number);
    level.list.children.push(element('li', { value }, writeInner(item.blocks, writer)));
    level.last = item;
  }
  return root.children.length === 1 ? (root.children[0] as Element) : root;
}

function writeTable(rows: Cell[][], writer: RunWriter): Element {
  const writeCell = ({ isHeader, colSpan, rowSpan, backdrop, blocks }: Cell): Element => {
    const content = writeInner(blocks, writer);
    const properties = {
      colSpan: colSpan > 1 ? colSpan : undefined,
      rowSpan: rowSpan > 1 ? rowSpan : undefined,
      style: backdrop ? shadingStyle(backdrop) : undefined,
    };
    return element(isHeader && content.length > 0 ? 'th' : 'td', properties, content);
  };
  const body = element(
    'tbody',
    {},
    rows.map((row) => element('tr', {}, row.map(writeCell))),
  );
  // A wide table scrolls within this, and so it must be able to take focus.
  return element('div', { className: named('table'), tabIndex: 0 }, [element('table', {}, [body])]);
}

/** Bullets, columns and a quotation's rule go on the side where all the text in them starts. */
function facing(written: Element, blocks: Block[]): Element {
  const directions = new Set(
    everyBlock(blocks).flatMap((block) => (block.type === 'paragraph' ? [block.dir] : [])),
  );
  const [dir] = directions;
  return directions.size === 1 && dir
    ? { ...written, properties: { ...written.properties, dir } }
    : written;
}

function writePart(part: Part, writer: RunWriter): Element | null {
  switch (part.type) {
    case 'paragraph':
      return writeParagraph(part, writer);
    case 'list':
      return facing(writeList(part.items, writer), part.items);
    case 'group':
      return facing(writeGroup(part, writer), [part]);
    case 'table':
      return facing(writeTable(part.rows, writer), [part]);
    case 'rule':
      return element('hr');
    case 'directive':
    case 'line':
      return null;
    case 'game': {
      const { game, name, config, save } = part.embed;
      const data = {
        dataEmbed: game,
        dataName: name,
        dataConfig: JSON.stringify(config),
        dataSave: save,
      };
      return element('div', { className: named('game'), ...data });
    }
  }
}

const writeBlocks = (blocks: Block[], writer: RunWriter): Element[] =>
  toParts(blocks).flatMap((part) => writePart(part, writer) ?? []);

/** A chapter's top elements: its body, then its notes. */
export const writeChapter = (
  { blocks, notes }: Chapter,
  writer: RunWriter,
  titles: string[],
  t: Words,
): Element[] => [
  ...toParts(blocks).flatMap((part) => {
    const written = part.type === 'line' ? writeLine(part, titles, t) : writePart(part, writer);
    if (written && part.type === 'game' && part.line) {
      const { number, statement } = part.line;
      Object.assign(written.properties, {
        dataLine: String(number),
        dataPrize: prizeOf(statement, t),
      });
    }
    return written ?? [];
  }),
  ...notes.map(({ number, blocks: note }) =>
    element(
      'aside',
      { id: `note-${number}`, role: 'doc-footnote', dataNote: number },
      writeBlocks(note, writer),
    ),
  ),
];
