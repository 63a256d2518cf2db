import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { ShelvedBook } from '@parlour/book';
import type { Digests } from '../sources/book-files.ts';
import type { Message } from '../fault.ts';
import type { Rendering } from '../resolve/resize.ts';

/** What was last built of a book. */
export interface BookRecord {
  /** Of the compiler, the games and the book's list of files. */
  key: string;
  digests: Digests;
  /** Its files in the site. */
  files: string[];
  renderings: Record<string, Rendering>;
  node: ShelvedBook;
  version: string;
  summary: {
    chapters: number;
    pictures: number;
    enemies: string[];
    omitted?: string[];
    story?: string;
  };
  warnings: Message[];
}

/** Kept in the site: which of its files are ours, and what they were made from. */
export interface BuildRecord {
  /** By path in the site: a digest of all that went into the file, and its size. */
  files: Map<string, [stamp: string, size: number]>;
  books: Map<string, BookRecord>;
}

const FORMAT = 1;

/** Sites already built have it under this name. */
export const RECORD_FILE = 'ledger.json.gz';

/** `null` if it is missing, damaged or newer. The cache is then built again. */
export function readBuildRecord(location: string): BuildRecord | null {
  try {
    const { format, files, books } = JSON.parse(gunzipSync(readFileSync(location)).toString());
    return format === FORMAT ? { files: new Map(files), books: new Map(books) } : null;
  } catch {
    return null;
  }
}

/** Gzip's checksum tells a damaged record from a sound one. */
export const packBuildRecord = ({ files, books }: BuildRecord): Buffer =>
  gzipSync(JSON.stringify({ format: FORMAT, files: [...files], books: [...books] }), { level: 1 });
