import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry as ZipEntry, type ZipFile } from 'yauzl';
import { causeOf, Fault, quote } from '../fault.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { byName, isClutter, type Entry, type SourceFile } from './source-file.ts';

function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: ZipEntry): string {
  // macOS writes UTF-8 without setting the flag that says so.
  const name = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return name.replaceAll('\\', '/').replace(/^\.\//, '').normalize();
}

const isLink = (entry: ZipEntry): boolean =>
  ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;

function findFault(entry: ZipEntry, name: string, unzipped: number): string | null {
  const size = entry.uncompressedSize;
  if (yauzl.validateFileName(name) !== null) {
    return `It holds ${quote(name)}, which would lie outside the book. Save or download it again.`;
  }
  if (entry.isEncrypted()) {
    return 'It has a password. Use a copy that has none.';
  }
  if (unzipped > LIMITS.unzippedBytes) {
    return `It unzips to more than the limit of ${megabytes(LIMITS.unzippedBytes)}.`;
  }
  return size > LIMITS.suspectBytes && size > entry.compressedSize * LIMITS.zipRatio
    ? `${quote(name)} unzips to ${megabytes(size)}, past the limit of ${LIMITS.zipRatio} times its packed size.`
    : null;
}

const damaged = (zip: string, error: unknown): Fault =>
  error instanceof Fault
    ? error
    : new Fault(zip, `It is damaged or not a zip (${causeOf(error)}). Save or download it again.`);

async function listEntries(zip: ZipFile, zipName: string): Promise<SourceFile[]> {
  if (zip.entryCount > LIMITS.zipEntries) {
    throw new Fault(
      zipName,
      `It holds ${zip.entryCount} files, and the limit is ${LIMITS.zipEntries}.`,
    );
  }
  async function read(entry: ZipEntry): Promise<Buffer> {
    try {
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) {
        throw new Error(`${nameOf(entry)} fails its checksum`);
      }
      return content;
    } catch (error) {
      throw damaged(zipName, error);
    }
  }
  const files: SourceFile[] = [];
  let unzipped = 0;
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    const size = entry.uncompressedSize;
    const fault = findFault(entry, name, (unzipped += size));
    if (fault) {
      throw new Fault(zipName, fault);
    }
    if (name && !name.endsWith('/') && !isLink(entry)) {
      files.push({ name, size, signature: `${size}:${entry.crc32}`, read: () => read(entry) });
    }
  }
  return files.sort(byName);
}

/** Lists a zip, and unpacks an entry only when it is read. Nothing is unpacked to disk. */
export async function openZip(file: Entry): Promise<{ files: SourceFile[]; close(): void }> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file.location, { autoClose: false, decodeStrings: false });
    const entries = await listEntries(zip, file.name);
    const files = entries.filter(({ name }) => !name.split('/').some(isClutter));
    return { files, close: zip.close.bind(zip) };
  } catch (error) {
    zip?.close();
    throw damaged(file.name, error);
  }
}

/** The same for a zip in memory, as a `.docx` or an `.epub` is. */
export async function listZip(name: string, bytes: Buffer): Promise<SourceFile[]> {
  try {
    return await listEntries(await yauzl.fromBufferPromise(bytes, { decodeStrings: false }), name);
  } catch (error) {
    throw damaged(name, error);
  }
}
