import { Fault } from './fault.ts';

const MB = 1_000_000;

/** Each is far above a real book, and is checked before the work that it bounds. */
export const LIMITS = {
  manuscriptBytes: 100 * MB,
  /** A manuscript without the pictures that it embeds. A long novel is under 5 MB. */
  markupBytes: 20 * MB,
  elements: 500_000,
  /** One part of a Word file, whose markup is far wordier than HTML. */
  xmlBytes: 60 * MB,
  xmlElements: 2_000_000,
  /** A `.docx` or an `.epub`. */
  packageBytes: 500 * MB,
  /** A poem or a JSON file. */
  smallFileBytes: 2 * MB,
  pictureBytes: 100 * MB,
  picturePixels: 100_000_000,
  /** A song, a film or a file of the author's own games. */
  mediaBytes: 500 * MB,
  zipEntries: 10_000,
  unzippedBytes: 2000 * MB,
  /** Text packs about 10 to 1. It applies to entries over `suspectBytes`. */
  zipRatio: 200,
  suspectBytes: 20 * MB,
  /** A longer line in double brackets is text. */
  directiveLetters: 5000,
  filesInBook: 20_000,
  folderDepth: 32,
  elementDepth: 200,
};

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;

export function checkSize(file: { name: string; size: number }, most: number): void {
  if (file.size > most) {
    throw new Fault(
      file.name,
      `It is ${megabytes(file.size)}, and the limit is ${megabytes(most)}.`,
    );
  }
}
