import { availableParallelism } from 'node:os';
import { decodeLeniently, type Picture } from '@parlour/book';
import { unzipSync } from 'fflate';
import pLimit from 'p-limit';
import { digestOf } from '../../cache/digest.ts';
import type { OutputFolder } from '../../cache/output.ts';

const sourceOf = ({ sizes }: Picture): string => (sizes[1] ?? sizes[0])?.href ?? '';

/** The site names a picture by its content, and so does this. */
export const nameInEpub = (picture: Picture): string =>
  `pictures/${digestOf(sourceOf(picture)).slice(0, 16)}.jpg`;

/** The last build's EPUB is the cache of its pictures. */
async function earlierPictures({
  site,
  prefix,
}: OutputFolder): Promise<Record<string, Uint8Array>> {
  const name = [...site.earlier.files.keys()].find(
    (each) => each.startsWith(prefix) && /^[^/]+\.epub$/.test(each.slice(prefix.length)),
  );
  try {
    return name
      ? unzipSync(await site.readBytes(name), {
          filter: (file) => file.name.includes('/pictures/'),
        })
      : {};
  } catch {
    return {};
  }
}

/** Each picture as JPEG, since many e-readers cannot show WebP. */
export async function epubPictures(
  pictures: Picture[],
  out: OutputFolder,
): Promise<Record<string, Uint8Array>> {
  const earlier = await earlierPictures(out);
  async function convert(picture: Picture): Promise<Uint8Array> {
    const { default: sharp } = await import('sharp');
    return sharp(await out.site.readBytes(out.prefix + decodeLeniently(sourceOf(picture))))
      .flatten({ background: '#fff' })
      .jpeg({ quality: 80 })
      .toBuffer();
  }
  const wanted = new Map(pictures.map((picture) => [nameInEpub(picture), picture]));
  return Object.fromEntries(
    await pLimit(availableParallelism()).map([...wanted], async ([name, picture]) => [
      name,
      earlier[`EPUB/${name}`] ?? (await convert(picture)),
    ]),
  );
}
