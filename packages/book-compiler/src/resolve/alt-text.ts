import { quote } from '../fault.ts';
import { blocksOf, runsOf, type Chapter } from '../model.ts';

/** One line for the whole book, since an export may have a hundred such pictures. */
export function warnOfMissingAlt(chapters: Chapter[], warn: (text: string) => void): void {
  const places = chapters.flatMap((chapter) =>
    blocksOf(chapter)
      .flatMap(runsOf)
      .filter((run) => run.type === 'picture' && !run.alt && !run.isSymbol)
      .map(() => chapter.title),
  );
  const [first] = places;
  if (first !== undefined) {
    const which =
      places.length === 1
        ? `A picture in ${quote(first)} has no alt text`
        : `${places.length} pictures have no alt text, the first in ${quote(first)}`;
    warn(`${which}. Describe each, for readers who cannot see it.`);
  }
}
