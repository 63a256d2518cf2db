// A table of contents that does not say what it is must be told from a story's choice of ways on.
import { decodeLeniently } from '@parlour/book';
import { hrefOf, runsOf, startsChapter, textOf, textWithin, type Block } from '../model.ts';
import type { Account } from './account.ts';

export const CONTENTS = 'a printed table of contents';

interface Heading {
  /** Among the blocks. */
  place: number;
  text: string;
}

interface Line {
  block: Block;
  heading: Heading;
  /** Whether it says what its heading says, but for numbers before and after. */
  repeats: boolean;
  hasPage: boolean;
}

const PAGE = /^[\s.…·_–-]*(\d+|[ivxlc]+)?\s*$/i;
/** No more lines than this may be a choice, though they name every chapter that follows. */
const MOST_CHOICES = 3;

function headingsIn(blocks: Block[]): Map<string, Heading> {
  const headings = new Map<string, Heading>();
  let ids: string[] = [];
  blocks.forEach((block, place) => {
    if (block.type === 'anchor') {
      ids.push(block.id);
      return;
    }
    if (block.type === 'paragraph' && /^(h\d|title)$/.test(block.role)) {
      const heading = { place, text: textOf(block.runs) };
      ids.forEach((id) => headings.set(`#${id}`, heading));
    }
    ids = [];
  });
  return headings;
}

/** A paragraph or an item that holds only a link to a heading, and perhaps a page number. */
function asLine(block: Block, headings: Map<string, Heading>): Line | null {
  const runs = block.type === 'item' ? block.blocks.flatMap(runsOf) : runsOf(block);
  const href = runs.map(hrefOf).find(Boolean);
  const heading = href && headings.get(decodeLeniently(href));
  if (!heading || startsChapter(block) || runs.some(({ type }) => type === 'picture')) {
    return null;
  }
  if (!PAGE.test(textOf(runs.filter((run) => hrefOf(run) !== href)))) {
    return null;
  }
  const text = textOf(runs);
  const start = text.indexOf(heading.text);
  const after = text.slice(start + heading.text.length);
  const repeats = start >= 0 && /^[\d.\s]*$/.test(text.slice(0, start)) && PAGE.test(after);
  return { block, heading, repeats, hasPage: repeats ? /\w/.test(after) : /\d$/.test(text) };
}

/** `before` is the block above the lines, and `chapters` the places of all the chapters' headings. */
function isContents(
  lines: Line[],
  before: Block | undefined,
  chapters: number[],
  end: number,
): boolean {
  if (lines.length < 2 || lines.filter(({ repeats }) => repeats).length * 2 <= lines.length) {
    return false;
  }
  if (lines.every(({ hasPage }) => hasPage)) {
    return true;
  }
  const prose = before?.type === 'paragraph' && before.role === 'p' ? textOf(before.runs) : '';
  const isAtFront = !/[.!?:…]["”’»]?$/.test(prose) && (chapters[1] ?? end) >= end;
  if (!isAtFront && (lines.length <= MOST_CHOICES || /[?…]$/.test(prose))) {
    return false;
  }
  const listed = new Set(lines.map(({ heading }) => heading.place));
  const following = chapters.filter((place) => place >= end);
  return following.length > 0 && following.every((place) => listed.has(place));
}

/** Drops each run of links that repeats the headings in order: all of them, or with page numbers. */
export function dropPrintedContents(blocks: Block[], account: Account): Block[] {
  const headings = headingsIn(blocks);
  const placesOf = (role: string): number[] =>
    blocks.flatMap((block, place) => (startsChapter(block) && block.role === role ? place : []));
  const tops = placesOf('h1');
  const chapters =
    tops.length > 1
      ? tops
      : placesOf('h2')
          .concat(tops)
          .sort((a, b) => a - b);
  const dropped = new Set<Block>();
  let lines: Line[] = [];
  let before: Block | undefined;
  function close(end: number): void {
    for (const { block } of isContents(lines, before, chapters, end) ? lines : []) {
      dropped.add(block);
      account.leaveOut(CONTENTS, textWithin([block]));
    }
    lines = [];
  }
  blocks.forEach((block, place) => {
    if (block.type === 'anchor') {
      return;
    }
    const line = asLine(block, headings);
    if (!line || line.heading.place <= (lines.at(-1)?.heading.place ?? -1)) {
      close(place);
    }
    if (line) {
      lines.push(line);
    } else {
      before = block;
    }
  });
  close(blocks.length);
  return blocks.filter((block) => !dropped.has(block));
}
