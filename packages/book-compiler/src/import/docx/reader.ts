import type { Account } from '../account.ts';
import type { Package } from '../package.ts';
import type { Numbering } from './numbering.ts';
import type { Styles } from './styles.ts';

/** What a part of a document points to: another part, or an address outside it. */
export interface Relationship {
  /** Such as `image` or `footnotes`. */
  kind: string;
  target: string;
  isExternal: boolean;
}

/** What is known while one part of a document is read. */
export interface Reader {
  file: Package;
  styles: Styles;
  numbering: Numbering;
  relationships: Map<string, Relationship>;
  account: Account;
  warn(text: string): void;
  /** The instructions of the fields that are open, such as `HYPERLINK "…"`. They span paragraphs. */
  fields: string[];
  /** How many letters are in each language. */
  languages: Map<string, number>;
  authors: string[];
}

export const noteId = ({ file }: Reader, kind: string, id = ''): string =>
  `${file.name}#${kind}${id}`;
