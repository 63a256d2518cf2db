import type { Warn } from '../fault.ts';
import type { Manuscript } from '../model.ts';
import { EXPORT_REMEDY } from './google-docs/remedy.ts';

/** Reads one format into the book model. It throws a `Fault` for a file that it cannot use. */
export type Importer = (name: string, bytes: Buffer, warn: Warn) => Promise<Manuscript>;

interface Format {
  /** Whether a file at the top of a book's folder is a manuscript of this format. */
  matches(name: string): boolean;
  /** The parsers take longer to load than an unchanged library takes to check. */
  load(): Promise<Importer>;
}

const FORMATS: Format[] = [
  {
    matches: (name) => /^[^/]+\.html?$/i.test(name) && !/^(index|poem)\.html?$/i.test(name),
    load: async () => (await import('./google-docs/importer.ts')).importGoogleDocs,
  },
];

/** Tells an author how to get a manuscript in a format that is read. */
export const MANUSCRIPT_REMEDY = EXPORT_REMEDY;

export const isManuscript = (name: string): boolean => FORMATS.some(({ matches }) => matches(name));

export const importManuscript: Importer = async (name, bytes, warn) => {
  const format = FORMATS.find(({ matches }) => matches(name));
  if (!format) {
    throw new TypeError(`${name} is in no known format.`);
  }
  return (await format.load())(name, bytes, warn);
};
