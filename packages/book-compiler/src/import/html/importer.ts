import { Fault } from '../../fault.ts';
import { decodeText } from '../../sources/text-file.ts';
import type { Importer } from '../draft.ts';
import { extractPictures } from './embedded-pictures.ts';
import { parseHtml, toPage } from './page.ts';
import { readPages } from './read-pages.ts';
import { openTabs } from './tabs.ts';

/** Reads Google Docs' Web Page download, and the HTML of Word, LibreOffice, pandoc or an author. */
export const importHtml: Importer = async (name, bytes, importing) => {
  const { html, embedded } = extractPictures(await decodeText(name, bytes, importing.warn));
  const page = toPage(name, parseHtml(name, html));
  if (/class="[^"]*\bdoc-content\b/.test(html) && !/<\/(body|html)>/i.test(html)) {
    // Its end is lost, and with it perhaps the half of the book.
    throw new Fault(
      name,
      'It stops before its end, as an unfinished download does. Download it again.',
    );
  }
  const [draft = { name, blocks: [], notes: new Map() }] = readPages(page ? [page] : [], importing);
  const blocks = page?.isExport ? openTabs(draft.blocks, importing.account) : draft.blocks;
  return { ...draft, blocks, embedded };
};
