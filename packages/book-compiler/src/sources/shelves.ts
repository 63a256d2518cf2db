import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { causeOf, Fault, type Warn } from '../fault.ts';
import { isManuscript, MANUSCRIPT_REMEDY } from '../import/formats.ts';
import { LIMITS } from '../limits.ts';
import { fileOf, listFolder, within, type Entry, type SourceFile } from './source-file.ts';

export interface FoundBook {
  type: 'book';
  name: string;
  path: string;
  /** Its folder, or its zip. */
  entry: Entry;
}

export interface FoundShelf {
  type: 'dir';
  name: string;
  path: string;
  files: SourceFile[];
  children: (FoundShelf | FoundBook)[];
}

export const isZip = (name: string): boolean => /^[^/]+\.zip$/i.test(name);

const isOtherDocument = (name: string): boolean =>
  /\.(docx?|pdf|odt|rtf|epub|gdoc|pages|mht(ml)?|webarchive)$/i.test(name);

const isOnlyInBooks = (name: string): boolean =>
  /^(poem\.html?|song\.\w+|enemy_metadata\.json|contents)$/i.test(name);

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join('/');

const bookOfZip = (entry: Entry, shelf: string): FoundBook => {
  const name = entry.name.replace(/[\s.]*\.zip$/i, '');
  return { type: 'book', name, path: joinPath(shelf, name), entry };
};

function warnOfMistakes(files: Entry[], place: string, warn: Warn): void {
  for (const { name } of files.filter((file) => isOtherDocument(file.name))) {
    warn(joinPath(place, name), `This kind of file cannot become a book. ${MANUSCRIPT_REMEDY}`);
  }
  if (files.some(({ name }) => isOnlyInBooks(name))) {
    warn(
      place,
      'It has no manuscript: an .html file other than index.html and poem.html, or a zip.',
    );
  }
}

/** Two sources can want one address, such as a zip and the folder that it was unzipped to. */
function distinct(children: FoundShelf['children'], warn: Warn): FoundShelf['children'] {
  const taken = new Set(['manifest.json', 'cover.jpg']);
  return children.filter((child) => {
    const isFree = !taken.has(child.name.toLowerCase());
    taken.add(child.name.toLowerCase());
    if (!isFree) {
      const file =
        child.type === 'book' && isZip(child.entry.name) ? `${child.path}.zip` : child.path;
      warn(file, 'It is left out, since its name is taken on this shelf. Rename or remove one.');
    }
    return isFree;
  });
}

function findIn(folder: Entry, place: string, above: string[], warn: Warn): FoundShelf | FoundBook {
  const real = realpathSync.native(folder.location);
  const asBook: FoundBook = { type: 'book', name: folder.name, path: place, entry: folder };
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
  const manuscript = files.find(({ name }) => isManuscript(name));
  if (manuscript && !isRoot) {
    return asBook;
  }
  const inFolders = entries
    .filter(({ name, stats }) => stats.isDirectory() && !/^(images|contents)$/i.test(name))
    .map((entry) => findIn(entry, joinPath(place, entry.name), [...above, real], warn))
    .filter((child) => child.type === 'book' || child.children.length > 0);
  const zips = files.filter(({ name }) => isZip(name));
  const hasBookFiles = entries.some(({ name }) => isOnlyInBooks(name));
  const isZipsFolder = zips.length > 0 && (hasBookFiles || (zips.length === 1 && !isRoot));
  if (inFolders.length === 0 && (manuscript || isZipsFolder)) {
    return asBook;
  }
  if (manuscript) {
    warn(
      manuscript.name,
      'A manuscript needs a folder of its own. Move it into one, with its images.',
    );
  }
  warnOfMistakes(files, place, warn);
  const warnHere: Warn = (file, text) => warn(joinPath(place, file), text);
  return {
    type: 'dir',
    name: folder.name,
    path: place,
    files: within(files, [...above, real], warnHere).map(fileOf),
    children: distinct([...inFolders, ...zips.map((zip) => bookOfZip(zip, place))], warn),
  };
}

/** Walks a library. One book's folder or zip makes a library of that book alone. */
export function findShelves(library: string, warn: Warn): FoundShelf {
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
    if (!isZip(entry.name)) {
      throw new Fault(library, 'Give the folder that holds your books, or an export’s zip.');
    }
    return { ...root, children: [bookOfZip(entry, '')] };
  }
  const found = findIn(entry, '', [], warn);
  return found.type === 'dir'
    ? { ...found, name: root.name }
    : { ...root, children: [{ ...found, path: found.name }] };
}

export const booksFoundOn = (shelf: FoundShelf): FoundBook[] =>
  shelf.children.flatMap((child) => (child.type === 'book' ? child : booksFoundOn(child)));
