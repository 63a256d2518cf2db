import { readFileSync } from 'node:fs';
import path from 'node:path';
import {
  bookAfter,
  booksOn,
  decodeLeniently,
  type Book,
  type Shelf,
  type ShelvedBook,
} from '@parlour/book';
import { digest, digestOf } from '../cache/digest.ts';
import type { Output } from '../cache/output.ts';
import { Fault } from '../fault.ts';
import { filesUnder } from '../sources/source-file.ts';
import { STYLESHEET } from './look.ts';
import { markup } from './site/html.ts';
import { folderOf, hubPage } from './site/hub-page.ts';
import { fill, withFilesInside, type Page, type Site } from './site/template.ts';

interface Publishing {
  reader: string;
  base: string | undefined;
  url: string | undefined;
  library: Shelf;
  out: Output;
  toolKey: string;
}

/** The authors' stylesheets that these folders have, from the site's root. */
const stylesOf = (out: Output, ...folders: (Shelf | ShelvedBook)[]): string[] =>
  folders
    .filter((folder) => out.stampOf(path.posix.join('books', folder.path, STYLESHEET)))
    .map((folder) => folderOf(folder) + STYLESHEET);

/** Writes a book's pages, and gives the addresses that a search engine should know. */
async function writeBookPages(
  node: ShelvedBook,
  site: Site,
  { library, out, toolKey }: Publishing,
): Promise<string[]> {
  const folder = `books/${node.path}/`;
  const book: Book = JSON.parse(out.read(`${folder}book.json`));
  const shelved = {
    node,
    book,
    next: bookAfter(library, node.path),
    styles: stylesOf(out, library, node),
  };
  const stamp = digestOf(
    toolKey,
    site.template,
    site.url,
    site.name,
    book.version,
    node,
    shelved.next,
    shelved.styles,
  );
  // A broken book's last good build may be older than chapters' pages.
  const hrefs = ['index.html', ...book.chapters.flatMap(({ page }) => page ?? [])];
  let pages: Map<string, Page> | undefined;
  for (const name of hrefs.map(decodeLeniently)) {
    await out.put(folder + name, digestOf(stamp, name), async () => {
      const { bookPages } = await import('./site/book-pages.ts');
      pages ??= bookPages(
        shelved,
        book.chapters.map(({ href }) => out.read(folder + href)),
      );
      return fill(site, pages.get(name) as Page);
    });
  }
  // A story is to be found only by its start.
  return hrefs.slice(0, book.story ? 1 : undefined).map((href) => folderOf(node) + href);
}

const sitemapOf = (urls: string[]): string =>
  markup`
    <?xml version="1.0" encoding="UTF-8"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
      ${urls.map((url) => markup`<url><loc>${url}</loc></url>`)}
    </urlset>`.source;

/** Copies the built reader, and writes the hub and each book's pages from its `index.html`. */
export async function writePages(publishing: Publishing): Promise<void> {
  const { reader, base, url, library, out } = publishing;
  const template = readFileSync(path.join(reader, 'index.html'), 'utf8');
  if (!template.includes('<div id="root"></div>')) {
    throw new Fault(reader, 'The reader’s index.html must hold <div id="root"></div>.');
  }
  for (const { name, location } of filesUnder(reader, reader, () => {})) {
    if (name === 'manifest.webmanifest' && library.meta.title) {
      const { title } = library.meta;
      await out.write(
        name,
        JSON.stringify({ ...JSON.parse(readFileSync(location, 'utf8')), name: title }),
      );
    } else if (name !== 'index.html') {
      const content = readFileSync(location);
      await out.put(name, digest(content), async () => content);
    }
  }
  const wholeTemplate = withFilesInside(template, (name) =>
    readFileSync(path.join(reader, name), 'utf8'),
  );
  const site: Site = { template, wholeTemplate, url, name: library.meta.title };
  const styles = stylesOf(out, library);
  await out.write('index.html', fill(site, hubPage(library, './', styles)));
  if (base) {
    // A host shows this page at any address, where a relative one would lead astray.
    const lost = {
      ...hubPage(library, base, styles),
      address: undefined,
      data: { library, isLost: true },
    };
    await out.write('404.html', fill(site, lost));
  }
  const addresses = ['index.html'];
  for (const node of booksOn(library)) {
    addresses.push(...(await writeBookPages(node, site, publishing)));
  }
  if (url) {
    await out.write('sitemap.xml', sitemapOf(addresses.map((address) => url + address)));
  }
}
