import { Fault, quote, type Warn } from '../fault.ts';
import { formatOf, MANUSCRIPT_REMEDY } from '../import/formats.ts';
import { BookFiles } from './book-files.ts';
import { kindOf, manuscriptsAmong, NOT_ASKED_FOR, type Kind } from './manuscripts.ts';
import { readMeta } from './meta.ts';
import type { FoundBook } from './shelves.ts';
import { byNumberedName, fileOf, filesUnder, type Entry, type SourceFile } from './source-file.ts';

export interface OpenBook {
  /** In reading order. */
  manuscripts: [SourceFile, ...SourceFile[]];
  files: SourceFile[];
  close(): void;
}

function warnOfOthers(used: SourceFile, others: SourceFile[], warn: Warn): void {
  for (const { name } of others) {
    warn(
      name,
      `There is more than one manuscript here, and only ${quote(used.name)} is used. Remove the other, move it to a folder of its own, or list them as "chapters" in meta.json.`,
    );
  }
}

const isHtml = (name: string): boolean => kindOf(name) === 'html';

const depthOf = ({ name }: SourceFile): number => name.split('/').length;

/** Zipping a folder, rather than its files, puts that folder round them. */
function unwrap(files: SourceFile[]): SourceFile[] {
  const [shallowest] = files
    .filter(({ name }) => isHtml(name.replace(/.*\//, '')))
    .sort((a, b) => depthOf(a) - depthOf(b));
  const folder = shallowest?.name.replace(/[^/]+$/, '') ?? '';
  return files.map((file) => ({
    ...file,
    name: file.name.startsWith(folder) ? file.name.slice(folder.length) : `../${file.name}`,
  }));
}

async function openZipped(entry: Entry, loose: SourceFile[], warn: Warn): Promise<OpenBook> {
  const zip = await (await import('./zip.ts')).openZip(entry);
  const zipped = unwrap(zip.files);
  const [manuscript, ...others] = zipped.filter(({ name }) => isHtml(name));
  if (!manuscript) {
    zip.close();
    const isWord = zipped.some(({ name }) => name === 'word/document.xml');
    throw new Fault(
      entry.name,
      isWord
        ? 'Despite its name it is a Word file. Rename it to end in .docx.'
        : `It holds no manuscript: an .html file other than index.html and poem.html. Unzip it if it holds another kind. ${MANUSCRIPT_REMEDY}`,
    );
  }
  const outside = zipped.filter(({ name }) => /^\.\.\/[^/]+\/[^/]+\.html?$/i.test(name));
  warnOfOthers(manuscript, [...others, ...outside], warn);
  // The export's pictures belong to its manuscript. For all else, the folder's own files come first.
  const pictures = zipped.filter(({ name }) => /^images\//i.test(name));
  const beside = loose.filter(({ name }) => kindOf(name) !== 'zip');
  const rest = zipped.filter(({ name }) => !name.startsWith('../'));
  return { manuscripts: [manuscript], files: [...pictures, ...beside, ...rest], close: zip.close };
}

/** The files that `chapters` in `meta.json` names. */
function findListed(names: string[], files: BookFiles, kinds: Kind[], warn: Warn): SourceFile[] {
  const listed = names.flatMap((name) => {
    const [file] = files.linked(name) ?? [];
    const kind = file && formatOf(file.name)?.name;
    if (!kind) {
      warn('meta.json', `"chapters" names ${quote(name)}, which is no manuscript in this folder.`);
    } else if (!kinds.includes(kind)) {
      warn(file.name, NOT_ASKED_FOR);
    }
    return kind && kinds.includes(kind) ? file : [];
  });
  return [...new Set(listed)];
}

/** Takes out the files that `exclude` in `meta.json` names. A pattern with no slash fits at any depth. */
async function without(files: SourceFile[], patterns: string[]): Promise<SourceFile[]> {
  if (patterns.length === 0) {
    return files;
  }
  const { default: picomatch } = await import('picomatch');
  const globs = patterns
    .map((pattern) =>
      pattern
        .replaceAll('\\', '/')
        .replace(/^\.?\/|\/$/g, '')
        .replace(/^\.\w+$/, '*$&'),
    )
    .flatMap((pattern) => [`**/${pattern}`, `**/${pattern}/**`]);
  const isExcluded = picomatch(globs, { nocase: true });
  return files.filter(({ name }) => name === 'meta.json' || !isExcluded(name));
}

/** Gathers a book's files from its folder, its zip, or both, and picks the manuscript. */
export async function openBook(
  { entry, kinds }: FoundBook,
  library: string,
  warn: Warn,
): Promise<OpenBook> {
  const entries = entry.stats.isFile() ? [entry] : filesUnder(entry.location, library, warn);
  const all = entries.map(fileOf);
  // The faults of meta.json are reported with the rest of the book's.
  const { chapters = [], exclude = [] } = await readMeta(new BookFiles(all), () => {});
  const files = await without(all, exclude);
  const listed = findListed(chapters, new BookFiles(files), kinds, warn);
  const candidates = manuscriptsAmong(files, kinds);
  const areChapters = kindOf(candidates[0]?.name ?? '') === 'markdown';
  const found = areChapters ? [...candidates].sort(byNumberedName) : candidates.slice(0, 1);
  const [first, ...rest] = listed.length > 0 ? listed : found;
  if (!first) {
    throw new Fault('', `It has no manuscript that can be read. ${MANUSCRIPT_REMEDY}`);
  }

  const used = new Set([first, ...rest]);
  for (const file of files.filter((each) => kindOf(each.name) && !used.has(each))) {
    if (!candidates.includes(file)) {
      warn(file.name, NOT_ASKED_FOR);
    } else if (listed.length > 0) {
      warn(
        file.name,
        'It is left out, since "chapters" in meta.json does not list it. List it there, or under "exclude".',
      );
    } else {
      warnOfOthers(first, [file], warn);
    }
  }
  if (kindOf(first.name) !== 'zip') {
    return { manuscripts: [first, ...rest], files, close: () => {} };
  }
  const zipped = await openZipped(entries[all.indexOf(first)] as Entry, files, warn);
  return { ...zipped, files: await without(zipped.files, exclude) };
}
