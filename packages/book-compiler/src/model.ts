// The book model: an author's meaning, with no format's markup. Every importer returns it.
import type { Statement } from '@parlour/story';
import type { SourceFile } from './sources/source-file.ts';

export type Direction = 'ltr' | 'rtl';

/** Each is set only where it differs from that of the book, or of the paragraph round a run. */
export interface Script {
  lang?: string;
  dir?: Direction;
}

export interface Marks extends Script {
  bold: boolean;
  italic: boolean;
  underline: boolean;
  strike: boolean;
  shift: 'sup' | 'sub' | null;
  code: boolean;
  /** Colours are `#rrggbb`. */
  colour: string | null;
  highlight: string | null;
  /** The shading of the paragraph or cell. */
  backdrop: string | null;
  /** An address, or `#id` for an anchor. Once resolved, it is where the link leads in the book. */
  href: string | null;
}

export interface Framing {
  /** `[x, y, width, height]` as fractions of the picture. */
  crop: [number, number, number, number] | null;
  /** Whole degrees clockwise, from 0 to 359. */
  rotate: number;
}

export interface PictureRun extends Framing {
  type: 'picture';
  /** A file of the book, or one of the manuscript's `embedded` ones. */
  src: string;
  alt: string;
  /** What the crop leaves out is published nowhere. */
  hidesRest?: boolean;
  /** As shown on the author's page, in CSS pixels. */
  width: number | null;
  /** An equation, which stays in its line and is none of the book's pictures. */
  isSymbol?: boolean;
}

export interface MediaRun {
  type: 'audio' | 'video';
  /** The first that exists is played. */
  sources: string[];
}

export interface TextRun {
  type: 'text';
  text: string;
  marks: Marks;
}

export type Run =
  TextRun | PictureRun | MediaRun | { type: 'break' } | { type: 'note'; id: string };

/**
 * `code` keeps every space, and `verse` is a stanza; both part their lines with breaks. A `summary`
 * is the first block of a `details` group.
 */
export type Role =
  | 'p'
  | 'title'
  | 'subtitle'
  | `h${1 | 2 | 3 | 4 | 5 | 6}`
  | 'code'
  | 'verse'
  | 'caption'
  | 'summary';

export interface Paragraph extends Script {
  type: 'paragraph';
  role: Role;
  runs: Run[];
  align: 'center' | 'right' | 'justify' | null;
  /** In steps of half an inch. */
  indent: number;
  backdrop: string | null;
}

/** Lists are read flat, and nested when they are written. */
export interface Item {
  type: 'item';
  list: string;
  depth: number;
  /** `null` for a bullet. */
  number: number | null;
  numerals: '1' | 'a' | 'A' | 'i' | 'I';
  blocks: Block[];
}

/** Blocks that belong together. A `figure` is a picture or a table with its caption. */
export interface Group {
  type: 'group';
  kind: 'quote' | 'figure' | 'details';
  blocks: Block[];
}

export interface Embed {
  /** A game's id, one of the Contents games', `fight` or `own-game`. */
  game: string;
  /** For a game that has no manifest to name it. */
  name?: string;
  config: Record<string, unknown>;
  /** Names its save. It stays the same while the line does, wherever in the book that moves. */
  save: string;
}

export interface Cell {
  isHeader: boolean;
  colSpan: number;
  rowSpan: number;
  backdrop: string | null;
  blocks: Block[];
}

/** A line such as `[[game: minesweeper]]`. Resolving turns it into a game or a line of the story, or takes it out. */
export interface Directive {
  type: 'directive';
  kind: Statement['kind'] | 'unset' | 'energy' | 'audio';
  argument: string;
  /** What followed `gives=`, which is no part of the argument. */
  gives?: string;
  /** The whole line. */
  typed: string;
}

/** A line of a story. `number` counts the chapter's lines. */
export interface StoryLine {
  type: 'line';
  statement: Statement;
  number: number;
}

export type Block =
  | Paragraph
  | Item
  | Group
  | { type: 'table'; rows: Cell[][] }
  | { type: 'rule' }
  /** A link's target. It names the block after it. */
  | { type: 'anchor'; id: string }
  | Directive
  | StoryLine
  | { type: 'game'; embed: Embed; gives?: string; line?: StoryLine };

/** Its `lang` and `dir` are those of its title. */
export interface Chapter extends Script {
  title: string;
  /** 1 within a part. The part is the last chapter of depth 0 before it, and may have no text. */
  depth: 0 | 1;
  blocks: Block[];
  /** The notes that it cites. */
  notes: { id: string; number: number; blocks: Block[] }[];
}

export interface Manuscript {
  /** The document's own title, or an empty string. */
  title: string;
  /** As the document declares it. */
  lang: string | undefined;
  dir?: Direction;
  author?: string;
  blurb?: string;
  /** The `src` of the picture that it names as its cover. */
  cover?: string;
  chapters: Chapter[];
  /** Whether the first chapter is what came before any heading. */
  hasIntro: boolean;
  /** The pictures that lie within the manuscript itself, by the `src` that its runs give them. */
  embedded: Map<string, SourceFile>;
}

const childrenOf = (block: Block): Block[] => {
  if (block.type === 'table') {
    return block.rows.flat().flatMap(({ blocks }) => blocks);
  }
  return block.type === 'item' || block.type === 'group' ? block.blocks : [];
};

/** The blocks and all those within them, in reading order. */
export const everyBlock = (blocks: Block[]): Block[] =>
  blocks.flatMap((block) => [block, ...everyBlock(childrenOf(block))]);

export const runsOf = (block: Block): Run[] => (block.type === 'paragraph' ? block.runs : []);

export const blocksOf = ({ blocks, notes }: Chapter): Block[] =>
  everyBlock([...blocks, ...notes.flatMap((note) => note.blocks)]);

export const textOf = (runs: Run[]): string =>
  runs
    .map((run) => (run.type === 'text' ? run.text : run.type === 'note' ? '' : ' '))
    .join('')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();

/** The words of blocks and of all within them, a directive's too. */
export const textWithin = (blocks: Block[]): string =>
  everyBlock(blocks)
    .map((block) => (block.type === 'directive' ? block.typed : textOf(runsOf(block))))
    .join(' ');

export const startsChapter = (block: Block): block is Paragraph & { role: 'h1' | 'h2' } =>
  block.type === 'paragraph' && (block.role === 'h1' || block.role === 'h2');

export const hrefOf = (run: Run | undefined): string | null =>
  run?.type === 'text' ? run.marks.href : null;

/** Each run by itself, except that one link's runs stay together however its look changes. */
export function groupByLink(runs: Run[]): Run[][] {
  const groups: Run[][] = [];
  runs.forEach((run, place) => {
    if (hrefOf(run) !== null && hrefOf(run) === hrefOf(runs[place - 1])) {
      groups.at(-1)?.push(run);
    } else {
      groups.push([run]);
    }
  });
  return groups;
}

/** Points a run's link elsewhere. Runs share their marks, so those are copied. */
export function setHref(run: Run, href: string | null): void {
  if (run.type === 'text' && run.marks.href !== href) {
    run.marks = { ...run.marks, href };
  }
}
