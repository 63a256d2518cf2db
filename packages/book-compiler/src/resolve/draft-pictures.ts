// A draft site holds an order for each file of a picture, in place of the file.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { randomUUID } from 'node:crypto';
import { digestOf } from '../cache/digest.ts';
import { OWN_FOLDER } from '../cache/out-folder.ts';
import type { Framing } from '../model.ts';
import { isInside } from '../sources/source-file.ts';
import { RECIPE, Renderer, type Size } from './resize.ts';

/** How to make one file of a picture. */
export interface Order {
  /** Changes with the original. */
  id: string;
  /** The author's own file or, for one that was packed, a copy in the book's folder of the site. */
  original: string;
  framing: Framing;
  wanted: Size | { extension: string; isFramed: boolean };
}

/** Both begin with a dot, so a server does not give out what an author has cropped away. */
export const ORDERS = 'pictures/.orders.json';
export const originalOf = (id: string): string => `pictures/.originals/${id}`;

export const fill = (renderer: Renderer, wanted: Order['wanted']): Promise<Buffer> =>
  'extension' in wanted ? renderer.copy(wanted.extension, wanted.isFramed) : renderer.webp(wanted);

async function findOrder(site: string, location: string): Promise<[string, Order] | null> {
  for (
    let book = path.dirname(location);
    isInside(site, book) && book !== site;
    book = path.dirname(book)
  ) {
    if (existsSync(path.join(book, ORDERS))) {
      const orders = new Map<string, Order>(
        JSON.parse(await readFile(path.join(book, ORDERS), 'utf8')),
      );
      const order = orders.get(path.relative(book, location).replaceAll(path.sep, '/'));
      return order ? [book, order] : null;
    }
  }
  return null;
}

/**
 * Makes a picture that a draft build left for later, unless it has been made before, and gives its
 * file. `name` is its path in the site. It gives `null` for any other name.
 */
export async function makeDraftPicture(out: string, name: string): Promise<string | null> {
  const site = path.resolve(out);
  const [book, order] = (await findOrder(site, path.join(site, name))) ?? [];
  if (!book || !order) {
    return null;
  }
  const made = path.join(site, OWN_FOLDER, 'drafts', digestOf(RECIPE, order) + path.extname(name));
  if (!existsSync(made)) {
    const content = await readFile(path.resolve(book, order.original));
    const staged = `${made}.${randomUUID()}`;
    await mkdir(path.dirname(made), { recursive: true });
    await writeFile(
      staged,
      await fill(new Renderer({ name, content }, order.framing), order.wanted),
    );
    await rename(staged, made);
  }
  return made;
}
