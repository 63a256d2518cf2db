import { createWriteStream, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { UsageError } from './command.ts';
import { printable } from './printable.ts';

const PACKED_ALREADY = /\.(webp|jpe?g|png|gif|woff2|mp3|m4a|mp4|ogg|webm|epub|zip)$/i;

const isWithin = (folder: string, file: string): boolean =>
  `${path.resolve(file)}${path.sep}`.startsWith(path.join(path.resolve(folder), path.sep));

async function pack(out: string, file: string): Promise<void> {
  const names = readdirSync(out, { recursive: true, encoding: 'utf8' })
    // The build's cache is in a dot folder, as a repository's history would be.
    .filter(
      (name) =>
        !/^\.(parlour-books|git)([/\\]|$)/.test(name) && statSync(path.join(out, name)).isFile(),
    )
    .sort();
  const zip = new ZipFile();
  for (const name of names) {
    zip.addFile(path.join(out, name), name.replaceAll(path.sep, '/'), {
      compress: !PACKED_ALREADY.test(name),
    });
  }
  zip.end();
  const draft = `${file}.${process.pid}.part`;
  mkdirSync(path.dirname(file), { recursive: true });
  try {
    const written = createWriteStream(draft);
    zip.on('error', (error) => written.destroy(error));
    await pipeline(zip.outputStream, written);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  console.log(`Packed ${names.length} files into ${printable(file)}.`);
}

/** Checks where the zip is to go before any work is done, and gives the function that writes it. */
export function packer(
  file: string,
  { books, out }: { books: string; out: string },
): () => Promise<void> {
  if (!/\.zip$/i.test(file)) {
    throw new UsageError(`--zip takes a file name that ends in .zip, not "${file}".`);
  }
  if (isWithin(books, file) || isWithin(out, file)) {
    throw new UsageError(`--zip must name a file outside both ${books} and ${out}.`);
  }
  return () => pack(out, file);
}
