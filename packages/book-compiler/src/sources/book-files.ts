import path from 'node:path';
import { decodeLeniently } from '@parlour/book';
import { digest, digestOf } from '../cache/digest.ts';
import { causeOf, Fault, type Warn } from '../fault.ts';
import { checkSize, LIMITS } from '../limits.ts';
import type { SourceFile } from './source-file.ts';
import { decodeText } from './text-file.ts';

/** By a file's name: its signature, and the digest of its content at the time. */
export type Digests = Record<string, [signature: string, digest: string]>;

/** The only files that a book's build can read. It notes which ones the book depends on. */
export class BookFiles {
  readonly used: Digests = Object.create(null);
  private readonly exact = new Map<string, SourceFile>();
  private readonly anyCase = new Map<string, SourceFile>();

  /** Of two files with one name, the earlier counts. */
  constructor(
    files: SourceFile[],
    private readonly known: Digests = {},
  ) {
    for (const file of files) {
      this.exact.set(file.name, this.exact.get(file.name) ?? file);
      this.anyCase.set(file.name.toLowerCase(), this.anyCase.get(file.name.toLowerCase()) ?? file);
    }
  }

  list(pattern: RegExp): SourceFile[] {
    return [...this.exact.values()].filter(({ name }) => pattern.test(name));
  }

  named(name: string): SourceFile | undefined {
    return this.exact.get(name) ?? this.anyCase.get(name.toLowerCase());
  }

  /** The file that a `src` means, and the name that it gives it. Exports escape some names only. */
  linked(src: string, otherwise = (name: string) => name): [SourceFile, string] | null {
    const bare = src.replace(/[?#].*/s, '');
    const names = [decodeLeniently(src), src, decodeLeniently(bare)].map((name) =>
      path.posix.normalize(name.trim().replaceAll('\\', '/').normalize()),
    );
    for (const name of names) {
      const file = this.named(name) ?? this.named(otherwise(name));
      if (file) {
        return [file, name];
      }
    }
    return null;
  }

  async read(file: SourceFile, most: number): Promise<Buffer> {
    checkSize(file, most);
    const content = await file.read().catch((error: unknown) => {
      // A book that does without this file must try it again next time.
      this.used[file.name] = ['', ''];
      throw error instanceof Fault
        ? error
        : new Fault(file.name, `It cannot be read: ${causeOf(error)}.`);
    });
    if (!file.isEmbedded && this.used[file.name]?.[0] !== file.signature) {
      this.used[file.name] = [file.signature, digest(content)];
    }
    return content;
  }

  /** Reads the file only if it has been touched since its digest was last taken. A caller that wants the bytes too gives its own `read`. */
  async digest(
    file: SourceFile,
    most: number,
    read = (): Promise<Buffer> => this.read(file, most),
  ): Promise<string> {
    const known = this.used[file.name] ?? this.known[file.name];
    if (known?.[0] === file.signature) {
      this.used[file.name] = known;
    } else {
      await read();
    }
    return this.used[file.name]?.[1] ?? file.signature;
  }

  /** A name for this state of a file that costs no reading. The book depends on it from now on. */
  mark(file: SourceFile): string {
    this.used[file.name] ??= [file.signature, digestOf(file.location, file.signature)];
    return digestOf(file.location, file.signature);
  }

  /** The text of a small file that a book can do without. `null`, with a warning, if it is bad. */
  async optionalText(file: SourceFile, warn: Warn): Promise<string | null> {
    try {
      return await decodeText(file.name, await this.read(file, LIMITS.smallFileBytes), warn);
    } catch (error) {
      if (!(error instanceof Fault) || error.file !== file.name) {
        throw error;
      }
      warn(file.name, `${error.message} It is left out.`);
      return null;
    }
  }

  /** Changes when a file comes or goes. */
  listing(): string {
    return digestOf([...this.exact.values()].map(({ name, size }) => [name, size]));
  }

  /** Whether every file that the last build depended on still has the same content. */
  async areUnchanged(): Promise<boolean> {
    for (const [name, [, earlier]] of Object.entries(this.known)) {
      const file = this.exact.get(name);
      if (!file || (await this.digest(file, LIMITS.mediaBytes).catch(() => null)) !== earlier) {
        return false;
      }
    }
    return true;
  }
}
