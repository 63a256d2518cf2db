import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Fault, type Warn } from '../fault.ts';
import { LIMITS } from '../limits.ts';

/** A file of a book, in a folder or in a zip. */
export interface SourceFile {
  /** Slash-separated from the book's folder, with composed accents. */
  name: string;
  size: number;
  /** Changes when the content does, and costs no reading. */
  signature: string;
  /** It lies within the manuscript, as a `data:` address. */
  isEmbedded?: boolean;
  /** Where it is on disk, unless it is in a zip or a manuscript. */
  location?: string;
  read(): Promise<Buffer>;
}

export interface Entry {
  name: string;
  location: string;
  stats: Stats;
  isLink?: boolean;
}

/** What macOS, Windows, editors and package managers leave lying about. */
export const isClutter = (name: string): boolean =>
  /^(\.|~\$)|~$|^(__MACOSX|thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|\$recycle\.bin|system volume information|node_modules|@eaDir)$|[:\uf03a]zone\.identifier$/i.test(
    name,
  );

const collator = new Intl.Collator('en', { sensitivity: 'accent' });

/** Alphabetical and ignoring case, the same on every machine. */
export const byName = (a: { name: string }, b: { name: string }): number =>
  collator.compare(a.name, b.name) || (a.name < b.name ? -1 : 1);

const numbered = new Intl.Collator('en', { sensitivity: 'accent', numeric: true });
const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

/** As `byName`, with `2` before `10`, and `2` before `2a`. */
export const byNumberedName = (a: { name: string }, b: { name: string }): number =>
  numbered.compare(stemOf(a.name), stemOf(b.name)) || byName(a, b);

export function isInside(folder: string, location: string): boolean {
  const way = path.relative(folder, location);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** A folder's files and folders by name, with links followed. */
export function listFolder(folder: string): Entry[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isClutter(name))
    .flatMap((found) => {
      const { name } = found;
      const location = path.join(folder, name);
      try {
        const stats = statSync(location);
        return stats.isFile() || stats.isDirectory()
          ? { name: name.normalize(), location, stats, isLink: found.isSymbolicLink() }
          : [];
      } catch (error) {
        // A link that leads nowhere, or a file that an editor has just taken away.
        if (['ENOENT', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '')) {
          return [];
        }
        throw error;
      }
    })
    .sort(byName);
}

export const fileOf = ({ name, location, stats }: Entry): SourceFile => ({
  name,
  size: stats.size,
  location,
  signature: [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(':'),
  read: () => readFile(location),
});

/** Leaves out links that lead out of all the `homes`, which could publish any file on the machine. */
export function within(entries: Entry[], homes: string[], warn: Warn): Entry[] {
  return entries.filter(({ name, location, isLink }) => {
    const isHome = !isLink || homes.some((home) => isInside(home, realpathSync.native(location)));
    if (!isHome) {
      warn(name, 'It is a link to somewhere outside the library, so it is left out. Copy it in.');
    }
    return isHome;
  });
}

const tooMany = (folder: string): Fault =>
  new Fault(
    folder,
    `A book may hold ${LIMITS.filesInBook} files, in folders ${LIMITS.folderDepth} deep.`,
  );

/** Every file in a book's folder and below it. */
export function filesUnder(folder: string, library: string, warn: Warn): Entry[] {
  const homes = [library, realpathSync.native(folder)];
  const files: Entry[] = [];
  function walk(location: string, prefix: string, above: string[]): void {
    const real = realpathSync.native(location);
    if (above.includes(real)) {
      return;
    }
    if (above.length > LIMITS.folderDepth) {
      throw tooMany(prefix);
    }
    const entries = listFolder(location).map((entry) => ({ ...entry, name: prefix + entry.name }));
    for (const entry of within(entries, homes, warn)) {
      if (entry.stats.isDirectory()) {
        walk(entry.location, `${entry.name}/`, [...above, real]);
      } else if (files.push(entry) > LIMITS.filesInBook) {
        throw tooMany(prefix);
      }
    }
  }
  walk(folder, '', []);
  return files;
}
