import { beginReading, withEnding } from './act.ts';
import { keysOf } from './keys.ts';
import type { Reading, Visit } from './reading.ts';
import { endingsOf, hasNext, type Story } from './story.ts';

/** Where the way that the reader took now leads: that choice, or else the next chapter. */
function leadsTo(story: Story, from: number, via: string | undefined): number | undefined {
  const chapter = story.chapters[from];
  if (via === undefined) {
    return !chapter || hasNext(chapter) ? from + 1 : undefined;
  }
  const line = chapter?.lines[keysOf(story).lines[from]?.indexOf(via) ?? -1];
  return line?.kind === 'choice' ? line.to : undefined;
}

/** The chapters from `start` up to `end`, if each leads plainly on to the next. */
function plainWay(story: Story, start: number, end: number): number[] {
  const between = story.chapters.slice(start, Math.max(start, end));
  const isPlain = between.every(
    (chapter) => hasNext(chapter) && !chapter.lines.some(({ kind }) => kind === 'gate'),
  );
  return isPlain ? between.map((_, place) => start + place) : [];
}

/**
 * Fits a saved reading to this edition. The reader keeps their place and their path, wherever its
 * chapters have moved. One that was added along it counts as read, and one that is gone is dropped.
 */
export function resume(story: Story, saved: Reading): Reading {
  const { chapters, chapterOf } = keysOf(story);
  const known = new Set(saved.visits.map(({ chapter }) => chapter));
  const isNew = (chapter: number): boolean =>
    chapter < chapters.length && !known.has(chapters[chapter] ?? '');
  const visits: Visit[] = [];
  let last = -1;
  for (const { via, ...visit } of saved.visits) {
    const expected = saved.given && last < 0 ? undefined : leadsTo(story, last, via);
    // A chapter that is missing from where a new one stands has been renamed.
    const chapter =
      chapterOf.get(visit.chapter) ??
      (expected !== undefined && isNew(expected) ? expected : undefined);
    if (chapter === undefined) {
      continue;
    }
    const added = plainWay(story, expected ?? chapter, chapter).filter(isNew);
    const way = [
      ...added.map((each) => ({ chapter: chapters[each] ?? '' })),
      { ...visit, chapter: chapters[chapter] ?? '' },
    ];
    visits.push(
      ...way.map((each, place) =>
        place === 0 && via !== undefined && last >= 0 ? { ...each, via } : each,
      ),
    );
    last = chapter;
  }
  const titles = endingsOf(story);
  const endings = saved.endings.filter((title) => titles.includes(title));
  return withEnding(story, {
    ...(visits.length > 0 ? { ...saved, visits } : beginReading(story)),
    endings,
  });
}
