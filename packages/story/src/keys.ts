// A saved reading names chapters and lines by what they say, since a new edition may renumber them.
import { changedBy, linesOf, testedBy, type Line, type Story } from './story.ts';

/** Namesakes are numbered. */
function distinct(keys: string[]): string[] {
  const copies = new Map<string, number>();
  return keys.map((key) => {
    const copy = (copies.get(key) ?? 0) + 1;
    copies.set(key, copy);
    return copy > 1 ? `${key}\n${copy}` : key;
  });
}

function nameOf(line: Line): string {
  if (line.kind === 'choice') {
    return line.label;
  }
  return (
    changedBy(line) ??
    ('id' in line ? line.id : 'question' in line ? line.question : testedBy(line).join())
  );
}

export interface Keys {
  chapters: string[];
  /** By chapter, and then by line. */
  lines: string[][];
  chapterOf: Map<string, number>;
  /** The names that any condition tests. */
  tested: Set<string>;
}

const known = new WeakMap<Story, Keys>();

export function keysOf(story: Story): Keys {
  let keys = known.get(story);
  if (!keys) {
    const chapters = distinct(story.chapters.map(({ title }) => title));
    keys = {
      chapters,
      lines: story.chapters.map(({ lines }) =>
        distinct(lines.map((line) => `${line.kind}:${nameOf(line)}`)),
      ),
      chapterOf: new Map(chapters.map((key, chapter) => [key, chapter])),
      tested: new Set(linesOf(story).flatMap(testedBy)),
    };
    known.set(story, keys);
  }
  return keys;
}
