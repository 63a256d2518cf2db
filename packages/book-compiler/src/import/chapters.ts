import { quote } from '../fault.ts';
import {
  everyBlock,
  runsOf,
  startsChapter,
  textOf,
  textWithin,
  type Block,
  type Chapter,
  type Manuscript,
} from '../model.ts';
import type { Account } from './account.ts';

function titleIn(blocks: Block[]): string {
  const shown = blocks.filter(({ type }) => type !== 'anchor');
  const isTitle = (block?: Block): boolean => block?.type === 'paragraph' && block.role === 'title';
  const start = shown.findIndex((block) => isTitle(block) || startsChapter(block));
  const end = shown.findIndex((block, place) => place >= start && !isTitle(block));
  return shown
    .slice(start < 0 ? shown.length : start, end < 0 ? undefined : end)
    .map((block) => textOf(runsOf(block)))
    .join(' ');
}

/** Cuts the blocks at each heading, and gives each chapter the notes that it cites. */
function toChapters(blocks: Block[], notes: Map<string, Block[]>): Chapter[] {
  const chapters: Chapter[] = [];
  const numbers = new Map<string, number>();
  let chapter: Chapter = { title: 'Intro', depth: 0, blocks: [], notes: [] };
  let cited = new Set<string>();
  let anchors: Block[] = [];
  let isInPart = false;
  for (const block of blocks) {
    if (block.type === 'anchor') {
      anchors.push(block);
      continue;
    }
    let body: Block[] = [block];
    if (startsChapter(block)) {
      const { role, lang, dir } = block;
      const depth = role === 'h2' && isInPart ? 1 : 0;
      isInPart ||= role === 'h1';
      chapter = { title: textOf(block.runs), depth, lang, dir, blocks: [], notes: [] };
      cited = new Set();
      // A title is plain text, so its pictures and its notes' markers open the chapter.
      const runs = block.runs.filter(({ type }) => type !== 'text' && type !== 'break');
      body = runs.length > 0 ? [{ ...block, role: 'p', runs }] : [];
    }
    if (chapters.at(-1) !== chapter) {
      chapters.push(chapter);
    }
    chapter.blocks.push(...anchors, ...body);
    anchors = [];
    // A note may cite another.
    const runs = everyBlock([block]).flatMap(runsOf);
    for (const run of runs) {
      if (run.type === 'note' && notes.has(run.id) && !cited.has(run.id)) {
        cited.add(run.id);
        const number = numbers.get(run.id) ?? numbers.size + 1;
        numbers.set(run.id, number);
        chapter.notes.push({ id: run.id, number, blocks: notes.get(run.id) ?? [] });
        runs.push(...everyBlock(notes.get(run.id) ?? []).flatMap(runsOf));
      }
    }
  }
  chapter.blocks.push(...anchors);
  return chapters;
}

/** A document's blocks, and its notes by id, become chapters. */
export function divideIntoChapters(
  blocks: Block[],
  notes: Map<string, Block[]>,
  account: Account,
  warn: (text: string) => void,
): Pick<Manuscript, 'title' | 'chapters' | 'hasIntro'> {
  const chapters = toChapters(blocks, notes);
  if (!blocks.some(startsChapter)) {
    warn(
      'It has no headings, so it is one chapter. Give each chapter’s title the style Heading 1, or in Markdown a # before it.',
    );
  }
  for (const { runs } of blocks.filter(startsChapter)) {
    if (runs.some((run) => run.type === 'text' && run.marks.href)) {
      warn(
        `A chapter’s title cannot hold a link, so the one in ${quote(textOf(runs))} is left out.`,
      );
    }
  }
  const cited = new Set(chapters.flatMap((chapter) => chapter.notes.map(({ id }) => id)));
  for (const [, uncited] of [...notes].filter(([id]) => !cited.has(id))) {
    const text = textWithin(uncited);
    account.cover(text);
    warn(`Nothing cites the footnote ${quote(text)}, so it is left out.`);
  }
  const first = blocks.find(({ type }) => type !== 'anchor');
  return {
    title: titleIn(blocks),
    chapters,
    hasIntro: first !== undefined && !startsChapter(first),
  };
}
