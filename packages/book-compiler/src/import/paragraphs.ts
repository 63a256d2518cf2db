import { readDirective } from '../directives.ts';
import { type Block, type Marks, type Paragraph, type Run } from '../model.ts';

const isSame = (a: Marks, b: Marks): boolean =>
  a === b || (Object.keys({ ...a, ...b }) as (keyof Marks)[]).every((mark) => a[mark] === b[mark]);

/** Joins the runs of one line that look alike, and then trims it. */
function tidyLine(line: Run[]): Run[] {
  const joined: Run[] = [];
  let isAfterSpace = true;
  for (const run of line) {
    if (run.type !== 'text') {
      joined.push(run);
      isAfterSpace = false;
      continue;
    }
    const text: string = isAfterSpace ? run.text.trimStart() : run.text;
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
  return joined.filter((run) => run.type !== 'text' || run.text);
}

const BLANK = /^[\s\u200b-\u200d\u2060]*$/;

const isBlank = (line: Run[] = []): boolean =>
  line.every((run) => run.type === 'text' && BLANK.test(run.text));

export function linesOf(runs: Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    if (run.type === 'break') {
      lines.push([]);
    } else {
      lines.at(-1)?.push(run);
    }
  }
  return lines.map(tidyLine);
}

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
  for (const line of linesOf(paragraph.runs)) {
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
