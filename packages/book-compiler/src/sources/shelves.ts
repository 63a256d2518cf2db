import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { causeOf, Fault, type Warn } from '../fault.ts';
import { MANUSCRIPT_REMEDY } from '../import/formats.ts';
import { LIMITS } from '../limits.ts';
import { BookFiles } from './book-files.ts';
import {
  FIRST_KINDS,
  isPacked,
  kindOf,
  KINDS,
  manuscriptsAmong,
  NOT_ASKED_FOR,
  type Kind,
} from './manuscripts.ts';
import { readMeta, type SourceMeta } from './meta.ts';
import { fileOf, listFolder, within, type Entry, type SourceFile } from './source-file.ts';

export interface FoundBook {
  type: 'book';
  name: string;
  path: string;
  /** Its folder, or its one file. */
  entry: Entry;
  /** The kinds of manuscript that count in its library. */
  kinds: Kind[];
}

export interface FoundShelf {
  type: 'dir';
  name: string;
  path: string;
  files: SourceFile[];
  children: (FoundShelf | FoundBook)[];
}

const isOtherDocument = (name: string): boolean =>
  /\.(doc|pdf|odt|rtf|gdoc|pages|mobi|azw3|mht(ml)?|webarchive)$/i.test(name);

const isOnlyInBooks = (name: string): boolean =>
  /^(poem\.html?|song\.\w+|enemy_metadata\.json|contents)$/i.test(name);

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join('/');

const stemOf = ({ name }: Entry): string => name.replace(/[\s.]*\.\w+$/, '');

function bookOfFile(entry: Entry, shelf: string, kinds: Kind[]): FoundBook {
  const name = stemOf(entry);
  return { type: 'book', name, path: joinPath(shelf, name), entry, kinds };
}

function mistakeIn(name: string, kinds: Kind[]): string | null {
  const kind = kindOf(name);
  if (!kind) {
    return isOtherDocument(name)
      ? `This kind of file cannot become a book. ${MANUSCRIPT_REMEDY}`
      : null;
  }
  if (!kinds.includes(kind)) {
    return NOT_ASKED_FOR;
  }
  return isPacked(name)
    ? null
    : 'A manuscript needs a folder of its own. Move it into one, with its images.';
}

function warnOfMistakes(files: Entry[], place: string, kinds: Kind[], warn: Warn): void {
  for (const { name } of files) {
    const mistake = mistakeIn(name, kinds);
    if (mistake) {
      warn(joinPath(place, name), mistake);
    }
  }
  if (files.some(({ name }) => isOnlyInBooks(name))) {
    warn(place, `It has no manuscript. ${MANUSCRIPT_REMEDY}`);
  }
}

/** Two sources can want one address, such as a zip and the folder that it was unzipped to. */
function distinct(children: FoundShelf['children'], warn: Warn): FoundShelf['children'] {
  const taken = new Set(['manifest.json', 'cover.jpg']);
  return children.filter((child) => {
    const isFree = !taken.has(child.name.toLowerCase());
    taken.add(child.name.toLowerCase());
    if (!isFree) {
      const isFile = child.type === 'book' && child.entry.stats.isFile();
      const file = isFile ? child.path + path.extname(child.entry.name) : child.path;
      warn(file, 'It is left out, since its name is taken on this shelf. Rename or remove one.');
    }
    return isFree;
  });
}

/** Its faults are reported when the book or shelf is built. */
const peekAtMeta = (files: Entry[], homes: string[]): Promise<SourceMeta> =>
  readMeta(new BookFiles(within(files, homes, () => {}).map(fileOf)), () => {});

/** Whether a folder with no books beneath it is one book, rather than a shelf of loose ones. */
function isOneBook(manuscripts: Entry[], hasBookFiles: boolean, isRoot: boolean): boolean {
  const packed = manuscripts.filter(({ name }) => isPacked(name));
  const zips = packed.filter(({ name }) => kindOf(name) === 'zip');
  if (packed.length === 0 || hasBookFiles || kindOf(manuscripts[0]?.name ?? '') === 'html') {
    return manuscripts.length > 0;
  }
  return !isRoot && new Set((zips.length > 0 ? zips : packed).map(stemOf)).size === 1;
}

async function findIn(
  folder: Entry,
  place: string,
  above: string[],
  kinds: Kind[],
  warn: Warn,
): Promise<FoundShelf | FoundBook> {
  const real = realpathSync.native(folder.location);
  const asBook: FoundBook = { type: 'book', name: folder.name, path: place, entry: folder, kinds };
  const isRoot = above.length === 0;
  let entries: Entry[];
  try {
    entries = above.includes(real) ? [] : listFolder(folder.location);
  } catch {
    // Building it will name the cause, and keep what was last built of it.
    return asBook;
  }
  if (above.length > LIMITS.folderDepth) {
    warn(place, `Shelves nest at most ${LIMITS.folderDepth} deep, so this one is left out.`);
    entries = [];
  }
  const files = entries.filter(({ stats }) => stats.isFile());
  const manuscripts = manuscriptsAmong(files, kinds);
  if (kindOf(manuscripts[0]?.name ?? '') === 'html' && !isRoot) {
    return asBook;
  }
  const homes = [...above, real];
  const { chapters = [] } = await peekAtMeta(files, homes);
  const isListed = (name: string): boolean =>
    kinds.some((kind) => kind === kindOf(path.basename(name))) &&
    existsSync(path.join(folder.location, name));
  if (chapters.some(isListed)) {
    return asBook;
  }

  const inFolders: FoundShelf['children'] = [];
  for (const entry of entries.filter(
    ({ name, stats }) => stats.isDirectory() && !/^(images|contents)$/i.test(name),
  )) {
    const child = await findIn(entry, joinPath(place, entry.name), homes, kinds, warn);
    inFolders.push(...(child.type === 'book' || child.children.length > 0 ? [child] : []));
  }
  const hasBookFiles = entries.some(({ name }) => isOnlyInBooks(name));
  if (inFolders.length === 0 && isOneBook(manuscripts, hasBookFiles, isRoot)) {
    return asBook;
  }
  warnOfMistakes(files, place, kinds, warn);
  const loose = manuscripts.filter(({ name }) => isPacked(name));
  return {
    type: 'dir',
    name: folder.name,
    path: place,
    files: within(files, homes, (file, text) => warn(joinPath(place, file), text)).map(fileOf),
    children: distinct(
      [...inFolders, ...loose.map((file) => bookOfFile(file, place, kinds))],
      warn,
    ),
  };
}

/** A library from before the other formats were read may hold drafts in them, so it must ask. */
async function kindsIn(library: Entry): Promise<Kind[]> {
  let isOlder = false;
  const hear: Warn = (file) => void (isOlder ||= kindOf(file) === 'html');
  const found = await findIn(library, '', [], FIRST_KINDS, hear);
  if (!isOlder && found.type === 'dir' && found.children.length === 0) {
    return KINDS;
  }
  const { formats = [] } = await peekAtMeta(listFolder(library.location), [
    realpathSync.native(library.location),
  ]);
  return [...FIRST_KINDS, ...formats];
}

/** Walks a library. One book's folder or file makes a library of that book alone. */
export async function findShelves(library: string, warn: Warn): Promise<FoundShelf> {
  const root: FoundShelf = { type: 'dir', name: 'books', path: '', files: [], children: [] };
  let entry: Entry;
  try {
    entry = {
      name: path.basename(library).normalize(),
      location: library,
      stats: statSync(library),
    };
  } catch (error) {
    throw new Fault(library, `The library cannot be read: ${causeOf(error)}.`);
  }
  if (entry.stats.isFile()) {
    if (!isPacked(entry.name)) {
      throw new Fault(
        library,
        'Give the folder that holds your books, or one .docx, .epub or zip.',
      );
    }
    return { ...root, children: [bookOfFile(entry, '', KINDS)] };
  }
  const found = await findIn(entry, '', [], await kindsIn(entry), warn);
  return found.type === 'dir'
    ? { ...found, name: root.name }
    : { ...root, children: [{ ...found, path: found.name }] };
}

export const booksFoundOn = (shelf: FoundShelf): FoundBook[] =>
  shelf.children.flatMap((child) => (child.type === 'book' ? child : booksFoundOn(child)));
