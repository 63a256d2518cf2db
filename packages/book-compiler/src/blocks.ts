/** A manuscript once it is read: the author's meaning, with none of the export's markup. */

export interface Marks {
  bold: boolean;
  italic: boolean;
  underline: boolean;
  strike: boolean;
  shift: 'sup' | 'sub' | null;
  /** Colours are `#rrggbb`. */
  colour: string | null;
  highlight: string | null;
  /** The shading of the paragraph or cell. */
  backdrop: string | null;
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
  src: string;
  alt: string;
  /** As shown on the author's page, in CSS pixels. */
  width: number | null;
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

export type Role = 'p' | 'title' | 'subtitle' | 'h1' | 'h2' | 'h3' | 'h4' | 'h5' | 'h6';

export interface Paragraph {
  type: 'paragraph';
  role: Role;
  runs: Run[];
  align: 'center' | 'right' | 'justify' | null;
  /** In steps of half an inch. */
  indent: number;
  backdrop: string | null;
}

/** Lists are read flat, as they are exported, and nested when they are written. */
export interface Item {
  type: 'item';
  list: string;
  depth: number;
  /** `null` for a bullet. */
  number: number | null;
  numerals: '1' | 'a' | 'A' | 'i' | 'I';
  blocks: Block[];
}

export interface Embed {
  game: string;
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

export type Block =
  | Paragraph
  | Item
  | { type: 'table'; rows: Cell[][] }
  | { type: 'rule' }
  /** A link's target. It names the block after it. */
  | { type: 'anchor'; id: string }
  /** A line such as `[[game: minesweeper]]`. */
  | { type: 'directive'; kind: 'game' | 'enemy'; argument: string }
  | { type: 'game'; embed: Embed };

export interface Chapter {
  title: string;
  blocks: Block[];
  /** The notes that it cites. */
  notes: { id: string; number: number; blocks: Block[] }[];
}

const childrenOf = (block: Block): Block[] => {
  if (block.type === 'table') {
    return block.rows.flat().flatMap(({ blocks }) => blocks);
  }
  return block.type === 'item' ? block.blocks : [];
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

export const startsChapter = (block: Block): block is Paragraph & { role: 'h1' | 'h2' } =>
  block.type === 'paragraph' && (block.role === 'h1' || block.role === 'h2');
