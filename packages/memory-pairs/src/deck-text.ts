import Papa from 'papaparse';
import { isHeading } from './headings.ts';
import { DECK_LIMITS } from './own-cards.ts';

/** A text is read with each, and the one that fits the most lines is believed. */
const DELIMITERS = ['\t', ';', ','];

export interface DeckFault {
  reason:
    | 'one-card'
    | 'many-cards'
    | 'open-quote'
    | 'long-card'
    | 'few-pairs'
    | 'many-pairs'
    | 'long-text';
  /** From 1, or `null` where no one line is at fault. */
  line: number | null;
}

export interface DeckReading {
  cards: [string, string][];
  /** The first line, if it was left out as a heading. */
  heading: string[] | null;
  /** The first thing that keeps this from being a deck. */
  fault: DeckFault | null;
}

interface Row {
  line: number;
  cells: string[];
  fault: DeckFault['reason'] | null;
}

function faultIn(cells: string[]): Row['fault'] {
  if (cells.length !== 2) {
    return cells.length < 2 ? 'one-card' : 'many-cards';
  }
  return cells.some((cell) => Array.from(cell).length > DECK_LIMITS.text) ? 'long-card' : null;
}

function rowsOf(typed: string, delimiter: string): Row[] {
  // People type a space after a comma, and CSV would then take a quote for part of the word.
  const quoted = new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*") *(?=${delimiter}|$)`, 'gm');
  const text = typed.replace(quoted, '$1$2');
  const rows: Row[] = [];
  let start = 0;
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = data
        .map((cell) => cell.normalize().trim().replace(/\s+/g, ' '))
        .filter(Boolean);
      if (cells.length > 0) {
        rows.push({ line, cells, fault: errors.length > 0 ? 'open-quote' : faultIn(cells) });
      }
      line += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
      // With a heading, this is one row too many, which is all that need be known.
      if (rows.length > DECK_LIMITS.most + 1) {
        parser.abort();
      }
    },
  });
  return rows;
}

const pairsIn = (rows: Row[]): number =>
  rows.filter(({ cells, fault }) => cells.length === 2 && fault !== 'open-quote').length;

/** The wrong delimiter splits a quoted card, and so leaves its quotes behind. */
const quotesIn = (rows: Row[]): number =>
  rows
    .flatMap(({ cells }) => cells)
    .join()
    .split('"').length;

function findFault(rows: Row[]): DeckFault | null {
  const faulty = rows.find(({ fault }) => fault);
  if (faulty?.fault) {
    return { reason: faulty.fault, line: faulty.line };
  }
  const excess = rows[DECK_LIMITS.most];
  if (excess) {
    return { reason: 'many-pairs', line: excess.line };
  }
  return rows.length < DECK_LIMITS.fewest ? { reason: 'few-pairs', line: null } : null;
}

/**
 * Reads two columns, as pasted from a spreadsheet or typed. Unless `hasHeading` says, the first line
 * is a heading if it has the usual words, or the names of languages as written in `languages`.
 */
export function readDeck(
  text: string,
  { hasHeading, languages = [] }: { hasHeading?: boolean; languages?: readonly string[] } = {},
): DeckReading {
  if (text.length > DECK_LIMITS.json) {
    return { cards: [], heading: null, fault: { reason: 'long-text', line: null } };
  }
  // Excel may begin a file with a byte order mark, or a line that names the delimiter.
  const plain = text.replace(/^\ufeff?(sep=.$)?/m, '').replace(/\r\n?/g, '\n');
  const [all = []] = DELIMITERS.map((delimiter) => rowsOf(plain, delimiter)).sort(
    (one, other) => pairsIn(other) - pairsIn(one) || quotesIn(one) - quotesIn(other),
  );
  const first = all[0]?.fault === 'open-quote' ? undefined : all[0]?.cells;
  const heading =
    first &&
    (hasHeading ?? (first.length === 2 && first.every((cell) => isHeading(cell, languages))))
      ? first
      : null;
  const rows = all.slice(heading ? 1 : 0);
  const cards = rows.flatMap(({ cells, fault }) => (fault ? [] : [cells as [string, string]]));
  return { cards, heading, fault: findFault(rows) };
}

/** Lines that `readDeck` reads back as these cards, with `hasHeading: false`. */
export const writeDeck = (cards: [string, string][]): string =>
  Papa.unparse(cards, {
    delimiter: ', ',
    newline: '\n',
    quotes: (cell: string) => /[,;=]/.test(cell),
  });
