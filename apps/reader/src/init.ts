import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { printable } from './printable.ts';

const STARTER = fileURLToPath(new URL('../starter/books', import.meta.url));

/** Starts a library in `folder/books`, unless something is there already. */
export function init(folder: string): void {
  const books = path.join(folder, 'books');
  const file = [folder, books].find((each) => existsSync(each) && !statSync(each).isDirectory());
  if (file) {
    throw new Error(`${file} is a file, where init needs a folder.`);
  }
  if (existsSync(books) && readdirSync(books).some((name) => !name.startsWith('.'))) {
    throw new Error(`${books} is not empty, so it was left alone. Give init a new folder.`);
  }
  cpSync(STARTER, books, { recursive: true, force: false, errorOnExist: true });

  const shown = printable(books);
  const argument = books === 'books' ? '' : ` ${/[^\w./\\-]/.test(shown) ? `"${shown}"` : shown}`;
  console.log(`Started a library in ${shown}, with one short book.

To read it as you work:  npx parlour-books dev${argument}
To write the site:       npx parlour-books build${argument} --out site

To add a book, put one of these in ${shown}:
  a Word file (.docx) or an EPUB
  a folder of Markdown (.md) or HTML files, with their pictures
  the zip that Google Docs gives for File > Download > Web Page`);
}
