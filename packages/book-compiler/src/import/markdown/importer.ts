import path from 'node:path';
import { checkSize, LIMITS } from '../../limits.ts';
import { startsChapter, textOf, type Block, type Manuscript } from '../../model.ts';
import { titleCase } from '../../sources/meta.ts';
import { decodeText } from '../../sources/text-file.ts';
import type { Draft, Importer, Importing } from '../draft.ts';
import { embed } from '../html/embedded-pictures.ts';
import { parseHtml, toPage, type Page } from '../html/page.ts';
import { readPages } from '../html/read-pages.ts';
import { hasRole, plainParagraph } from '../paragraphs.ts';
import { readFrontMatter } from './front-matter.ts';
import { renderMarkdown } from './render.ts';

/** A picture in base 64, as the address of an image, of a definition or of an `img` tag. */
const DATA_URL = /(\]\(<?|\]:\s?<?|src=["'])data:image\/(\w+)[\w+;=-]*;base64,([\w+/=]+)/g;

/** A Mac types a no-break space while Option is still down from `#`, and so does text from the web. */
const MARK_BEFORE_NO_BREAK = /^( *(?:#{1,6}|[-*+>]|\d+[.)]))\u00a0/gm;

const isShown = ({ type }: Block): boolean => type !== 'anchor';

/** In a file that is a whole book, one `#` heading above all the `##` headings is its title. */
function takeTitle(draft: Draft, { account }: Importing): Draft {
  const [first, next] = draft.blocks.filter(isShown);
  const [, ...others] = draft.blocks.filter(startsChapter);
  if (!hasRole(first, 'h1') || others.length === 0 || others.some(({ role }) => role === 'h1')) {
    return draft;
  }
  const title = textOf(first.runs);
  if (draft.title && draft.title !== title) {
    return draft;
  }
  if (!hasRole(next, 'h2') || first.runs.some(({ type }) => type !== 'text')) {
    Object.assign(first, { role: 'title' });
    return draft;
  }
  account.leaveOut('the heading that gives the book its title', title);
  return { ...draft, title, blocks: draft.blocks.filter((block) => block !== first) };
}

/** Each of several files begins a chapter. Without a heading, its title or its name serves. */
function openChapter(draft: Draft, { account }: Importing): Draft {
  const first = draft.blocks.find(isShown);
  if (!first) {
    return draft;
  }
  if (startsChapter(first)) {
    return textOf(first.runs) === draft.title ? { ...draft, title: undefined } : draft;
  }
  if (draft.author && draft.title) {
    // This file speaks for the whole book.
    return draft;
  }
  const stem = path.posix.parse(draft.name).name;
  const title =
    draft.title || titleCase(stem.replace(/^\d+[\s._-]+(?=\S)/, '').replaceAll('-', ' '));
  account.hold(title);
  return { ...draft, title: undefined, blocks: [plainParagraph('h1', title), ...draft.blocks] };
}

export const importMarkdown: Importer = async (name, bytes, importing) => {
  const { warn, account } = importing;
  const embedded: Manuscript['embedded'] = new Map();
  const text = (await decodeText(name, bytes, warn)).replace(
    DATA_URL,
    (_, start: string, format: string, data: string) => start + embed(embedded, format, data),
  );
  checkSize({ name, size: text.length }, LIMITS.markupBytes);
  const { said, body } = await readFrontMatter(name, text, importing);
  const html = renderMarkdown(name, body.replace(MARK_BEFORE_NO_BREAK, '$1 '), account);
  html.match(/<!--/g)?.forEach(() => account.withhold('comment'));
  const page = toPage(
    name,
    parseHtml(name, `<!doctype html><body dir="${said.dir ?? ''}">${html}`),
  ) as Page;
  const [read] = readPages([{ ...page, isExport: false }], importing) as [Draft];
  const cover = said.cover && path.posix.join(path.posix.dirname(name), said.cover);
  const draft = { ...read, ...said, cover, embedded };
  return importing.isOneOfMany ? openChapter(draft, importing) : takeTitle(draft, importing);
};
