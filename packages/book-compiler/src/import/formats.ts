import { LIMITS } from '../limits.ts';
import type { Importer } from './draft.ts';

export type FormatName = 'html' | 'docx' | 'epub' | 'markdown';

interface Format {
  name: FormatName;
  extension: RegExp;
  /** The largest file that is read. */
  bytes: number;
  /** The parsers take longer to load than an unchanged library takes to check. */
  load(): Promise<Importer>;
}

const FORMATS: Format[] = [
  {
    name: 'html',
    extension: /\.html?$/i,
    bytes: LIMITS.manuscriptBytes,
    load: async () => (await import('./html/importer.ts')).importHtml,
  },
  {
    name: 'docx',
    extension: /\.docx$/i,
    bytes: LIMITS.packageBytes,
    load: async () => (await import('./docx/importer.ts')).importDocx,
  },
  {
    name: 'epub',
    extension: /\.epub$/i,
    bytes: LIMITS.packageBytes,
    load: async () => (await import('./epub/importer.ts')).importEpub,
  },
  {
    name: 'markdown',
    extension: /\.(md|markdown)$/i,
    bytes: LIMITS.manuscriptBytes,
    load: async () => (await import('./markdown/importer.ts')).importMarkdown,
  },
];

/** Tells an author how to get a manuscript in a format that is read. */
export const MANUSCRIPT_REMEDY =
  'A book is a Word file (.docx), an EPUB, a folder of Markdown or HTML, or the zip that Google Docs gives for File > Download > Web Page.';

export const formatOf = (name: string): Format | undefined =>
  FORMATS.find(({ extension }) => extension.test(name));
