import type { ElementContent } from 'hast';
import { textOf, type Run, type TextRun } from './blocks.ts';
import { inkStyle, shadingStyle } from './colours.ts';
import { element, text } from './markup.ts';

export interface RunWriter {
  /** Where a link leads, or `null` to leave its words plain. */
  link(href: string, words: string): string | null;
  /** Anything but text. `isInline` says that words stand beside it. */
  other(run: Exclude<Run, TextRun>, isInline: boolean): ElementContent | null;
}

function writeText({ text: words, marks }: TextRun): ElementContent {
  const { bold, italic, underline, strike, shift, colour, highlight, backdrop } = marks;
  const tags = [shift, strike && 's', underline && 'u', italic && 'em', bold && 'strong'];
  const marked = tags.reduce<ElementContent>(
    (inner, tag) => (tag ? element(tag, {}, [inner]) : inner),
    text(words),
  );
  if (highlight) {
    return element('mark', { style: shadingStyle(highlight, colour) }, [marked]);
  }
  return colour ? element('span', { style: inkStyle(colour, backdrop) }, [marked]) : marked;
}

const hrefOf = (run: Run | undefined): string | null =>
  run?.type === 'text' ? run.marks.href : null;

export function writeRuns(runs: Run[], writer: RunWriter): ElementContent[] {
  const hasWords = runs.some(({ type }) => type === 'text');
  const groups: Run[][] = [];
  runs.forEach((run, place) => {
    // An export cuts one link into several wherever its look changes.
    if (hrefOf(run) !== null && hrefOf(run) === hrefOf(runs[place - 1])) {
      groups.at(-1)?.push(run);
    } else {
      groups.push([run]);
    }
  });
  return groups.flatMap((group) => {
    const content = group.flatMap((run) =>
      run.type === 'text' ? writeText(run) : (writer.other(run, hasWords) ?? []),
    );
    const typed = hrefOf(group[0]);
    const href = typed !== null && textOf(group) ? writer.link(typed, textOf(group)) : null;
    const rel = href?.startsWith('http') ? ['noreferrer'] : undefined;
    return href ? element('a', { href, rel }, content) : content;
  });
}
