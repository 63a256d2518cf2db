import type { Warn } from '../../fault.ts';
import { everyBlock, runsOf, textOf, type Run } from '../../model.ts';
import { joinLines, linesOf } from '../paragraphs.ts';
import { readCascade } from './cascade.ts';
import { Account } from '../account.ts';
import { unwrapLinks } from './links.ts';
import { PLAIN } from './look.ts';
import { skipMargins } from './margins.ts';
import { findNotes } from './notes.ts';
import { PageParts } from './page-parts.ts';
import { parseHtml, toPage } from './page.ts';
import { skipPrivateParts } from './private-parts.ts';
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
  const page = toPage(name, parseHtml(name, html));
  if (!page) {
    return [];
  }
  const { body, css, isExport } = page;
  const parts = new PageParts(new Account());
  skipPrivateParts(body, parts);
  findNotes([page], parts);
  skipMargins(page, parts, warn);
  const reader = {
    cascade: readCascade(css),
    parts,
    isExport,
    warn,
    counters: new Map(),
    isPoem: true,
  };
  const blocks = readBlocks(reader, body.childNodes, { ...PLAIN, keepsLines: true });
  unwrapLinks(everyBlock(blocks));
  const paragraphs = everyBlock(blocks)
    .filter((block) => block.type === 'paragraph')
    .map((block) =>
      runsOf(block).map((run) =>
        run.type === 'text' && /^(h\d|title|subtitle)$/.test(block.role)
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
