import type { Warn } from '../../fault.ts';
import { everyBlock, runsOf, textOf, type Run } from '../../model.ts';
import { joinLines, linesOf } from '../paragraphs.ts';
import { readCascade } from './cascade.ts';
import { parseHtml } from './html.ts';
import { unwrapLinks } from './links.ts';
import { PLAIN } from './look.ts';
import { findPageParts, isExport } from './page-parts.ts';
import { readBlocks } from './read-blocks.ts';

function versesOf(runs: Run[]): Run[][] {
  const lines = linesOf(runs);
  return textOf(runs) ? linesOf(joinLines(lines)) : [[]];
}

/**
 * A poem's words and line breaks. It may be typed as plain lines, or saved as a
 * page with a paragraph for each line or each stanza.
 */
export function importPoem(name: string, html: string, warnOf: Warn): Run[] {
  const warn = (message: string): void => warnOf(name, message);
  const { body, css } = parseHtml(name, html);
  if (!body) {
    return [];
  }
  // In a poem that is typed rather than exported, a `div` is a stanza and no page header.
  const { skipped } = findPageParts(body, warn, isExport(body));
  const reader = { cascade: readCascade(css), skipped, warn, counters: new Map(), isVerse: true };
  const blocks = readBlocks(reader, body.childNodes, { ...PLAIN, keepsLines: true });
  unwrapLinks(blocks);
  const paragraphs = everyBlock(blocks)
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
  return joinLines(lines).filter(({ type }) => type === 'text' || type === 'break');
}
