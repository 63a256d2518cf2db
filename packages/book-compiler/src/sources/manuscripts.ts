// Which of an author's files are manuscripts.
import { formatOf, type FormatName } from '../import/formats.ts';

export type Kind = FormatName | 'zip';

/** Where a folder holds several kinds, the earlier wins. */
export const KINDS: Kind[] = ['html', 'zip', 'docx', 'epub', 'markdown'];

/** These count in any library. The others must be asked for where one of these is found. */
export const FIRST_KINDS: Kind[] = ['html', 'zip'];

const FORMATS_LINE = '"formats": ["docx", "markdown", "epub"]';

export const NOT_ASKED_FOR = `It is not published, in case it is a draft. To make books of such files, add ${FORMATS_LINE} to the library’s own meta.json.`;

const NEVER = /\/|^(index\.html?|poem\.(html?|md)|readme(\.[\w-]+)?\.(md|markdown))$/i;

/** The kind of manuscript that a file at the top of a folder is. */
export function kindOf(name: string): Kind | undefined {
  if (NEVER.test(name)) {
    return undefined;
  }
  return /.\.zip$/i.test(name) ? 'zip' : formatOf(name)?.name;
}

/** Whether it holds its own pictures, and so needs no folder. */
export const isPacked = (name: string): boolean => /^(zip|docx|epub)$/.test(kindOf(name) ?? '');

/** The files that are manuscripts of these kinds, with those of the winning kind first. */
export const manuscriptsAmong = <File extends { name: string }>(
  files: File[],
  kinds: Kind[],
): File[] =>
  KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) =>
    files.filter(({ name }) => kindOf(name) === kind),
  );
