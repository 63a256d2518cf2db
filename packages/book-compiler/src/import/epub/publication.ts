// What an EPUB says of itself: its description, its pages in order and its table of contents.
import { Fault } from '../../fault.ts';
import type { Draft } from '../draft.ts';
import { locate } from '../join.ts';
import type { Package } from '../package.ts';
import { attribute, named, textIn, type Element } from '../tree.ts';
import { child, childrenNamed } from '../xml.ts';

export interface Publication extends Pick<Draft, 'title' | 'author' | 'lang' | 'blurb'> {
  /** Each of these is a file's name within the EPUB. */
  pages: string[];
  cover: string | undefined;
  /** The page that holds the table of contents in EPUB 3, and the file that does in EPUB 2. */
  nav: string | undefined;
  ncx: string | undefined;
  /** What EPUB 2's guide says that a whole page is, such as `cover`. */
  guide: Map<string, string>;
}

/** These only scramble a font, so that it cannot be copied out. */
const FONT_SCRAMBLING = /^http:\/\/(www\.idpf\.org\/2008\/embedding|ns\.adobe\.com\/pdf\/enc#RC)$/;

export const lineOf = (element: Element | undefined): string =>
  element ? textIn(element).replace(/\s+/g, ' ').trim() : '';

async function refuseIfLocked(file: Package): Promise<void> {
  const methods = named(await file.xml('META-INF/encryption.xml'), 'EncryptionMethod');
  if (
    file.has('META-INF/sinf.xml') ||
    methods.some((each) => !FONT_SCRAMBLING.test(attribute(each, 'Algorithm') ?? ''))
  ) {
    throw new Fault(
      file.name,
      'It is locked with DRM, so its text cannot be read. Use a copy without DRM, or the document that it was made from.',
    );
  }
}

function refuseIfFixed(file: Package, metas: Element[], spine: Element[]): void {
  const isFixed =
    metas.some(
      (meta) =>
        (attribute(meta, 'property') === 'rendition:layout' && lineOf(meta) === 'pre-paginated') ||
        (attribute(meta, 'name') === 'fixed-layout' && attribute(meta, 'content') === 'true'),
    ) ||
    (spine.length > 0 &&
      spine.every((page) => attribute(page, 'properties')?.includes('pre-paginated')));
  if (isFixed) {
    throw new Fault(
      file.name,
      'It has a fixed layout, whose pages cannot flow to fit a screen. Export it as a reflowable EPUB, or as Word.',
    );
  }
}

export async function readPublication(file: Package): Promise<Publication> {
  const container = await file.xml('META-INF/container.xml');
  if (!container) {
    throw file.misnamed('an EPUB');
  }
  await refuseIfLocked(file);
  const name = attribute(named(container, 'rootfile')[0], 'full-path') ?? '';
  const root = await file.xml(name);
  if (!root) {
    throw file.damaged('its list of contents is missing');
  }
  const metadata = child(root, 'metadata');
  const metas = named(metadata, 'meta');
  const spine = child(root, 'spine');
  const order = childrenNamed(spine, 'itemref');
  refuseIfFixed(file, metas, order);

  const items = childrenNamed(child(root, 'manifest'), 'item');
  const byId = new Map(items.map((item) => [attribute(item, 'id'), item]));
  const fileOf = (item: Element | undefined): string | undefined =>
    item && locate(name, attribute(item, 'href') ?? '')[0];
  const having = (property: string): Element | undefined =>
    items.find((item) => attribute(item, 'properties')?.split(/\s+/).includes(property));
  const roleOf = (creator: Element): string =>
    attribute(creator, 'role') ??
    lineOf(
      metas.find(
        (meta) =>
          attribute(meta, 'property') === 'role' &&
          attribute(meta, 'refines') === `#${attribute(creator, 'id')}`,
      ),
    );
  const coverId = attribute(
    metas.find((meta) => attribute(meta, 'name') === 'cover'),
    'content',
  );
  const wholePages = childrenNamed(child(root, 'guide'), 'reference').filter(
    (each) => !attribute(each, 'href')?.includes('#'),
  );
  return {
    title: lineOf(named(metadata, 'title')[0]),
    author: named(metadata, 'creator')
      .filter((creator) => /^(aut)?$/.test(roleOf(creator)))
      .map(lineOf)
      .join(', '),
    lang: lineOf(named(metadata, 'language')[0]).replace(/^und$/i, ''),
    // A shop's description is HTML.
    blurb: lineOf(named(metadata, 'description')[0])
      .replace(/(\s*<\/?[a-z][^<>]*>\s*)+/gi, ' ')
      .trim(),
    pages: [...new Set(order.flatMap((page) => fileOf(byId.get(attribute(page, 'idref'))) ?? []))],
    cover: fileOf(having('cover-image') ?? (coverId ? byId.get(coverId) : undefined)),
    nav: fileOf(having('nav')),
    ncx: fileOf(byId.get(attribute(spine, 'toc') ?? '')),
    guide: new Map(wholePages.map((each) => [fileOf(each) ?? '', attribute(each, 'type') ?? ''])),
  };
}
