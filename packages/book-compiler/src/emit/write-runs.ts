import type { ElementContent } from 'hast';
import { groupByLink, hrefOf, type Run, type TextRun } from '../model.ts';
import { inkStyle, shadingStyle } from '../colours.ts';
import { element, text } from './markup.ts';

/** Writes anything but text. `isInline` says that words stand beside it. */
export type RunWriter = (run: Exclude<Run, TextRun>, isInline: boolean) => ElementContent;

function writeText({ text: words, marks }: TextRun): ElementContent {
  const { bold, italic, underline, strike, shift, code, colour, highlight, backdrop, lang, dir } =
    marks;
  const tags = [
    code && 'code',
    shift,
    strike && 's',
    underline && 'u',
    italic && 'em',
    bold && 'strong',
  ];
  const styled = tags.reduce<ElementContent>(
    (inner, tag) => (tag ? element(tag, {}, [inner]) : inner),
    text(words),
  );
  const marked = lang || dir ? element('span', { lang, dir }, [styled]) : styled;
  if (highlight) {
    return element('mark', { style: shadingStyle(highlight, colour) }, [marked]);
  }
  return colour ? element('span', { style: inkStyle(colour, backdrop) }, [marked]) : marked;
}

export function writeRuns(runs: Run[], writer: RunWriter): ElementContent[] {
  const hasWords = runs.some(({ type }) => type === 'text');
  return groupByLink(runs).flatMap((group) => {
    const content = group.map((run) =>
      run.type === 'text' ? writeText(run) : writer(run, hasWords),
    );
    const href = hrefOf(group[0]);
    const rel = href?.startsWith('http') ? ['noreferrer'] : undefined;
    return href ? element('a', { href, rel }, content) : content;
  });
}
