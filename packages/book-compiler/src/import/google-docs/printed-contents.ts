import { startsChapter, textOf, type Block, type Paragraph } from '../../model.ts';

interface Line {
  target: string;
  text: string;
  hasPage: boolean;
}

const PAGE = /^[\s.…·_–-]*(\d+|[ivxlc]+)?\s*$/i;

/** A paragraph that holds only a link to a heading, and perhaps a page number. */
function asLine({ runs }: Paragraph): Line | null {
  const linked = runs.filter((run) => run.type === 'text' && run.marks.href?.startsWith('#h.'));
  const first = linked[0];
  if (first?.type !== 'text') {
    return null;
  }
  const rest = textOf(runs.filter((run) => !linked.includes(run)));
  if (!PAGE.test(rest) || runs.some(({ type }) => type === 'picture')) {
    return null;
  }
  const text = textOf(linked);
  return {
    target: first.marks.href?.slice(1) ?? '',
    text,
    hasPage: /\w/.test(rest) || /\d$/.test(text),
  };
}

/** By its id, the text of each heading. */
function headingsIn(blocks: Block[]): Map<string, string> {
  const headings = new Map<string, string>();
  blocks.forEach((block, place) => {
    const next = blocks[place + 1];
    if (block.type === 'anchor' && next?.type === 'paragraph') {
      headings.set(block.id, textOf(next.runs));
    }
  });
  return headings;
}

/**
 * Drops each run of such paragraphs. A lone link stays, and so does a story's choice of ways on,
 * such as "Open the door" and "Run", which neither repeats a heading nor has page numbers.
 */
export function dropPrintedContents(blocks: Block[]): Block[] {
  const headings = headingsIn(blocks);
  const dropped = new Set<Block>();
  let run = new Map<Block, Line>();
  const targets = new Set<string>();
  let hasBegun = false;
  function closeRun(): void {
    const isContents = [...run.values()].some(
      ({ target, text, hasPage }) => !hasBegun || hasPage || headings.get(target) === text,
    );
    if (run.size > 1 && isContents) {
      run.forEach((_, block) => dropped.add(block));
    }
    run = new Map();
    targets.clear();
  }
  for (const block of blocks) {
    const line = block.type === 'paragraph' && block.role === 'p' ? asLine(block) : null;
    if (line) {
      // Contents name each heading once, so this link only stands beside them.
      if (targets.has(line.target)) {
        closeRun();
      }
      run.set(block, line);
      targets.add(line.target);
    } else if (block.type !== 'anchor') {
      closeRun();
      hasBegun ||= startsChapter(block);
    }
  }
  closeRun();
  return blocks.filter((block) => !dropped.has(block));
}
