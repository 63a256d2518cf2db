import type { BookFiles } from '../sources/book-files.ts';
import { digestOf } from '../cache/digest.ts';
import { causeOf, Fault, type Warn } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import type { OutputFolder } from '../cache/output.ts';
import type { Framing } from '../model.ts';
import { RECIPE, Renderer, UNFRAMED } from './resize.ts';
import type { SourceFile } from '../sources/source-file.ts';

const isJpg = ({ name }: SourceFile): number => Number(/\.jpg$/i.test(name));

export const coversIn = (files: BookFiles): SourceFile[] =>
  files.list(/^cover\.(?!(html?|zip|md|docx|epub)$)[^/]+$/i).sort((a, b) => isJpg(b) - isJpg(a));

/** Makes `cover.jpg` from the first of the candidates that is a picture. */
export async function publishCover(
  candidates: (SourceFile & { framing?: Framing })[],
  files: BookFiles,
  out: OutputFolder,
  warn: Warn,
): Promise<'cover.jpg' | null> {
  for (const file of candidates) {
    const { name, framing = UNFRAMED } = file;
    const stamp = digestOf('cover', RECIPE, await files.digest(file, LIMITS.pictureBytes), framing);
    try {
      await out.put('cover.jpg', stamp, async () =>
        new Renderer(
          { name, content: await files.read(file, LIMITS.pictureBytes) },
          framing,
        ).cover(),
      );
      return 'cover.jpg';
    } catch (error) {
      warnOfBadPicture(file, error, warn);
    }
  }
  return null;
}

/** A picture that cannot be decoded is left out. A limit, or trouble with the disk, stops the book. */
export function warnOfBadPicture(file: SourceFile, error: unknown, warn: Warn): void {
  if (error instanceof Fault || (error as NodeJS.ErrnoException).syscall) {
    throw error;
  }
  warn(file.name, `It cannot be read as a picture (${causeOf(error)}). Save it as JPEG or PNG.`);
}
