import { quote } from '../fault.ts';
import type { Account } from '../import/account.ts';
import { blocksOf, textWithin, type Chapter, type Manuscript } from '../model.ts';

/** Checks that every word of the manuscript is in these chapters, or in a line of the report. */
export function audit(
  account: Account,
  manuscript: Manuscript,
  chapters: Chapter[],
  warn: (text: string) => void,
): void {
  // Each directive has by now had its effect, or its warning.
  const directives = manuscript.chapters
    .flatMap(blocksOf)
    .filter(({ type }) => type === 'directive');
  account.cover(textWithin(directives));
  chapters.slice(manuscript.hasIntro ? 1 : 0).forEach(({ title }) => account.cover(title));
  const notes = new Map(
    chapters.flatMap((chapter) => chapter.notes.map((note) => [note.id, note])),
  );
  [...chapters, ...notes.values()].forEach(({ blocks }) => account.cover(textWithin(blocks)));
  const lost = account.lost();
  if (lost.length > 0) {
    warn(
      `Some words could not be carried into the book: ${quote(lost.join(' '))}. Find them in the manuscript, and make them ordinary paragraphs.`,
    );
  }
}
