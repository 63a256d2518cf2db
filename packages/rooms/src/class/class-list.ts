import { LONGEST_NAME } from '@parlour/core';
import Papa from 'papaparse';
import { LONGEST_CLASS_LIST } from './types.ts';

const LONGEST_TEXT = 200_000;

/** Headings as teachers and school offices write them, without spaces or signs. */
const FIRST_NAME = /^(first|given|fore|preferred|christian|vor|ruf)(names?|namen?)$/;
const LAST_NAME = /^(last|sur|family|nach|familien|zu)(names?|namen?)$/;
const WHOLE_NAME =
  /^((full|pupils?|students?|childs?|schüler)?(names?|namen)(des.+|der.+|of.+)?|pupils?|students?|child(ren)?|kind(er)?|schüler(in(nen)?)?)$/;
/** A line above the names, such as "Class 2b" or "Klassenliste". */
const TITLE =
  /^((class|year|grade|group|form|register|roster|klasse|gruppe|schuljahr|stand|teacher|lehrer(in)?)\b|(class|name|klassen|schüler|namens?) ?list)|\b(class|klasse)\b|\d{4}|^\d+ ?[a-z]$|:$/i;

export interface ClassListReading {
  /** Two children of one name are told apart by a number. */
  names: string[];
  /** The title and heading lines that were left out. */
  skipped: string[];
  fault: {
    reason:
      | 'no-names'
      | 'many-names'
      | 'long-name'
      | 'not-a-name'
      | 'open-quote'
      | 'bad-letters'
      | 'which-column';
    /** From 1, or `null` where no one line is at fault. */
    line: number | null;
  } | null;
}

interface Row {
  line: number;
  cells: string[];
  hasOpenQuote: boolean;
}

const tidy = (cell: string): string =>
  cell
    .normalize()
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const hasLetter = (cell: string): boolean => /\p{L}/u.test(cell);

/** Leaves out a register's numbers, dates of birth, classes, addresses and one-letter marks. */
const mayBeName = (cell: string): boolean =>
  /^[^\d@]*$/.test(cell) && hasLetter(cell) && !/^[mwfd]$/i.test(cell);

const withoutBullet = (cell: string): string =>
  cell.replace(/^(\d+[.)]?\s+|\d+[.)]|[-–•*]\s+)/, '');

function rowsOf(text: string): { rows: Row[]; delimiter: string } {
  const lines = text.split(/\r\n|\r|\n/);
  const linesWith = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const delimiter = ['\t', ';', ','].reduce((best, sign) =>
    linesWith(sign) > linesWith(best) ? sign : best,
  );
  // No name has a line break, so each line is read alone and keeps its number.
  const rows = lines.map((line, at) => {
    const { data, errors } = Papa.parse<string[]>(line.replace(/^ +/, ''), { delimiter });
    const hasOpenQuote = errors.some(({ code }) => code === 'MissingQuotes');
    return { line: at + 1, cells: (data[0] ?? []).map(tidy), hasOpenQuote };
  });
  const isContent = ({ cells }: Row): boolean =>
    cells.some(Boolean) && !/^(sep=|#\s)/i.test(cells[0] ?? '');
  return { rows: rows.filter(isContent), delimiter };
}

/** The columns that make a name, first name first, if this row is a heading. */
function nameColumns({ cells }: Row): number[] {
  const keys = cells.map((cell) => cell.toLowerCase().replace(/\P{L}/gu, ''));
  const [first = -1, last = -1, whole = -1] = [FIRST_NAME, LAST_NAME, WHOLE_NAME].map((heading) =>
    keys.findIndex((key) => heading.test(key)),
  );
  // Beside a first name, "Name" is the surname.
  const columns = first >= 0 ? [first, last >= 0 ? last : whole] : [whole >= 0 ? whole : last];
  return columns.filter((column) => column >= 0);
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** Without a heading, a row's one or two words of a name. `null` if it has more that could be. */
function nameIn(row: Row, delimiter: string): string | null {
  const cells = filled(row).map(withoutBullet);
  const parts = cells.length === 1 ? cells : cells.filter(mayBeName);
  return parts.length > 2 ? null : parts.join(delimiter === ',' ? ', ' : ' ');
}

function numbered(names: string[]): string[] {
  const used = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (let number = 2; used.has(distinct.toLowerCase()); number += 1) {
      distinct = `${Array.from(name)
        .slice(0, LONGEST_NAME - 4)
        .join('')} ${number}`;
    }
    used.add(distinct.toLowerCase());
    return distinct;
  });
}

function faultIn(
  name: string | null,
  row: Row,
): NonNullable<ClassListReading['fault']>['reason'] | null {
  if (row.hasOpenQuote || name === null) {
    return row.hasOpenQuote ? 'open-quote' : 'which-column';
  }
  if (/[\ufffd\p{Cc}]/u.test(name)) {
    return 'bad-letters';
  }
  return !hasLetter(name)
    ? 'not-a-name'
    : Array.from(name).length > LONGEST_NAME
      ? 'long-name'
      : null;
}

/** Reads a class list as it is typed, pasted from a spreadsheet, or saved as CSV. */
export function readClassList(text: string): ClassListReading {
  const failed = (fault: ClassListReading['fault']): ClassListReading => ({
    names: [],
    skipped: [],
    fault,
  });
  if (text.length > LONGEST_TEXT || text.includes('\0')) {
    return failed({ reason: text.includes('\0') ? 'bad-letters' : 'many-names', line: null });
  }
  const { rows, delimiter } = rowsOf(text);
  const heading = rows.slice(0, 10).find((row) => nameColumns(row).length > 0);
  const columns = heading && nameColumns(heading);
  const isTitle = (row: Row): boolean =>
    TITLE.test(filled(row)[0] ?? '') &&
    (filled(row).length === 1 || !filled(row).slice(1).some(mayBeName));
  const firstName = heading ? rows.indexOf(heading) + 1 : rows.findIndex((row) => !isTitle(row));
  // A printed register repeats its heading on every page.
  let body =
    firstName < 0
      ? []
      : rows.slice(firstName).filter(({ cells }) => String(cells) !== String(heading?.cells));
  const [only] = body;
  if (!heading && only && body.length === 1 && filled(only).length > 2) {
    body = filled(only).map((cell) => ({ ...only, cells: [cell] }));
  }
  const names: string[] = [];
  for (const row of body) {
    // Under a heading of one column, a comma belongs to the name.
    const name =
      columns && heading.cells.length > 1
        ? columns.flatMap((column) => row.cells[column] || []).join(' ')
        : nameIn(row, delimiter);
    const reason = faultIn(name, row);
    if (reason) {
      return failed({ reason, line: row.line });
    }
    names.push(name ?? '');
  }
  if (names.length === 0 || names.length > LONGEST_CLASS_LIST) {
    return failed({ reason: names.length === 0 ? 'no-names' : 'many-names', line: null });
  }
  const skipped = rows.slice(0, firstName).map((row) => filled(row).join(' '));
  return { names: numbered(names), skipped, fault: null };
}
