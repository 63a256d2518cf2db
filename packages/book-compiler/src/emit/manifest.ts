import type { Shelf, ShelvedBook } from '@parlour/book';
import { BookFiles } from '../sources/book-files.ts';
import { coversIn, publishCover } from '../resolve/cover.ts';
import { Fault, quote, type Warn } from '../fault.ts';
import type { BuildRecord } from '../cache/build-record.ts';
import { readMeta, titleCase, withDefaults } from '../sources/meta.ts';
import { OutputFolder, type Output } from '../cache/output.ts';
import { joinPath, type FoundShelf } from '../sources/shelves.ts';
import { lookOf } from './look.ts';
import { byName } from '../sources/source-file.ts';

const fold = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/\.zip$|[\\/]$/, '');

/** The names in `order` come first. The rest follow, shelves before books. */
function arrange(children: Shelf['children'], order: string[]): Shelf['children'] {
  const places = new Map(order.map((name, place) => [fold(name), place] as const).reverse());
  const rank = ({ name, type }: Shelf | ShelvedBook): number =>
    places.get(fold(name)) ?? order.length + (type === 'dir' ? 0 : 1);
  return children.sort((a, b) => rank(a) - rank(b) || byName(a, b));
}

/** Describes a shelf and those within it, and publishes their covers. An empty one gives `null`. */
export async function describeShelf(
  found: FoundShelf,
  books: BuildRecord['books'],
  site: Output,
  warnOf: Warn,
): Promise<Shelf | null> {
  const { name, path } = found;
  const children: Shelf['children'] = [];
  for (const child of found.children) {
    const node =
      child.type === 'dir'
        ? await describeShelf(child, books, site, warnOf)
        : books.get(child.path)?.node;
    children.push(...(node ? [node] : []));
  }
  if (children.length === 0) {
    return null;
  }

  const warn: Warn = (file, text) => warnOf(joinPath(path, file), text);
  const files = new BookFiles(found.files);
  // The hub names an untitled library in its reader's language.
  const meta = withDefaults(await readMeta(files, warn), path ? titleCase(name) : '');
  const present = new Set([...found.children, ...found.files].map((each) => fold(each.name)));
  for (const absent of meta.children_order.filter((each) => !present.has(fold(each)))) {
    warn('meta.json', `children_order names ${quote(absent)}, which is not on this shelf.`);
  }
  const out = new OutputFolder(site, `${joinPath('books', path)}/`);
  const cover = await publishCover(coversIn(files), files, out, warn).catch((error: unknown) => {
    if (!(error instanceof Fault)) {
      throw error;
    }
    warn(error.file, `${error.message} The shelf has no cover.`);
    return null;
  });
  return {
    type: 'dir',
    name,
    path,
    cover,
    meta,
    look: path ? undefined : lookOf(meta),
    children: arrange(children, meta.children_order),
  };
}
