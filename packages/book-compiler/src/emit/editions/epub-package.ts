import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { digestOf } from '../../cache/digest.ts';
import type { Edition } from './edition.ts';

export const PACKAGE = 'EPUB/package.opf';
export const NAV = 'nav.xhtml';
export const COVER = 'cover.jpg';
export const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** The same sources give the same bytes, whenever and wherever they are built. */
export const YEAR = 2020;

const TYPES: Record<string, string> = {
  xhtml: 'application/xhtml+xml',
  css: 'text/css',
  jpg: 'image/jpeg',
};
const PROPERTIES: Record<string, string> = { [NAV]: 'nav', [COVER]: 'cover-image' };

const rootfile = x('rootfile', {
  'full-path': PACKAGE,
  'media-type': 'application/oebps-package+xml',
});

export const CONTAINER =
  DECLARATION +
  toXml(
    x('container', { version: '1.0', xmlns: 'urn:oasis:names:tc:opendocument:xmlns:container' }, [
      x('rootfiles', [rootfile]),
    ]),
  );

/** It claims no more than holds: text alone is enough only if every picture is described. */
function accessibilityOf({ book: { pictures }, t }: Edition): [property: string, value: string][] {
  const hasPictures = pictures.length > 0;
  const isDescribed = pictures.every(({ alt }) => alt.trim());
  const summary = [
    t('accessible'),
    ...(hasPictures ? [t(isDescribed ? 'described' : 'undescribed')] : []),
  ];
  const claims: Record<string, (string | false)[]> = {
    accessMode: ['textual', hasPictures && 'visual'],
    accessModeSufficient: [hasPictures && 'textual,visual', isDescribed && 'textual'],
    accessibilityFeature: [
      'tableOfContents',
      'structuralNavigation',
      'readingOrder',
      hasPictures && isDescribed && 'alternativeText',
    ],
    accessibilityHazard: ['none'],
    accessibilitySummary: [summary.join(' ')],
  };
  return Object.entries(claims).flatMap(([name, values]) =>
    values
      .filter((value) => value !== false)
      .map((value): [string, string] => [`schema:${name}`, value]),
  );
}

/** The package document. Of `files`, the pages other than the navigation are read in the order given. */
export function packageOf(edition: Edition, files: string[]): string {
  const { book, blurb, tags } = edition;
  const idOf = (file: string): string => file.replace(/\W/g, '-');
  const described = {
    title: [book.title],
    language: [book.lang],
    creator: [book.author],
    description: [blurb],
    subject: tags,
  };
  const metadata = x('metadata', { 'xmlns:dc': 'http://purl.org/dc/elements/1.1/' }, [
    x('dc:identifier', { id: 'identifier' }, `urn:parlour:${digestOf(book.title, book.author)}`),
    ...Object.entries(described).flatMap(([name, values]) =>
      values.filter(Boolean).map((value) => x(`dc:${name}`, value)),
    ),
    x('meta', { property: 'dcterms:modified' }, `${YEAR}-01-01T00:00:00Z`),
    ...accessibilityOf(edition).map(([property, value]) => x('meta', { property }, value)),
    // Older e-readers look for the cover here.
    book.cover ? x('meta', { name: 'cover', content: idOf(COVER) }) : null,
  ]);
  const items = files.map((href) =>
    x('item', {
      id: idOf(href),
      href,
      'media-type': TYPES[href.replace(/.*\./, '')],
      properties: PROPERTIES[href],
    }),
  );
  const spine = files
    .filter((file) => file.endsWith('.xhtml') && file !== NAV)
    .map((file) => x('itemref', { idref: idOf(file) }));
  const properties = {
    xmlns: 'http://www.idpf.org/2007/opf',
    version: '3.0',
    'unique-identifier': 'identifier',
    'xml:lang': book.lang,
  };
  return (
    DECLARATION +
    toXml(
      x('package', properties, [
        metadata,
        x('manifest', items),
        x('spine', { 'page-progression-direction': book.dir }, spine),
      ]),
    )
  );
}
