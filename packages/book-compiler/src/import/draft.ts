import type { Warn } from '../fault.ts';
import type { Block, Manuscript } from '../model.ts';
import type { Account } from './account.ts';

/** One file as its importer has read it: the book model's blocks, not yet cut into chapters. */
export interface Draft extends Partial<Omit<Manuscript, 'chapters' | 'hasIntro'>> {
  /** The file, against which its links and pictures are found. */
  name: string;
  blocks: Block[];
  /** By an id that no other file's note has. */
  notes: Map<string, Block[]>;
}

export interface Importing {
  warn: Warn;
  account: Account;
  /** Whether the book has other manuscript files beside this one. */
  isOneOfMany: boolean;
}

/** Reads one format. It throws a `Fault` for a file that it cannot use. */
export type Importer = (name: string, bytes: Buffer, importing: Importing) => Promise<Draft>;
