import { Fault, quote, type Warn } from '../fault.ts';
import { isManuscript, MANUSCRIPT_REMEDY } from '../import/formats.ts';
import { isZip, type FoundBook } from './shelves.ts';
import { fileOf, filesUnder, type SourceFile } from './source-file.ts';

export interface OpenBook {
  manuscript: SourceFile;
  files: SourceFile[];
  close(): void;
}

function chooseFirst<File extends { name: string }>(found: File[], warn: Warn): File | undefined {
  const [first, ...others] = found;
  for (const { name } of others) {
    warn(
      name,
      `There is more than one manuscript here, and only ${quote(first?.name ?? '')} is used. Remove the other, or move it to a folder of its own.`,
    );
  }
  return first;
}

const depthOf = ({ name }: SourceFile): number => name.split('/').length;

/** Zipping a folder, rather than its files, puts that folder round them. */
function unwrap(files: SourceFile[]): SourceFile[] {
  const [shallowest] = files
    .filter(({ name }) => isManuscript(name.replace(/.*\//, '')))
    .sort((a, b) => depthOf(a) - depthOf(b));
  const folder = shallowest?.name.replace(/[^/]+$/, '') ?? '';
  return files.map((file) => ({
    ...file,
    name: file.name.startsWith(folder) ? file.name.slice(folder.length) : `../${file.name}`,
  }));
}

/** Gathers a book's files from its folder, its zip, or both, and picks the manuscript. */
export async function openBook(
  { entry }: FoundBook,
  library: string,
  warn: Warn,
): Promise<OpenBook> {
  const entries = entry.stats.isFile() ? [entry] : filesUnder(entry.location, library, warn);
  const loose = entries.map(fileOf);
  const candidates = [isManuscript, isZip].flatMap((is) => entries.filter(({ name }) => is(name)));
  const chosen = chooseFirst(candidates, warn);
  if (!chosen) {
    throw new Fault('', `It has no manuscript that can be read. ${MANUSCRIPT_REMEDY}`);
  }
  if (!isZip(chosen.name)) {
    return { manuscript: fileOf(chosen), files: loose, close: () => {} };
  }

  const zip = await (await import('./zip.ts')).openZip(chosen);
  const zipped = unwrap(zip.files);
  const others = zipped.filter(({ name }) => /^\.\.\/[^/]+\/[^/]+\.html?$/i.test(name));
  const manuscript = chooseFirst(
    [...zipped.filter(({ name }) => isManuscript(name)), ...others],
    warn,
  );
  if (!manuscript || others.includes(manuscript)) {
    zip.close();
    throw new Fault(
      chosen.name,
      `It holds no manuscript: an .html file other than index.html and poem.html. ${MANUSCRIPT_REMEDY}`,
    );
  }
  // The export's pictures belong to its manuscript. For all else, the folder's own files come first.
  const pictures = zipped.filter(({ name }) => /^images\//i.test(name));
  const beside = loose.filter(({ name }) => !isZip(name));
  const rest = zipped.filter(({ name }) => !name.startsWith('../'));
  return { manuscript, files: [...pictures, ...beside, ...rest], close: zip.close };
}
