import type { Meta } from '@parlour/book';
import { OutputFolder, type Output } from '../cache/output.ts';
import { Fault, type Warn } from '../fault.ts';
import { BookFiles } from '../sources/book-files.ts';
import { readMeta } from '../sources/meta.ts';
import type { FoundShelf } from '../sources/shelves.ts';
import { publishStyles } from './look.ts';

/** What every book takes from its library. A change to any of it builds each book again. */
export interface LibrarySettings {
  /** The site's address, ending in a slash. */
  url: string | undefined;
  defaults: Pick<Meta, 'accent' | 'typeface' | 'epub'>;
  /** The library's stylesheet and what it names, by path from `books/`, with their stamps. */
  styles: Record<string, string | undefined>;
}

function siteUrl(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new Fault(
      typed,
      '--url takes the site’s whole address, such as https://example.org/library/.',
    );
  }
  return url.origin + url.pathname.replace(/\/(index\.html)?$/, '') + '/';
}

/** Reads the root's `meta.json`, and publishes its `style.css`. */
export async function readLibrarySettings(
  root: FoundShelf,
  url: string | undefined,
  site: Output,
  warn: Warn,
): Promise<LibrarySettings> {
  const files = new BookFiles(root.files);
  const { accent, typeface, epub } = await readMeta(files, warn);
  const out = new OutputFolder(site, 'books/');
  await publishStyles(files, out, warn);
  const styles = [...out.files].map((name) => [name.slice(out.prefix.length), site.stampOf(name)]);
  return {
    url: url === undefined ? undefined : siteUrl(url),
    defaults: { accent, typeface, epub },
    styles: Object.fromEntries(styles),
  };
}
