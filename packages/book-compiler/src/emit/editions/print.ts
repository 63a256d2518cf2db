import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { element, text } from '../markup.ts';
import { headingOf, listOfChapters, stylesOf, titleLines, type Edition } from './edition.ts';
import { idOf, standalone } from './standalone.ts';

export const PRINT_PAGE = 'print.html';
const PRINT_STYLES = 'print.css';

const section = (name: string, children: Element[], id?: string): Element =>
  element('section', { className: [`parlour-book-${name}`], id }, children);

/** The whole book on one page, and its stylesheet. `styles` are the author's own. */
export function printEdition(edition: Edition, styles: string[]): Record<string, string> {
  const { book, url, t } = edition;
  const bodies = standalone(edition, {
    fileOf: () => '',
    pictureOf: ({ sizes }) => sizes.at(-1)?.href ?? '',
    // A saved PDF keeps its links, so they name the site where that is known.
    linkTo: (href) => (URL.canParse(href, url) ? new URL(href, url).href : href),
    opensDetails: true,
  });
  const head = element('head', {}, [
    element('meta', { charSet: 'utf-8' }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { name: 'robots', content: 'noindex' }),
    element('title', {}, [text(book.title)]),
    ...[PRINT_STYLES, ...styles].map((href) => element('link', { rel: ['stylesheet'], href })),
  ]);
  const hint = element('header', { className: ['parlour-book-print-hint'] }, [
    element('a', { href: 'index.html' }, [text(book.title)]),
    element('p', {}, [text(t('printHint'))]),
  ]);
  const cover = book.cover ? [element('img', { src: book.cover, alt: '' })] : [];
  const contents = [
    element('h1', {}, [text(t('contents'))]),
    listOfChapters(edition, (index) => `#${idOf(index)}`),
  ];
  const main = element('main', {}, [
    section('title-page', [...cover, ...titleLines(edition)]),
    ...(bodies.length > 1 ? [section('contents', contents)] : []),
    ...bodies.map((body, index) =>
      section('text', [...headingOf(edition, index), ...body], idOf(index)),
    ),
  ]);
  const body = element('body', { className: ['parlour-book-print'] }, [hint, main]);
  const page = element('html', { lang: book.lang, dir: book.dir }, [head, body]);
  return {
    [PRINT_PAGE]: `<!doctype html>${toHtml(page)}`,
    [PRINT_STYLES]: stylesOf(edition, 'edition', 'print'),
  };
}
