import { endingsOf, STORY_FORMAT, type Line, type Story, type StoryChapter } from '@parlour/story';
import { checkStory } from '@parlour/story/check';
import { quote } from '../fault.ts';
import { blocksOf, type Chapter, type StoryLine } from '../model.ts';
import { toParts } from '../parts.ts';
import { problemsIn, type Problem } from './findings.ts';
import { enemiesIn, isStoryLine, readLines, type LineReading } from './read-lines.ts';
import { chapterFinder } from './statements.ts';

export interface ResolvedStory {
  rules: Story;
  problems: Problem[];
  /** For the report, such as "3 endings; every path was checked". */
  summary: string;
}

/** Numbers a chapter's lines. Each enemy is one too, since a fight changes the reader's energy. */
function listLines({ title, blocks }: Chapter, enemies: LineReading['enemies']): StoryChapter {
  const parts = toParts(blocks);
  const named = parts.flatMap((part) =>
    part.type === 'line' && part.statement.kind === 'enemy' ? part.statement.id : [],
  );
  const lines: Line[] = [];
  parts.forEach((part, at) => {
    const own: StoryLine | undefined =
      part.type === 'line' ? part : part.type === 'game' ? part.line : undefined;
    if (own) {
      own.number = lines.push({ ...own.statement, at }) - 1;
    }
    for (const { id } of enemiesIn(part.type === 'list' ? part.items : [part], enemies)) {
      lines.push(...(named.includes(id) ? [] : [{ kind: 'enemy', id, at } as const]));
    }
  });
  return { title, blocks: parts.length, lines };
}

/** Reads a book's story lines and checks every path. A book that has none has no story. */
export function resolveStory(
  typed: Chapter[],
  enemies: LineReading['enemies'],
  warn: (text: string) => void,
): { chapters: Chapter[]; story: ResolvedStory | null } {
  if (!typed.some((chapter) => blocksOf(chapter).some(isStoryLine))) {
    return { chapters: typed, story: null };
  }
  const problems: Problem[] = [];
  const findChapter = chapterFinder(typed.map(({ title }) => title));
  const chapters = typed.map((each, chapter) =>
    readLines(each, { findChapter, enemies, report: (text) => problems.push({ chapter, text }) }),
  );
  const rules: Story = {
    format: STORY_FORMAT,
    chapters: chapters.map((chapter) => listLines(chapter, enemies)),
  };
  const findings = checkStory(rules);
  problems.push(...problemsIn(findings, rules));
  problems.sort((a, b) => a.chapter - b.chapter);
  problems.forEach(({ chapter, text }) =>
    warn(`In ${quote(chapters[chapter]?.title ?? '')}, ${text}`),
  );

  const { isComplete, states, reached } = findings;
  const endings = endingsOf(rules).length;
  const checked = isComplete
    ? 'every path was checked'
    : `the check stopped short, at its limit of ${states} states, having reached ${reached} of ${chapters.length} chapters`;
  const summary = `${endings} ending${endings === 1 ? '' : 's'}; ${checked}`;
  // One mistyped line must not turn a plain book into a story.
  const hasLines = rules.chapters.some(({ lines }) =>
    lines.some((line) => (line.kind !== 'game' && line.kind !== 'enemy') || line.gives),
  );
  const plain = chapters.map((chapter) => ({
    ...chapter,
    blocks: chapter.blocks.map((block) =>
      block.type === 'game' ? { ...block, line: undefined } : block,
    ),
  }));
  return hasLines
    ? { chapters, story: { rules, problems, summary } }
    : { chapters: plain, story: null };
}
