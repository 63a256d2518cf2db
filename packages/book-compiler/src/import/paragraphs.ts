import { readDirective } from '../directives.ts';
import { type Block, type Marks, type Paragraph, type Role, type Run } from '../model.ts';

export const PLAIN_MARKS: Marks = {
  bold: false,
  italic: false,
  underline: false,
  strike: false,
  shift: null,
  code: false,
  colour: null,
  highlight: null,
  backdrop: null,
  href: null,
};

export const plainParagraph = (role: Role, text: string): Paragraph => ({
  type: 'paragraph',
  role,
  runs: [{ type: 'text', text, marks: PLAIN_MARKS }],
  align: null,
  indent: 0,
  backdrop: null,
});

export const hasRole = (block: Block | undefined, role: Role): block is Paragraph =>
  block?.type === 'paragraph' && block.role === role;

const isSame = (a: Marks, b: Marks): boolean =>
  a === b || (Object.keys({ ...a, ...b }) as (keyof Marks)[]).every((mark) => a[mark] === b[mark]);

/** The no-break spaces that a line begins with. One alone is only an export's way to write a space. */
function indentOf(line: Run[]): string {
  let indent = '';
  for (const run of line) {
    const text = run.type === 'text' ? run.text : '.';
    indent += /^\s*/.exec(text)?.[0].replace(/[^\u00a0\u2002\u2003\u3000]/g, '');
    if (text.trim()) {
      break;
    }
  }
  return indent === '\u00a0' ? '' : indent;
}

/** Joins the runs of one line that look alike, and then trims it. */
function tidyLine(line: Run[], keepsIndent: boolean): Run[] {
  const joined: Run[] = [];
  let isAfterSpace = true;
  for (const run of line) {
    if (run.type !== 'text') {
      joined.push(run);
      isAfterSpace = false;
      continue;
    }
    const text: string = isAfterSpace ? run.text.trimStart() : run.text.replace(/^\u00a0+/, ' ');
    const last = joined.at(-1);
    if (last?.type === 'text' && isSame(last.marks, run.marks)) {
      last.text += text;
    } else if (text) {
      joined.push({ ...run, text });
    }
    isAfterSpace = text ? text.endsWith(' ') : isAfterSpace;
  }
  const last = joined.at(-1);
  if (last?.type === 'text') {
    last.text = last.text.trimEnd();
  }
  if (keepsIndent && joined[0]?.type === 'text' && joined[0].text) {
    joined.unshift({ type: 'text', text: indentOf(line), marks: PLAIN_MARKS });
  }
  return joined.filter((run) => run.type !== 'text' || run.text);
}

const BLANK = /^[\s\u200b-\u200d\u2060]*$/;

const isBlank = (line: Run[] = []): boolean =>
  line.every((run) => run.type === 'text' && BLANK.test(run.text));

function splitLines(runs: Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    if (run.type === 'break') {
      lines.push([]);
    } else {
      lines.at(-1)?.push(run);
    }
  }
  return lines;
}

export const linesOf = (runs: Run[], keepsIndents = true): Run[][] =>
  splitLines(runs).map((line) => tidyLine(line, keepsIndents));

/** Without the blank lines at either end. */
export function joinLines(lines: Run[][]): Run[] {
  const filled = lines.map((line) => !isBlank(line));
  return lines
    .slice(filled.indexOf(true), filled.lastIndexOf(true) + 1)
    .flatMap((line, number): Run[] => (number > 0 ? [{ type: 'break' }, ...line] : line));
}

/** A paragraph's blocks: none if it is blank, and more than one if a line of it is a directive. */
export function toBlocks(paragraph: Paragraph): Block[] {
  if (isBlank(paragraph.runs)) {
    return [];
  }
  if (paragraph.role === 'code') {
    const runs = joinLines(splitLines(paragraph.runs)).map((run) =>
      run.type === 'text'
        ? { ...run, text: run.text.replaceAll('\u00a0', ' '), marks: { ...run.marks, code: false } }
        : run,
    );
    return [{ ...paragraph, runs: runs.filter((run) => run.type !== 'text' || run.text) }];
  }
  const keepsIndents =
    /^(p|verse)$/.test(paragraph.role) && !/center|right/.test(paragraph.align ?? '');
  const blocks: Block[] = [];
  let lines: Run[][] = [];
  function close(): void {
    const runs = joinLines(lines);
    if (runs.length > 0) {
      const hasWords = runs.some((run) => run.type === 'text' && !BLANK.test(run.text));
      // A heading with no text is only a place for its picture.
      blocks.push({ ...paragraph, runs, role: hasWords ? paragraph.role : 'p' });
    }
    lines = [];
  }
  for (const line of linesOf(paragraph.runs, keepsIndents)) {
    const directive = readDirective(line);
    if (directive) {
      lines.push(line.filter(({ type }) => type !== 'text'));
      close();
      blocks.push(directive);
    } else {
      lines.push(line);
    }
  }
  close();
  return blocks;
}
