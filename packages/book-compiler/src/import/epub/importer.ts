import { decodeLeniently } from '@parlour/book';
import { Fault, quote } from '../../fault.ts';
import type { Run } from '../../model.ts';
import type { Account } from '../account.ts';
import type { Importer } from '../draft.ts';
import { DATA_URL, embed } from '../html/embedded-pictures.ts';
import { PageParts } from '../html/page-parts.ts';
import { meaningOf, parseHtml, toPage, type Page } from '../html/page.ts';
import { readPages } from '../html/read-pages.ts';
import { allBlocks, joinDrafts, locate } from '../join.ts';
import { Package } from '../package.ts';
import { CONTENTS } from '../printed-contents.ts';
import { attribute, childrenOf, named, type Element } from '../tree.ts';
import { parseXml } from '../xml.ts';
import { applyContents, readNav, readNcx } from './contents.ts';
import { readPublication, type Publication } from './publication.ts';

/** Many EPUBs hold HTML that is not quite XML, which e-readers show all the same. */
function parsePage(name: string, text: string): Element {
  try {
    return parseXml(name, text, true);
  } catch (error) {
    if (error instanceof Fault) {
      throw error;
    }
    return parseHtml(
      name,
      text.replace(/<(title|script|style|a|div|span)(\s[^<>]*)?\/>/g, '<$1$2></$1>'),
    );
  }
}

async function openPage(
  file: Package,
  name: string,
  sheets: Map<string, string>,
): Promise<Page | null> {
  const text = await file.text(name);
  if (text === undefined) {
    throw file.damaged(`its page ${quote(name)} is missing`);
  }
  const root = parsePage(file.name, text);
  const page = toPage(name, root);
  const css: string[] = [];
  for (const link of named(root, 'link').filter(
    (each) => attribute(each, 'rel') === 'stylesheet',
  )) {
    const [sheet] = locate(name, attribute(link, 'href') ?? '');
    sheets.set(sheet, sheets.get(sheet) ?? (await file.text(sheet)) ?? '');
    css.push(sheets.get(sheet) ?? '');
  }
  // In an EPUB that Parlour wrote, the styles are the reader's look and no emphasis, and a title
  // is hidden only because the title page repeats it.
  for (const title of named(root, 'p').filter(
    (p) => attribute(p, 'class') === 'parlour-book-title',
  )) {
    title.attrs = title.attrs.filter((each) => each.name !== 'hidden');
  }
  const authors = css.filter((sheet) => !sheet.includes('.parlour-book-'));
  return page && { ...page, css: [...authors, page.css].join('\n'), isExport: false };
}

const LONGEST_TITLE_PAGE = 400;

/** Whether a page is one that the reader has its own form of. If so, it goes into the report. */
function isReplaced({ name, body }: Page, publication: Publication, account: Account): boolean {
  const [only, ...others] = childrenOf(body);
  const wholes = only && others.length === 0 ? [body, only] : [body];
  const said = [...wholes.map(meaningOf), publication.guide.get(name), attribute(body, 'id')].join(
    ' ',
  );
  const text = new PageParts(account).textOf(body).replace(/\s+/g, ' ').trim();
  const pictures = [...named(body, 'img'), ...named(body, 'image')].map(
    (each) => locate(name, attribute(each, 'src') ?? attribute(each, 'xlink:href') ?? '')[0],
  );
  const hasOwnPicture = pictures.some((picture) => picture !== publication.cover);
  const isTitle =
    /\b(cover|title-?page)\b/.test(said) ||
    /title_page\.xhtml$/.test(name) ||
    (!text && pictures.length > 0 && name === publication.pages[0]);
  const isContents = name === publication.nav && named(body, 'p').length === 0;
  if (!isContents && !(isTitle && !hasOwnPicture && text.length <= LONGEST_TITLE_PAGE)) {
    return false;
  }
  account.hold(text);
  account.leaveOut(isContents ? CONTENTS : 'the title page, as the book has its own', text);
  return true;
}

/** Points a picture at its file within the EPUB, and says whether the run can stay. */
function bindToFile(run: Run, file: Package, warn: (text: string) => void): boolean {
  if (run.type === 'picture') {
    const [, format, data] = DATA_URL.exec(run.src) ?? [];
    const src =
      format && data
        ? embed(file.embedded, format, data)
        : file.picture(decodeLeniently(run.src).normalize());
    if (!src) {
      warn(`The picture ${quote(run.src)} is not within the EPUB, so it is left out.`);
    }
    Object.assign(run, { src, hidesRest: true });
    return src !== null;
  }
  if ('sources' in run) {
    warn(
      `Sounds and films within an EPUB are not read, so ${quote(run.sources[0] ?? '')} is left out.`,
    );
    return false;
  }
  return true;
}

/** Reads a reflowable EPUB 2 or 3. */
export const importEpub: Importer = async (name, bytes, importing) => {
  const { account } = importing;
  const warn = (text: string): void => importing.warn(name, text);
  const file = await Package.open(name, bytes);
  const publication = await readPublication(file);
  const { title, author, lang, blurb, nav, ncx } = publication;
  const sheets = new Map<string, string>();
  const pages: Page[] = [];
  for (const each of publication.pages) {
    const page = await openPage(file, each, sheets);
    if (!page) {
      warn(`Its page ${quote(each)} is a drawing and no text, so it is left out.`);
    } else if (!isReplaced(page, publication, account)) {
      pages.push(page);
    }
  }
  const navPage = nav && file.has(nav) ? await openPage(file, nav, sheets) : null;
  const contents = navPage
    ? readNav(navPage.name, navPage.body)
    : readNcx(ncx ?? '', await file.xml(ncx));

  const drafts = readPages(pages, { ...importing, warn: (_, text) => warn(text) });
  const { blocks, notes } = joinDrafts(drafts);
  for (const block of allBlocks({ blocks, notes }).filter((each) => each.type === 'paragraph')) {
    block.runs = block.runs.filter((run) => bindToFile(run, file, warn));
  }
  return {
    name,
    blocks: applyContents(blocks, contents, account),
    notes,
    title,
    author,
    blurb,
    lang: lang || drafts[0]?.lang,
    dir: drafts[0]?.dir,
    cover: (publication.cover && file.picture(publication.cover)) || undefined,
    embedded: file.embedded,
  };
};
