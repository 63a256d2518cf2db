import { Fault, type Warn } from '../../fault.ts';
import type { Manuscript } from '../../model.ts';
import { decodeText } from '../../sources/text-file.ts';
import { divideIntoChapters } from '../chapters.ts';
import { readCascade } from './cascade.ts';
import { extractPictures } from './embedded-pictures.ts';
import { attribute, parseHtml, type Element } from './html.ts';
import { unwrapLinks } from './links.ts';
import { lookOf, PLAIN } from './look.ts';
import { findPageParts } from './page-parts.ts';
import { dropPrintedContents } from './printed-contents.ts';
import { readBlocks, type Reader } from './read-blocks.ts';
import { EXPORT_REMEDY } from './remedy.ts';

/** Reads Google Docs' Web Page download, and any plain HTML page. */
export async function importGoogleDocs(
  name: string,
  bytes: Buffer,
  warnOf: Warn,
): Promise<Manuscript> {
  const warn = (text: string): void => warnOf(name, text);
  const { html, embedded } = extractPictures(await decodeText(name, bytes, warnOf));
  const { body, css } = parseHtml(name, html);
  const empty = new Fault(name, `It has no text and no pictures. ${EXPORT_REMEDY}`);
  if (!body) {
    throw empty;
  }
  if (/class="[^"]*\bdoc-content\b/.test(html) && !/<\/(body|html)>/i.test(html)) {
    // Its end is lost, and with it perhaps the half of the book.
    throw new Fault(
      name,
      'It stops before its end, as an unfinished download does. Download it again.',
    );
  }
  const { skipped, notes: noteBodies } = findPageParts(body, warn);
  const cascade = readCascade(css);
  const reader: Reader = { cascade, skipped, warn, counters: new Map() };
  const page = lookOf(body, cascade.of(body), PLAIN);
  const look = { ...page, marks: { ...page.marks, highlight: null } };
  const blocks = dropPrintedContents(readBlocks(reader, body.childNodes, look));
  const notes = new Map(
    [...noteBodies].map(([id, { childNodes }]) => [id, readBlocks(reader, childNodes, look)]),
  );
  unwrapLinks([...blocks, ...[...notes.values()].flat()]);
  const manuscript = divideIntoChapters(blocks, notes, warn);
  if (manuscript.chapters.length === 0) {
    throw empty;
  }
  return { ...manuscript, lang: attribute(body.parentNode as Element, 'lang'), embedded };
}
