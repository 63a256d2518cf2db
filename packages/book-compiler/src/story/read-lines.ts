// Turns one chapter's directives into the lines of a story.
import { parseName, type Statement } from '@parlour/story';
import { quote } from '../fault.ts';
import { plainParagraph } from '../import/paragraphs.ts';
import {
  everyBlock,
  runsOf,
  type Block,
  type Chapter,
  type Directive,
  type PictureRun,
} from '../model.ts';
import type { BookEnemy } from '../resolve/enemies.ts';
import { readChoice, readStatement, remedyFor, type FindChapter } from './statements.ts';

export interface LineReading {
  findChapter: FindChapter;
  enemies: Map<PictureRun, BookEnemy>;
  /** Hears what is wrong, as the end of a sentence that begins with the chapter's title. */
  report(problem: string): void;
}

export const isStoryLine = (block: Block): boolean =>
  block.type === 'directive' || (block.type === 'game' && block.gives !== undefined);

export const enemiesIn = (blocks: Block[], enemies: LineReading['enemies']): BookEnemy[] =>
  everyBlock(blocks)
    .flatMap(runsOf)
    .flatMap((run) => (run.type === 'picture' && enemies.get(run)) || []);

const lineOf = (statement: Statement): Block => ({ type: 'line', statement, number: 0 });

/** Takes story lines out of a table, a note or the like, where they cannot work. */
function removeWithin(blocks: Block[], report: LineReading['report']): Block[] {
  const remedy =
    'has no effect within a table, a note, a list or a quotation. Give it a paragraph of its own.';
  return blocks.flatMap((block): Block | [] => {
    if (block.type === 'directive') {
      report(`${quote(block.typed)} ${remedy}`);
      return [];
    }
    if (block.type === 'game' && block.gives !== undefined) {
      report(`${quote(`gives=${block.gives}`)} ${remedy}`);
    }
    if (block.type === 'table') {
      block.rows.flat().forEach((cell) => (cell.blocks = removeWithin(cell.blocks, report)));
    }
    return 'blocks' in block ? { ...block, blocks: removeWithin(block.blocks, report) } : block;
  });
}

/** Choices are often typed as a list. An item that is nothing but such lines gives way to them. */
function toTopLevel(block: Block, report: LineReading['report']): Block[] {
  if (isStoryLine(block)) {
    return [block];
  }
  const isOnlyLines =
    'blocks' in block &&
    block.blocks.some(isStoryLine) &&
    block.blocks.every((each) => isStoryLine(each) || each.type === 'anchor');
  return isOnlyLines ? block.blocks : removeWithin([block], report);
}

function prizeOf(gives: string | undefined, report: LineReading['report']): string | undefined {
  const name = gives === undefined ? undefined : parseName(gives);
  if (name === null) {
    report(`${quote(`gives=${gives}`)} gives nothing. Write one name, such as gives=ferry.`);
  }
  return name ?? undefined;
}

function readLine(
  directive: Directive,
  above: Block[],
  { findChapter, enemies, report }: LineReading,
): Block[] {
  const { kind, argument, typed } = directive;
  const gives = prizeOf(directive.gives, report);
  if (kind === 'choice') {
    const [label, title] = readChoice(argument);
    const { to, problem } = findChapter(title);
    if (problem) {
      report(
        `the choice ${quote(label)} ${problem}${label === title ? ` ${remedyFor(kind)}` : ''}`,
      );
    }
    return [to === undefined ? plainParagraph('p', label) : lineOf({ kind, label, to })];
  }
  if (kind === 'enemy') {
    // A line that binds no picture has had its warning.
    const enemy = enemiesIn(above, enemies).at(-1);
    return enemy && gives ? [lineOf({ kind, id: enemy.id, gives })] : [];
  }
  const statement = readStatement(directive);
  if (!statement) {
    report(`${quote(typed)} cannot be read, so it is left out. ${remedyFor(kind)}`);
  }
  return statement ? [lineOf(gives ? ({ ...statement, gives } as Statement) : statement)] : [];
}

function readGame(block: Extract<Block, { type: 'game' }>, { report }: LineReading): Block {
  const { game, save } = block.embed;
  if (game === 'word-cloud' && block.gives !== undefined) {
    report('the Word Cloud cannot be won, so it gives nothing. Choose another game.');
  }
  const gives = game === 'word-cloud' ? undefined : prizeOf(block.gives, report);
  const statement: Statement = {
    kind: 'game',
    id: save,
    isFight: game === 'fight' || undefined,
    gives,
  };
  return { ...block, line: { type: 'line', statement, number: 0 } };
}

/** The chapter with no directive left in it, and with an `end` for each `if`. */
export function readLines(chapter: Chapter, reading: LineReading): Chapter {
  const { report } = reading;
  const blocks: Block[] = [];
  /** An `if` that cannot be read takes its `else` and its `end` with it, so all its text is shown. */
  const open: { typed: string; isRead: boolean; hasElse: boolean }[] = [];
  for (const block of chapter.blocks.flatMap((each) => toTopLevel(each, report))) {
    if (block.type !== 'directive') {
      blocks.push(block.type === 'game' ? readGame(block, reading) : block);
      continue;
    }
    const read = readLine(block, blocks, reading);
    const inner = open.at(-1);
    if (block.kind !== 'else' && block.kind !== 'end') {
      blocks.push(...read);
      open.push(
        ...(block.kind === 'if'
          ? [{ typed: block.typed, isRead: read.length > 0, hasElse: false }]
          : []),
      );
    } else if (!inner || (block.kind === 'else' && inner.hasElse)) {
      report(
        `${quote(block.typed)} has no [[if: …]] of its own above it in this chapter, so it is left out.`,
      );
    } else {
      blocks.push(...(inner.isRead ? read : []));
      inner.hasElse = true;
      open.length -= block.kind === 'end' ? 1 : 0;
    }
  }
  for (const { typed, isRead } of open) {
    report(
      `${quote(typed)} is left open, so it reaches to the chapter’s end. Close it with [[end if]].`,
    );
    blocks.push(...(isRead ? [lineOf({ kind: 'end' })] : []));
  }
  const notes = chapter.notes.map((note) => ({
    ...note,
    blocks: removeWithin(note.blocks, report),
  }));
  return { ...chapter, blocks, notes };
}
