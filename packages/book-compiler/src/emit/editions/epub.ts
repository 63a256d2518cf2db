import { zipSync, type Zippable } from 'fflate';
import type { Element } from 'hast';
import { toXast } from 'hast-util-to-xast';
import { toXml } from 'xast-util-to-xml';
import type { OutputFolder } from '../../cache/output.ts';
import { element, text } from '../markup.ts';
import { headingOf, listOfChapters, stylesOf, titleLines, type Edition } from './edition.ts';
import { CONTAINER, COVER, DECLARATION, NAV, PACKAGE, packageOf, YEAR } from './epub-package.ts';
import { epubPictures, nameInEpub } from './epub-pictures.ts';
import { idOf, standalone } from './standalone.ts';

const STYLES = 'book.css';

const fileOf = (chapter: number): string => `${idOf(chapter)}.xhtml`;

/** E-readers know a note by its `epub:type`, and not by its role. */
function withTypes(node: Element): Element {
  const type = /^doc-(\w+)$/.exec(String(node.properties.role))?.[1];
  return {
    ...node,
    properties: { 'epub:type': type, ...node.properties },
    children: node.children.map((child) => (child.type === 'element' ? withTypes(child) : child)),
  };
}

function pageOf({ book: { lang, dir } }: Edition, title: string, ...content: Element[]): string {
  const page = element(
    'html',
    { 'xmlns:epub': 'http://www.idpf.org/2007/ops', lang, 'xml:lang': lang, dir },
    [
      element('head', {}, [
        element('title', {}, [text(title)]),
        element('link', { rel: ['stylesheet'], href: STYLES }),
      ]),
      element('body', {}, content.map(withTypes)),
    ],
  );
  return `${DECLARATION}<!DOCTYPE html>\n${toXml(toXast(page), { closeEmptyElements: true })}`;
}

/** An address in the strict form that EPUB asks for. One into the site needs the site's own. */
function absolute(href: string, base: string | undefined): string | undefined {
  if (!URL.canParse(href, base)) {
    return undefined;
  }
  const [start = '', ...hashes] = new URL(href, base).href.split('#');
  const whole = hashes.length > 0 ? `${start}#${hashes.join('%23')}` : start;
  return whole.replace(/[ "<>[\]\\^`{|}]|%(?![\da-f]{2})/gi, encodeURIComponent);
}

function frontPages(edition: Edition): Record<string, string> {
  const { book, t } = edition;
  const front = (type: string, name: string, children: Element[]): Element =>
    element('section', { 'epub:type': type, className: [`parlour-book-${name}`] }, children);
  const cover = element('img', { src: COVER, alt: `${t('cover')}: ${book.title}` });
  const start = element('a', { 'epub:type': 'bodymatter', href: fileOf(0) }, [text(t('start'))]);
  return {
    ...(book.cover && {
      'cover.xhtml': pageOf(edition, t('cover'), front('cover', 'cover', [cover])),
    }),
    'title.xhtml': pageOf(
      edition,
      t('titlePage'),
      front('titlepage', 'title-page', titleLines(edition)),
    ),
    [NAV]: pageOf(
      edition,
      t('contents'),
      element('nav', { role: 'doc-toc', className: ['parlour-book-contents'] }, [
        element('h1', {}, [text(t('contents'))]),
        listOfChapters(edition, fileOf),
      ]),
      element('nav', { 'epub:type': 'landmarks', hidden: true }, [
        element('ol', {}, [element('li', {}, [start])]),
      ]),
    ),
  };
}

/** The book as EPUB 3. Its pictures must already be in `out`. */
export async function epubEdition(edition: Edition, out: OutputFolder): Promise<Uint8Array> {
  const { book, url } = edition;
  const bodies = standalone(edition, {
    fileOf,
    pictureOf: nameInEpub,
    linkTo: (href) => absolute(href, url),
    opensDetails: false,
  });
  const chapters = bodies.map((body, index) => {
    const properties = { id: idOf(index), className: ['parlour-book-text'] };
    const section = element('section', properties, [...headingOf(edition, index), ...body]);
    return [fileOf(index), pageOf(edition, book.chapters[index]?.title ?? '', section)];
  });
  const files: Record<string, string | Uint8Array> = {
    ...frontPages(edition),
    ...Object.fromEntries(chapters),
    [STYLES]: stylesOf(edition, 'edition'),
    ...(book.cover && { [COVER]: await out.site.readBytes(out.prefix + book.cover) }),
    ...(await epubPictures([...book.pictures, ...edition.symbols], out)),
  };
  const entries: Zippable = {
    // First and uncompressed, since that is how the format is recognised.
    mimetype: [Buffer.from('application/epub+zip'), { level: 0 }],
    'META-INF/container.xml': Buffer.from(CONTAINER),
    [PACKAGE]: Buffer.from(packageOf(edition, Object.keys(files))),
  };
  for (const [name, content] of Object.entries(files)) {
    entries[`EPUB/${name}`] =
      typeof content === 'string' ? Buffer.from(content) : [content, { level: 0 }];
  }
  return zipSync(entries, { level: 3, mtime: new Date(YEAR, 0, 1) });
}
