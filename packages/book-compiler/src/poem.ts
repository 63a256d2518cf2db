import { everyBlock, runsOf, textOf, type Run } from './blocks.ts';
import { findApparatus, isExport } from './apparatus.ts';
import { readCascade } from './cascade.ts';
import type { Warn } from './fault.ts';
import { parseHtml } from './html.ts';
import { resolveLink } from './links.ts';
import { PLAIN } from './look.ts';
import { text, toSafeHtml } from './markup.ts';
import { readBlocks } from './read-blocks.ts';
import { joinLines, linesOf } from './runs.ts';
import { writeRuns } from './write-runs.ts';

function versesOf(runs: Run[]): Run[][] {
  const lines = linesOf(runs);
  return textOf(runs) ? linesOf(joinLines(lines)) : [[]];
}

/**
 * A poem as a fragment whose line ends are `\n`. It may be typed as plain lines, or saved as a
 * page with a paragraph for each line or each stanza. An empty one gives an empty string.
 */
export function compilePoem(name: string, html: string, warnOf: Warn): string {
  const warn = (message: string): void => warnOf(name, message);
  const { body, css } = parseHtml(name, html);
  if (!body) {
    return '';
  }
  // In a poem that is typed rather than exported, a `div` is a stanza and no page header.
  const { skipped } = findApparatus(body, warn, isExport(body));
  const reader = { cascade: readCascade(css), skipped, warn, counters: new Map(), isVerse: true };
  const paragraphs = everyBlock(readBlocks(reader, body.childNodes, { ...PLAIN, keepsLines: true }))
    .filter((block) => block.type === 'paragraph')
    .map((block) =>
      runsOf(block).map((run) =>
        run.type === 'text' && block.role !== 'p'
          ? { ...run, marks: { ...run.marks, bold: true } }
          : run,
      ),
    );
  if (paragraphs.flat().some(({ type }) => type !== 'text' && type !== 'break')) {
    warn('A poem holds only text, so its pictures, sounds and notes are left out.');
  }
  const verses = paragraphs.map(versesOf);
  const areStanzas = verses.some((lines) => lines.length > 1);
  const lines = areStanzas
    ? verses.filter((stanza) => stanza.flat().length > 0).flatMap((stanza) => [...stanza, []])
    : verses.flat();
  return toSafeHtml(
    writeRuns(joinLines(lines), {
      link: (href) => resolveLink(href, new Map()),
      other: ({ type }) => (type === 'break' ? text('\n') : null),
    }),
  );
}
