import { decodeBuffer } from 'encoding-sniffer';
import { causeOf, Fault } from '../fault.ts';
import { LIMITS, megabytes } from '../limits.ts';
import type { Manuscript } from '../model.ts';
import type { SourceFile } from '../sources/source-file.ts';
import { listZip } from '../sources/zip.ts';
import type { Element } from './tree.ts';
import { parseXml } from './xml.ts';

const SAVE_AS_DOCX = 'Open it in your word processor, and save it as Word (.docx).';

/** What a file that is no zip begins with, and what to tell its author. */
const NOT_ZIPS: [RegExp, string][] = [
  [/^$/, 'It is empty. Save or download it again.'],
  [
    /^%PDF/,
    'Despite its name it is a PDF, which cannot become a book. Use the document that it was made from.',
  ],
  [/^\{\\rtf/, `Despite its name it is rich text (RTF). ${SAVE_AS_DOCX}`],
  [
    /^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i,
    'Despite its name it is a web page. Rename it to end in .html, in a folder of its own.',
  ],
  [
    /^\xd0\xcf.\xe0/,
    `It has a password, or is in Word’s old format (.doc). ${SAVE_AS_DOCX} Give it no password.`,
  ],
];

/** A file that tells one kind of zip from the others. */
const OTHER_ZIPS: [RegExp, string][] = [
  [/^META-INF\/container\.xml$/i, 'Despite its name it is an EPUB. Rename it to end in .epub.'],
  [/^word\/document\.xml$/i, 'Despite its name it is a Word file. Rename it to end in .docx.'],
  [/^content\.xml$/, `Despite its name it is an OpenDocument file. ${SAVE_AS_DOCX}`],
  [/^Index\/Document\.iwa$/, 'Despite its name it is a Pages file. In Pages, export it to Word.'],
  [/^[^/]+\.html?$/i, 'Despite its name it is a zip of a web page. Rename it to end in .zip.'],
];

/** The files within a `.docx` or an `.epub`. Nothing outside it can be reached through this. */
export class Package {
  /** The pictures that have been asked for. */
  readonly embedded: Manuscript['embedded'] = new Map();
  private readonly files: Map<string, SourceFile>;
  private readonly pictureNames = new Set<string>();
  private markupSize = 0;

  private constructor(
    readonly name: string,
    files: SourceFile[],
  ) {
    this.files = new Map(files.map((file) => [file.name.toLowerCase(), file]));
  }

  static async open(name: string, bytes: Buffer): Promise<Package> {
    const start = bytes.toString('latin1', 0, 100);
    const mistake = NOT_ZIPS.find(([sign]) => sign.test(start));
    if (mistake) {
      throw new Fault(name, mistake[1]);
    }
    return new Package(name, await listZip(name, bytes));
  }

  has(part: string): boolean {
    return this.files.has(part.toLowerCase());
  }

  damaged(why: string): Fault {
    return new Fault(this.name, `It is damaged: ${why}. Save or download it again.`);
  }

  /** For a zip that lacks the main part of its kind. */
  misnamed(kind: string): Fault {
    const files = [...this.files.values()];
    const other = OTHER_ZIPS.find(([sign]) => files.some(({ name }) => sign.test(name)));
    return new Fault(
      this.name,
      other?.[1] ?? `It is a zip, but not ${kind}. Save or download it again.`,
    );
  }

  async text(part: string): Promise<string | undefined> {
    const file = this.files.get(part.toLowerCase());
    if (file && (this.markupSize += file.size) > LIMITS.xmlBytes) {
      throw new Fault(
        this.name,
        `Its text unzips to more than the limit of ${megabytes(LIMITS.xmlBytes)}. Divide it into several books.`,
      );
    }
    return file && decodeBuffer(await file.read(), { defaultEncoding: 'utf-8' });
  }

  async xml(part: string | undefined): Promise<Element | undefined> {
    const text = part && (await this.text(part));
    try {
      return text ? parseXml(this.name, text) : undefined;
    } catch (error) {
      throw error instanceof Fault
        ? error
        : this.damaged(`${part} cannot be read (${causeOf(error)})`);
    }
  }

  /** The `src` by which a run names a picture of this package, or `null` if it holds none such. */
  picture(part: string): string | null {
    const file = this.files.get(part.toLowerCase());
    if (!file) {
      return null;
    }
    const src = `embedded:${this.name}/${file.name}`;
    if (!this.embedded.has(src)) {
      const own = file.name.replace(/.*\//, '');
      const name = `images/${this.pictureNames.has(own) ? `${this.embedded.size}-` : ''}${own}`;
      this.pictureNames.add(own);
      this.embedded.set(src, { ...file, name, isEmbedded: true });
    }
    return src;
  }
}
